"""`tabletop wars`: the Mafia Wars referee."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

import typer

from tabletop.cli.console import print_json
from tabletop.cli.options import AsJson
from tabletop.errors import RuleError

MAX_DEPTH = 12

app = typer.Typer(help="Referee and replay games of Mafia Wars.", no_args_is_help=True)

PositionFile = Annotated[Path, typer.Argument(metavar="POSITION", help="A position file (JSON).")]
RecordFile = Annotated[Path, typer.Argument(metavar="RECORD", help="A game record (text).")]


@app.command()
def moves(file: PositionFile, as_json: AsJson = False) -> None:
    """List the legal moves in a position."""
    from tabletop.wars import Position

    with _refusal(as_json):
        position = Position.load(file)
    legal = sorted(position.legal_moves(), key=str)
    if as_json:
        print_json(list(map(str, legal)))
    elif outcome := position.outcome():
        typer.echo(f"No moves: {outcome}.", err=True)
    else:
        for _, of_one_piece in groupby(legal, lambda move: move.origin):
            typer.echo(" ".join(map(str, of_one_piece)))


@app.command()
def perft(
    file: PositionFile,
    depth: Annotated[
        int, typer.Option(min=0, max=MAX_DEPTH, metavar="N", help="The length of each sequence.")
    ],
    as_json: AsJson = False,
) -> None:
    """Count the move sequences of one length from a position."""
    from tabletop.wars import Position

    with _refusal(as_json):
        nodes = Position.load(file).perft(depth)
    if as_json:
        print_json({"nodes": nodes})
    else:
        typer.echo(nodes)


@app.command()
def check(file: RecordFile, as_json: AsJson = False) -> None:
    """Referee a game record: give its result, or explain its first illegal move."""
    from tabletop.wars import Record
    from tabletop.wars.commentary import standing

    with _refusal(as_json):
        record = Record.load(file)
    position, plies = record.position, len(record.moves)
    if as_json:
        outcome = position.outcome()
        result = outcome and (outcome.winner or outcome.reason)
        print_json({"ok": True, "result": result, "plies": plies, "position": position.to_json()})
    else:
        typer.echo(f"{plies:,} legal {'move' if plies == 1 else 'moves'}. {standing(position)}")


@contextmanager
def _refusal(as_json: bool) -> Iterator[None]:
    """A broken rule is still answered in JSON, before it ends the command."""
    try:
        yield
    except RuleError as error:
        if as_json:
            print_json({"ok": False, "error": _details(error)})
        raise


def _details(error: RuleError) -> dict[str, Any]:
    from tabletop.wars import IllegalMoveError

    if not isinstance(error, IllegalMoveError):
        return {"message": str(error)}
    return {
        "ply": error.ply,
        "message": str(error),
        "line": error.line,
        "move": str(error.move),
        "rule": error.rule,
        "reason": error.reason,
        "choices": list(map(str, error.choices)),
        "alternatives": list(map(str, error.alternatives)),
    }

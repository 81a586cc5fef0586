"""`tabletop wars`: the Mafia Wars referee."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tabletop.cli.console import print_json, progress
from tabletop.cli.options import AsJson, Fonts, LanguageCode, ThemeOrFolders, Tokens
from tabletop.cli.outputs import BY_ENDING, check_replaceable
from tabletop.cli.players import kit_for, language_for
from tabletop.errors import InputError, RuleError
from tabletop.language import ENGLISH, Language
from tabletop.phrases import listed, say, say_n

if TYPE_CHECKING:
    from tabletop.kit import Kit
    from tabletop.wars import Position, Record

MAX_DEPTH = 12
REPLAYS = (".html", ".gif", ".png", ".svg", ".json")

app = typer.Typer(help="Referee and replay games of Mafia Wars.", no_args_is_help=True)

PositionFile = Annotated[
    Path,
    typer.Argument(
        metavar="POSITION", help="A position file (JSON), or a record of a game so far."
    ),
]
RecordFile = Annotated[Path, typer.Argument(metavar="RECORD", help="A game record (text).")]


@app.command()
def moves(
    file: PositionFile,
    as_json: AsJson = False,
    tokens: Tokens = None,
    language: LanguageCode = None,
) -> None:
    """List the legal moves in a position."""
    spoken = language_for(language, tokens)
    with _refusal(as_json, spoken):
        position = _position(file)
    legal = sorted(position.legal_moves(), key=str)
    if as_json:
        print_json(list(map(str, legal)))
    elif outcome := position.outcome():
        typer.echo(spoken(say("No moves: {outcome}.", outcome=outcome.phrase)), err=True)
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
    with _refusal(as_json):
        nodes = _position(file).perft(depth)
    if as_json:
        print_json({"nodes": nodes})
    else:
        typer.echo(nodes)


@app.command()
def check(
    file: RecordFile, as_json: AsJson = False, tokens: Tokens = None, language: LanguageCode = None
) -> None:
    """Referee a game record: give its result, or explain its first illegal move."""
    from tabletop.wars import Record
    from tabletop.wars.commentary import standing, then

    spoken = language_for(language, tokens)
    with _refusal(as_json, spoken):
        record = Record.load(file)
    position, plies = record.position, len(record.moves)
    if as_json:
        outcome = position.outcome()
        result = outcome and (outcome.winner or outcome.reason)
        print_json({"ok": True, "result": result, "plies": plies, "position": position.to_json()})
    else:
        legal = say_n(
            "{count} move, legal.", "{count} moves, all legal.", plies, count=format(plies, ",")
        )
        typer.echo(spoken(then(legal if plies else say("No moves yet."), standing(position))))


@app.command()
def replay(
    file: RecordFile,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="An .html page to step through (the default, beside the record), a .gif "
            "animation, or the last position as .png, .svg or .json.",
        ),
    ] = None,
    ply: Annotated[
        int | None, typer.Option(metavar="N", help="Stop after so many moves; 0 is the setup.")
    ] = None,
    seconds: Annotated[
        float, typer.Option(metavar="S", help="How long a .gif shows each move, from 0.05 to 30.")
    ] = 0.7,
    theme: ThemeOrFolders = None,
    tokens: Tokens = None,
    font: Fonts = None,
    language: LanguageCode = None,
) -> None:
    """Draw a game record: a page to step through, an animation, or one position."""
    from tabletop.files import write_whole
    from tabletop.wars import Record

    if not 0.05 <= seconds <= 30:
        raise InputError(f"--seconds {seconds:g}: choose from 0.05 to 30")
    kit = kit_for(theme, tokens, font, language)
    with _refusal(False, kit.language):
        record = Record.load(file, up_to=ply)
    out = out or file.with_suffix(".html")
    if out.suffix.lower() not in REPLAYS:
        raise InputError(f"{out}: not a kind of replay; end its name in {listed(REPLAYS, 'or')}")
    if out.resolve() in (file.resolve(), (file.parent / record.board).resolve()):
        raise InputError(f"{out}: the game is read from this file; give --out another name")
    check_replaceable(out, BY_ENDING[out.suffix.lower()])
    write_whole(out, _replay(kit, record, out, seconds))
    typer.echo(f"Wrote {out}", err=True)


def _position(file: Path) -> "Position":
    from tabletop.documents import parse_json
    from tabletop.files import read_text
    from tabletop.wars import Position, Record
    from tabletop.wars.record_text import is_record

    if is_record(text := read_text(file)):
        return Record.load(file).position
    return Position.from_json(parse_json(text, str(file)), str(file))


def _replay(kit: "Kit", record: "Record", out: Path, seconds: float) -> bytes | str:
    match out.suffix.lower():
        case ".html":
            from tabletop.reports.replay import replay_page

            return replay_page(kit, record)
        case ".gif":
            from tabletop.reports.animation import replay_gif

            with progress("drawing") as advance:
                return replay_gif(kit, record, seconds, advance)
        case ".json":
            return json.dumps(record.position.to_json(), indent=2) + "\n"
    from tabletop.art.wars.replay import last_snapshot, still
    from tabletop.render.pixels import picture_bytes

    return picture_bytes(still(kit, last_snapshot(record)), out)


@contextmanager
def _refusal(as_json: bool, spoken: Language = ENGLISH) -> Iterator[None]:
    """A broken rule is still answered in JSON, which stays English, before it ends the command."""
    try:
        yield
    except RuleError as error:
        if as_json:
            print_json({"ok": False, "error": _details(error)})
        raise RuleError(spoken(error.phrase)) from None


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

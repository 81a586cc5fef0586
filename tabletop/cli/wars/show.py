"""`tabletop show`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tabletop.cli.console import console
from tabletop.cli.options import Board, Fonts, LanguageCode, ThemeOrFolders, Tokens
from tabletop.cli.outputs import BY_ENDING, check_replaceable
from tabletop.cli.players import kit_for
from tabletop.errors import InputError

if TYPE_CHECKING:
    from tabletop.wars import Position

app = typer.Typer()


@app.command()
def show(
    file: Annotated[
        str | None,
        typer.Argument(metavar="[FILE]", help="A position file, or a board as for --board."),
    ] = None,
    board: Board = "standard",
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Which setup; the largest if left out.")
    ] = None,
    sight: Annotated[
        str | None,
        typer.Option(
            "--sight", "--from", metavar="HEX", help="Mark a sniper's lines from this hex."
        ),
    ] = None,
    threats: Annotated[bool, typer.Option("--threats", help="Mark who could kill whom.")] = False,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="An .svg or .png to write, in place of the terminal."),
    ] = None,
    theme: ThemeOrFolders = None,
    tokens: Tokens = None,
    font: Fonts = None,
    language: LanguageCode = None,
) -> None:
    """Draw a setup or a position, with lines of sight or threats."""
    position, kit = _position(file or board, players), kit_for(theme, tokens, font, language)
    origin = None if sight is None else sight.strip().lower()
    if origin is not None and origin not in position.grid:
        raise InputError(
            f"--sight {sight}: no such hex at radius {position.radius}; "
            f"name one from a1 to {position.grid.hexes[-1]}"
        )
    if origin is not None and not position.grid.is_open(origin):
        raise InputError(f"--sight {sight}: no piece can stand on terrain; name an open hex")
    if out is None:
        from tabletop.cli.wars.terminal_board import terminal_board

        console().print(terminal_board(kit, position, origin, threats), soft_wrap=True)
        return
    from tabletop.art.wars.diagrams import position_diagram
    from tabletop.files import write_whole
    from tabletop.render.pixels import picture_bytes

    picture = picture_bytes(position_diagram(kit, position, origin, threats), out)
    check_replaceable(out, BY_ENDING[out.suffix.lower()])
    write_whole(out, picture)
    typer.echo(f"Wrote {out}", err=True)


def _position(name: str, players: int | None) -> "Position":
    from tabletop.documents import parse_json
    from tabletop.files import read_text
    from tabletop.wars import Layout, Position
    from tabletop.wars.verifier import check_playable

    if Path(name).is_file():
        data = parse_json(read_text(Path(name)), name)
        if isinstance(data, dict) and not {"families", "setups"} & data.keys():
            if players is not None:
                raise InputError(
                    f"{name} is a position, which has its players; leave out --players"
                )
            return Position.from_json(data, name)
    layout = Layout.load(name)
    for warning in check_playable(layout):
        typer.echo(warning, err=True)
    return Position.start(layout, max(layout.setups) if players is None else players)

"""`tabletop build`."""

from math import isfinite
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tabletop.cli.console import progress
from tabletop.cli.options import Board, BuildTokens, Fonts, ThemeName
from tabletop.errors import InputError, RuleError, suggestion
from tabletop.export.targets import TARGETS, choose_targets
from tabletop.render.paper import PAPERS, Paper

if TYPE_CHECKING:
    from tabletop.wars.layout import Layout

app = typer.Typer()


def _option(metavar: str, text: str) -> typer.models.OptionInfo:
    return typer.Option(metavar=metavar, help=text, show_default=False)  # type: ignore[no-any-return]


@app.command()
def build(
    board: Board = "standard",
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to fill.")] = Path("build"),
    only: Annotated[str, _option("TARGET,...", f"Some of: {', '.join(TARGETS)}.")] = ",".join(
        TARGETS
    ),
    theme: ThemeName = "noir",
    paper: Annotated[
        str, typer.Option(metavar="PAPER,...", help=f"Some of: {', '.join(PAPERS)}.")
    ] = "a4,letter",
    hex_size: Annotated[float | None, _option("MM", "A hex's width across the flats.")] = None,
    tokens: BuildTokens = None,
    font: Fonts = None,
    players: Annotated[
        int | None, _option("N", "Make the party deck for exactly this many.")
    ] = None,
    mafia: Annotated[int | None, _option("N", "How many of those players are mafia.")] = None,
    roles: Annotated[
        str | None, _option("ROLE,...", "The optional roles in the deck, or none.")
    ] = None,
    card_size: Annotated[
        str, typer.Option(metavar="SIZE", help="poker, bridge, euro, mini or tarot.")
    ] = "poker",
    back_offset: Annotated[
        str, _option("X,Y", "Move the cards' backs right and down, in mm.")
    ] = "0,0",
    base_url: Annotated[
        str | None, _option("URL", "Where you will host the images of the tts folder.")
    ] = None,
) -> None:
    """Make the files to print and upload."""
    from tabletop.export.jobs import warm_up

    targets = choose_targets(_names("--only", only))
    warm_up([__name__, *(module for target in targets for module in target.modules)])

    from tabletop.export.build import build as make
    from tabletop.export.deck_order import DeckOrder
    from tabletop.export.edition import Edition
    from tabletop.kit import Kit

    layout = playable(board)
    kit = Kit.load(theme, tokens, font)
    kit = kit.with_hex(kit.hex_mm if hex_size is None else _hex_mm(hex_size))
    optional = (
        None
        if roles is None
        else tuple(name for name in _names("--roles", roles) if name != "none")
    )
    deck = DeckOrder(players, mafia, optional, card_size.lower(), _offset(back_offset))
    with progress("building") as step:
        result = make(Edition(layout, kit, _papers(paper), deck, out, base_url), targets, step)
    for path in result.set_aside:
        typer.echo(f"kept your edited file as {path}", err=True)
    for target in targets:
        sizes = [e.bytes for e in result.manifest.entries if e.path.startswith(f"{target.name}/")]
        typer.echo(f"{target.name:<16}{len(sizes):>3} files {sum(sizes) / 1e6:>5.1f} MB")
    typer.echo(f"Open {out / 'index.html'} to see what to print or upload.")


def playable(board: str) -> "Layout":
    """A board, refused if its layout has errors."""
    from tabletop.wars.layout import Layout
    from tabletop.wars.verifier import verify_layout

    layout = Layout.load(board)
    findings = verify_layout(layout)
    for finding in findings:
        typer.echo(finding, err=True)
    if any(finding.severity == "error" for finding in findings):
        raise RuleError(f"{board}: this layout cannot be played; mend the errors above")
    return layout


def _names(option: str, text: str) -> list[str]:
    if names := text.replace(",", " ").lower().split():
        return list(dict.fromkeys(names))
    raise InputError(f"{option} is empty; give one name or more, with commas between")


def _papers(text: str) -> tuple[Paper, ...]:
    for name in (names := _names("--paper", text)):
        if name not in PAPERS:
            raise InputError(f"--paper: unknown paper {name!r}; {suggestion(name, PAPERS)}")
    return tuple(PAPERS[name] for name in names)


def _hex_mm(size: float) -> float:
    from tabletop.documents import schema_of

    limits = schema_of("pieces")["properties"]["hex_mm"]
    if not limits["minimum"] <= size <= limits["maximum"]:
        raise InputError(f"--hex-size {size:g}: give {limits['minimum']} to {limits['maximum']} mm")
    return size


def _offset(text: str) -> tuple[float, float]:
    try:
        right, down = map(float, text.split(","))
        if isfinite(right + down):
            return right, down
    except ValueError:
        pass
    raise InputError(f"--back-offset {text}: give two lengths in mm, such as 1.5,-0.5")

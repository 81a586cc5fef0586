"""`tabletop build`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

import tabletop
from tabletop.cli.console import progress, with_flags
from tabletop.cli.options import BuildTokens, Fonts, LanguageCode
from tabletop.errors import InputError
from tabletop.render.paper import PAPERS
from tabletop.targets import TARGETS
from tabletop.token_files import OPTIONS

app = typer.Typer()


def _option(metavar: str, text: str) -> typer.models.OptionInfo:
    return typer.Option(metavar=metavar, help=text, show_default=False)  # type: ignore[no-any-return]


@app.command()
def build(
    game: Annotated[
        Path | None, _option("FILE", "Build a game of your own from its pictures.")
    ] = None,
    board: Annotated[
        str | None, _option("FILE", "A board file, or a built-in board's name. [default: standard]")
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to fill.")] = Path("build"),
    only: Annotated[str | None, _option("TARGET,...", f"Some of: {', '.join(TARGETS)}.")] = None,
    theme: Annotated[
        str | None, _option("NAME", "noir (the default), low-ink, or a theme of your own.")
    ] = None,
    language: LanguageCode = None,
    paper: Annotated[
        str | None, _option("PAPER,...", f"Some of: {', '.join(PAPERS)}. Usually a4,letter.")
    ] = None,
    hex_size: Annotated[float | None, _option("MM", "A hex's width across the flats.")] = None,
    spares: Annotated[
        int | None, _option("N", "Spare goons for each family. Usually all that it could recruit.")
    ] = None,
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
        str | None,
        _option("SIZE", "poker (the default), bridge, euro, mini, tarot, or mm: 70x120."),
    ] = None,
    names: Annotated[
        Path | None, _option("FILE", "A list or spreadsheet of names for the tent cards.")
    ] = None,
    back_offset: Annotated[
        str | None, _option("X,Y", "Move the cards' backs right and down, in mm.")
    ] = None,
    base_url: Annotated[
        str | None, _option("URL", "Where you will host the images of the tts folder.")
    ] = None,
    icc: Annotated[
        Path | None, _option("FILE", "A print shop's profile, to make the press folder CMYK.")
    ] = None,
    ink_limit: Annotated[
        float | None, _option("PERCENT", "The most ink on one spot, with --icc. Usually 240.")
    ] = None,
    remember: Annotated[
        bool, typer.Option("--remember", help="Keep these options, but for --out, with --tokens.")
    ] = False,
) -> None:
    """Make the files to print and upload."""
    with progress("building") as step:
        built = tabletop.build(
            out,
            game=game,
            board=board,
            only=only,
            theme=theme,
            language=language,
            paper=paper,
            hex_size=hex_size,
            spares=spares,
            tokens=tokens,
            font=font or (),
            players=players,
            mafia=mafia,
            roles=roles,
            card_size=card_size,
            names=names,
            back_offset=None if back_offset is None else _lengths(back_offset),
            base_url=base_url,
            icc=icc,
            ink_limit=ink_limit,
            remember=remember,
            progress=step,
        )
    if tokens and built.remembered:
        typer.echo(f"used {tokens / OPTIONS}: {_as_flags(built.remembered)}", err=True)
    if tokens and remember:
        typer.echo(f"remembered the options, but for --out, in {tokens / OPTIONS}", err=True)
    set_aside = (f"kept your edited file as {path}" for path in built.set_aside)
    for line in (*built.warnings, *built.left_out, *set_aside):
        typer.echo(with_flags(str(line)), err=True)
    for target in TARGETS:
        if sizes := [f.stat().st_size for f in built.files if f.is_relative_to(out / target)]:
            typer.echo(f"{target:<16}{len(sizes):>3} files {sum(sizes) / 1e6:>5.1f} MB")
    typer.echo(f"Open {out / 'index.html'} to see what to print or upload.")


def _as_flags(options: Mapping[str, object]) -> str:
    def written(value: object) -> str:
        return ",".join(map(str, value)) or "none" if isinstance(value, list) else str(value)

    return " ".join(
        f"--{name.replace('_', '-')} {written(each)}"
        for name, value in options.items()
        for each in (value if name == "font" and isinstance(value, list) else [value])
    )


def _lengths(text: str) -> list[float]:
    try:
        return [float(part) for part in text.split(",")]
    except ValueError:
        raise InputError(
            f"--back-offset {text}: give two lengths in mm, such as 1.5,-0.5"
        ) from None

"""`tabletop verify`, `tabletop new` and `tabletop tokens`."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import tabletop
from tabletop.building import is_game_file, layout_to_verify
from tabletop.cli.console import console, print_json, warn
from tabletop.cli.options import AsJson, LanguageCode
from tabletop.errors import Finding, InputError

if TYPE_CHECKING:
    from tabletop.wars.layout import Layout

app = typer.Typer()

GUIDES = "guides"


@app.command()
def verify(
    what: Annotated[
        str, typer.Argument(metavar="[BOARD_FILE | GAME_FILE | BUILD_DIR]")
    ] = "standard",
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check a board's layout or a game file, or measure the files of a finished build."""
    layout = None
    if not Path(what).is_dir() and not is_game_file(Path(what)):
        layout = layout_to_verify(what)
    findings = tabletop.verify(layout or what)
    ok = not any(strict or finding.severity == "error" for finding in findings)
    if as_json:
        print_json({"ok": ok, "findings": [vars(finding) for finding in findings]})
    else:
        if layout:
            _print_distances(layout)
        _print_findings(what, findings)
    raise typer.Exit(0 if ok else 1)


@app.command()
def new(
    file: Annotated[Path, typer.Argument(help="The file to write.")] = Path("board.json"),
    radius: Annotated[
        int | None,
        typer.Option(metavar="N", help="Lay out a symmetric board of this radius, 4 to 11."),
    ] = None,
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="The board's title.")] = None,
    players: Annotated[
        str | None,
        typer.Option(metavar="N,N", help="The numbers of players, from 2 to 6, such as 2 or 5,6."),
    ] = None,
    board: Annotated[
        str | None,
        typer.Option("--board", "--from", metavar="BOARD", help="Copy a built-in board or a file."),
    ] = None,
) -> None:
    """Write a board file to edit."""
    from tabletop.documents import check_document, format_json
    from tabletop.files import write_whole

    if file.exists():
        raise InputError(f"{file}: it is already there; choose another name")
    layout = _first_draft(board, radius, None if players is None else _numbers(players))
    data = layout.to_json()
    if name is not None:
        data = check_document({**data, "name": name}, "board", "--name")
    write_whole(file, format_json(data))
    if board is None and 5 in layout.setups:
        warn(
            "five cannot sit alike round six sides, so one corner is empty, which favours the two "
            f"families beside it. To measure that: tabletop balance --board {file} --players 5"
        )
    typer.echo(f"Wrote {file}. Edit it, then: tabletop verify {file}")


@app.command()
def tokens(
    folder: Annotated[Path, typer.Argument(metavar="DIR")], language: LanguageCode = None
) -> None:
    """Copy the token files (sizes, colours, words and cards) to edit, with guides for pictures."""
    from tabletop.files import bundled, write_whole
    from tabletop.kit.pictures import ART
    from tabletop.language import Language
    from tabletop.party.role_sheet import starter
    from tabletop.token_files import role_sheets

    files = {ours.name: ours.read_bytes() for ours in sorted(bundled("tokens").glob("*.json"))}
    if not role_sheets(folder):
        files["roles.csv"] = starter()
    if language is not None:
        from tabletop.language.template import phrases, po_file

        spoken = Language.load(language, folder)
        theirs = {path.stem.replace("_", "-").lower(): path.name for path in folder.glob("*.po")}
        name = theirs.get(spoken.code.lower(), f"{spoken.code}.po")
        files[name] = po_file(spoken, (message for _, message in phrases()))
    for name, data in files.items():
        if (folder / name).exists():
            typer.echo(f"kept your {folder / name}", err=True)
        else:
            write_whole(folder / name, data)
    _write_guides(folder)
    flag = "" if language is None else f" --language {spoken.code}"
    typer.echo(f"Pictures go in {folder / ART}; {folder / GUIDES} has their names and sizes.")
    typer.echo(f"Edit the files in {folder}, then: tabletop build --tokens {folder}{flag}")


def _write_guides(folder: Path) -> None:
    from tabletop.art.guides import guide_files
    from tabletop.files import write_whole
    from tabletop.kit import Kit
    from tabletop.kit.pictures import ART

    def is_wanted(name: str) -> bool:
        """A guide that is there may have been drawn on."""
        return not (folder / GUIDES / name).exists()

    try:
        files = list(guide_files(Kit.load(folder=folder), is_wanted))
    except InputError as error:
        warn(f"{error}\nUntil that is mended, the guides are for our own token files.")
        files = list(guide_files(Kit.load(), is_wanted))
    for name, data in files:
        write_whole(folder / GUIDES / name, data)
    if not (folder / ART).exists():
        (folder / ART).mkdir()


def _numbers(players: str) -> set[int]:
    """Numbers as people list them: "2", "5,6", "3 4" or "2-4"."""
    spans = [
        re.fullmatch("([2-6])(?:[-–]([2-6]))?", word) for word in re.findall(r"[^\s,;]+", players)
    ]
    ranges = [range(int(span[1]), int(span[2] or span[1]) + 1) if span else () for span in spans]
    if not ranges or not all(ranges):
        raise InputError(f"--players {players[:40]!r}: give numbers from 2 to 6, such as 2 or 5,6")
    return set().union(*ranges)


def _first_draft(board: str | None, radius: int | None, players: set[int] | None) -> "Layout":
    from tabletop.wars.layout import Layout
    from tabletop.wars.symmetric import roomy_radius, symmetric_layout

    if board is not None and radius is not None:
        raise InputError("a copy keeps its board's radius; leave out --radius or --board")
    if board is None and players:
        return symmetric_layout(roomy_radius(players) if radius is None else radius, players)
    if radius is not None:
        return symmetric_layout(radius)
    layout = Layout.load(board or "standard")
    return layout.only_for(players) if players else layout


def _print_findings(what: str, findings: Sequence[Finding]) -> None:
    for finding in findings:
        typer.echo(finding)
    errors = sum(finding.severity == "error" for finding in findings)
    counts = {"error": errors, "warning": len(findings) - errors}
    summary = ", ".join(f"{n} {word}{'s' if n > 1 else ''}" for word, n in counts.items() if n)
    typer.echo(f"{what}: {summary or 'all is well'}")


def _print_distances(layout: "Layout") -> None:
    from rich.box import SIMPLE_HEAD
    from rich.table import Table

    from tabletop.wars.verifier import distances

    for players in layout.setups:
        rows = distances(layout, players)
        table = Table("family", "pistols", "snipers", *rows, box=SIMPLE_HEAD, show_edge=False)
        for name, row in rows.items():
            weapons = (" ".join(map(str, steps)) or "-" for steps in (row.pistols, row.snipers))
            table.add_row(name, *weapons, *(str(row.rivals.get(rival, "-")) for rival in rows))
        typer.echo(f"{players} players: steps from each family's nearest piece")
        console().print(table, "")

"""The upload guide: every value that the Workshop's forms ask for, and where each piece goes."""

from collections import defaultdict
from collections.abc import Iterator

from tabletop.art.wars.aid import AID_MM
from tabletop.art.wars.tokens import TokenFace
from tabletop.errors import Finding
from tabletop.export import screen
from tabletop.export.built import Built
from tabletop.export.edition import Edition
from tabletop.export.file import File
from tabletop.export.jobs import Job
from tabletop.export.table import Table, lay_table
from tabletop.export.table_picture import draw_table
from tabletop.export.tabletopia import pack, roles
from tabletop.export.templates import TEMPLATES
from tabletop.hexes import Hex
from tabletop.render.html import render_page

GUIDE = "upload-guide.html"


def jobs(edition: Edition) -> list[Job]:
    return [Job(_guide, seconds=0.2)]


def check(built: Built) -> Iterator[Finding]:
    page = (built.folder / GUIDE).read_text(encoding="utf-8")
    for path in built.listed("*.png"):
        if path not in page:
            yield built.finding("guide", GUIDE, f"does not say what to do with {path}")


def _guide(edition: Edition) -> list[File]:
    layout, kit = edition.layout, edition.kit
    tables = [lay_table(layout, kit, players) for players in layout.setups]
    plan = tables[0].plan
    page = render_page(
        TEMPLATES / "guide.html",
        kit=kit,
        name=layout.name,
        pack=pack,
        plan=plan,
        board_scale=screen.board_scale(plan),
        token_scale=screen.LEAST_SCALE,
        components=tables[0].components,
        setups=[(table, _starts(table), draw_table(kit, layout, table)) for table in tables],
        aid_mm=AID_MM,
        party=roles.guide_facts(edition),
    )
    return [File(GUIDE, page.encode(), "Start here: what to enter in each form of the Workshop.")]


def _starts(table: Table) -> dict[TokenFace, list[Hex]]:
    starts = defaultdict(list)
    for placement in table.placements:
        starts[placement.token].append(placement.hex)
    return starts

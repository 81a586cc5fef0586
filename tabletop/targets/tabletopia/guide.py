"""The upload guide: every value that the Workshop's forms ask for, and every step to a game.

A game's play for Tabletopia is the path of a template that extends `game.html`.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from tabletop.box import Box
from tabletop.box.components import Aid, Board, Component, Deck, Standee, Token
from tabletop.box.tables import Placement, Table
from tabletop.errors import Finding
from tabletop.language.markup import speaking
from tabletop.phrases import say
from tabletop.render.html import render_page
from tabletop.render.look import Look
from tabletop.render.paths import Point, Rect, around, bounds, polar
from tabletop.targets.base.artwork import sides
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import File
from tabletop.targets.base.order import MAX_SCREEN_MM
from tabletop.targets.base.sprites import Sprites, scale_of
from tabletop.targets.tabletopia.catalogue import listings
from tabletop.targets.tabletopia.magnets import map_path

GUIDE = "upload-guide.html"
HERE = Path(__file__).parent
# As the Workshop names them, in any language.
TYPES = {
    Board: "Game Board",
    Token: "Token",
    Standee: say("Token, upright"),
    Aid: "Card",
    Deck: "Card",
}


class Plan(NamedTuple):
    """A table from above, for someone who has to lay it by hand."""

    view: Rect
    seats: list[Point]
    seat_mm: float
    placed: dict[Component, list[Placement]]


def upload_guide(look: Look, boxes: Sequence[Box], *pictures: Sprites) -> Iterator[File]:
    words = speaking(look.language)
    games = [
        render_page(
            box.plays.get("tabletopia", HERE / "game.html"),
            box=box,
            boards=box.every(Board),
            pieces=[*box.every(Token), *box.every(Aid)],
            decks=box.every(Deck),
            sprites=sprites,
            theme=look.theme,
            type_of=lambda component: look.language(TYPES[type(component)]),
            tokens=box.every(Token),
            sides=sides,
            scale_of=scale_of,
            map_path=map_path,
            plan_of=_plan,
            listings=listings(box),
            table_mm=MAX_SCREEN_MM,
            **words,
        )
        for box, sprites in zip(boxes, pictures, strict=True)
    ]
    page = render_page(
        HERE / "guide.html", look=look, boxes=boxes, games=map(Markup, games), **words
    )
    about = say("Start here: what to enter in each form of the Workshop.")
    yield File(GUIDE, page.encode(), about, lead=say("The upload guide"))


def check(built: Built) -> Iterator[Finding]:
    page = (built.folder / GUIDE).read_text(encoding="utf-8")
    for path in built.entries:
        if path.endswith(".png") and escape(path) not in page:
            yield built.finding("guide", GUIDE, f"does not say what to do with {path}")


def _plan(table: Table) -> Plan:
    left, top, width, height = table.bounds
    size, seats, placed = max(width, height) / 14, [], defaultdict(list)
    for seat in table.seats:
        x, y = polar(1, seat.bearing)
        reach = 1 / max(abs(x) / (width / 2 + size), abs(y) / (height / 2 + size))
        seats.append((left + width / 2 + x * reach, top + height / 2 + y * reach))
    for placement in table.placements:
        placed[placement.component].append(placement)
    view = bounds([table.bounds, *(around(at, (size * 1.2,) * 2) for at in seats)])
    return Plan(view, seats, size, placed)

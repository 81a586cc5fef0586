"""The boards that a page offers to begin from."""

from functools import cache

from tabletop.documents import Json
from tabletop.phrases import say_as
from tabletop.wars import Layout
from tabletop.wars.layout import built_in_boards
from tabletop.wars.record import STANDARD
from tabletop.web import pictures


def built_in() -> list[Json]:
    """Every board that comes with Tabletop, the standard one first."""
    boards = {name: {"id": name, **offered(layout)} for name, layout in _layouts().items()}
    return [{**boards.pop(STANDARD), "name": say_as("board", "Standard")}, *boards.values()]


def built_in_name(layout: Layout) -> str | None:
    return next((name for name, known in _layouts().items() if known == layout), None)


def offered(layout: Layout) -> Json:
    """What a page shows of a board that may be chosen."""
    return {"name": layout.name, "setups": seating(layout), "thumbnail": pictures.thumbnail(layout)}


def seating(layout: Layout) -> dict[int, tuple[str, ...]]:
    return {players: setup.families for players, setup in layout.setups.items()}


@cache
def _layouts() -> dict[str, Layout]:
    return {name: Layout.load(name) for name in built_in_boards()}

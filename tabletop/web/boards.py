"""The boards that a page offers to begin from."""

from tabletop.documents import Json
from tabletop.phrases import say_as
from tabletop.wars import Layout
from tabletop.wars.choosing import advice, fair_boards
from tabletop.wars.layout import built_in_layouts
from tabletop.wars.record import STANDARD
from tabletop.web import pictures


def built_in() -> list[Json]:
    """Every board that comes with Tabletop, the standard one first."""
    names = dict.fromkeys([STANDARD, *built_in_layouts()])
    return [_built_in(name, built_in_layouts()[name]) for name in names]


def offered(layout: Layout) -> Json:
    """What a page shows of a board that may be chosen."""
    return {"name": layout.name, "setups": seating(layout), "thumbnail": pictures.thumbnail(layout)}


def seating(layout: Layout) -> dict[int, tuple[str, ...]]:
    return {players: setup.families for players, setup in layout.setups.items()}


def _built_in(name: str, layout: Layout) -> Json:
    return {
        "id": name,
        **offered(layout),
        "name": _title(name),
        "fairFor": [players for players in sorted(layout.setups) if name in fair_boards(players)],
        "advice": {players: advice(name, players, _title) for players in layout.setups},
    }


def _title(name: str) -> str:
    return say_as("board", "Standard") if name == STANDARD else built_in_layouts()[name].name

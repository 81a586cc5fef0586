"""The pictures that a file in a token folder's `art/` can replace: one table, by name."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tabletop.art.party.posters import NO_PORTRAIT, POSTERS
from tabletop.art.party.roles import POKER, Roles
from tabletop.documents import schema_of
from tabletop.kit import Kit
from tabletop.render.paper import MM_PER_INCH
from tabletop.render.paths import Size
from tabletop.render.pixels import Pixels, pixels

BACK_BLEED_MM = MM_PER_INCH / 8
FIGURE_SHARE = 0.75  # Of its token's width. The rest is the family's rim.

Sort = Literal["board", "cover", "logo", "figure", "weapon", "emblem", "portrait", "back"]


class Slot(NamedTuple):
    """`size_mm` includes the bleed, which is cut off or hidden. `safe_mm` lies within the cut."""

    sort: Sort
    about: str
    size_mm: Size
    dpi: int  # The most that is kept. Small things are also shown enlarged.
    bleed_mm: float = 0.0
    safe_mm: float = 0.0

    @property
    def px(self) -> Pixels:
        return pixels(self.size_mm, self.dpi / MM_PER_INCH)

    @property
    def is_round(self) -> bool:
        return self.sort in ("figure", "weapon", "emblem")


BOARD = Slot("board", "The backdrop, also of covers and banners", (400, 370), 300, 6, 4)
COVER = Slot("cover", "The picture on the box and the rulebook", (280, 280), 300, 0, 14)
LOGO = Slot("logo", "The title of Mafia Wars", (65, 41), 600, 0, 1)
PORTRAIT = Slot("portrait", "A role's portrait", (56, 53), 600, 1, 3.5)
EMBLEM = Slot("emblem", "An emblem", (8, 8), 1200, 0, 0.3)
BACK = Slot(
    "back",
    "The back of every role card",
    (POKER.width + 2 * BACK_BLEED_MM, POKER.height + 2 * BACK_BLEED_MM),
    600,
    BACK_BLEED_MM,
    BACK_BLEED_MM,
)


def slots(kit: Kit) -> dict[str, Slot]:
    """Every name that this kit's `art/` may hold, with those that its roles ask for."""
    asked = (card.picture for card in Roles.load(kit).cards.values())
    portraits = [*POSTERS, *(name for name in asked if name != NO_PORTRAIT)]
    table = {
        "board": BOARD,
        "cover": COVER,
        "logo": LOGO,
        "party-logo": LOGO._replace(about="The title on the party game's mat and sheet"),
        **dict(_pieces(kit)),
        **dict(_emblems(kit)),
        "card-back": BACK,
    }
    return table | {name: PORTRAIT for name in portraits if name not in table}


def figure_slot(kit: Kit, kind: str) -> Slot:
    side = FIGURE_SHARE * kit.kinds[kind].size_mm
    return Slot("figure", f"Every family's {kind}", (side, side), 1200, 0, side / 16)


def weapon_slot(kit: Kit, kind: str) -> Slot:
    side = 0.8 * kit.kinds.get(kind, kit.kinds["pistol"]).size_mm
    return Slot("weapon", f"The {kind}", (side, side), 900, 0, side / 30)


def _pieces(kit: Kit) -> Iterator[tuple[str, Slot]]:
    for kind in ("don", "goon"):
        yield kind, (slot := figure_slot(kit, kind))
        for family in kit.liveries:
            yield f"{family}-{kind}", slot._replace(about=f"Only the {family} family's {kind}")
    for kind in ("dagger", "pistol", "sniper"):
        yield kind, weapon_slot(kit, kind)


def _emblems(kit: Kit) -> Iterator[tuple[str, Slot]]:
    family = schema_of("families")["properties"]["families"]["additionalProperties"]
    for name in family["properties"]["emblem"]["enum"]:
        yield name, EMBLEM._replace(about=f"The {name}, for any family that bears it")
    for name in kit.liveries:
        yield f"{name}-emblem", EMBLEM._replace(about=f"The {name} family's emblem")

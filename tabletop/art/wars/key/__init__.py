"""The key picture: two Dons face each other across a lit street, under a sniper and the moon.

It is staged about x = 0 with its foot on y = 200, for a frame at least `NARROWEST` wide. A wider
frame parts the Dons and brings in their men. A taller one lifts the moon.
"""

from dataclasses import dataclass

from tabletop.art.palette import Palette
from tabletop.art.wars.key import heavens, street
from tabletop.art.wars.key.don import don
from tabletop.art.wars.key.donna import donna
from tabletop.art.wars.key.goon import bruiser, docker
from tabletop.art.wars.tokens import TokenFace, has_own_figure, token_at
from tabletop.kit import Kit
from tabletop.render.colour import deepened
from tabletop.render.drawing import Item, place
from tabletop.render.paths import Rect
from tabletop.wars import Layout

NARROWEST, FOOT = 196.0, 200.0
# For a user's tokens: how far outside our Don's head each lies, its height and its size.
_SEATS = {"goon": (-2, 162, 60), "don": (-13, 110, 96)}


@dataclass(frozen=True)
class Stage:
    """Where everything stands in a frame of this size."""

    width: float
    height: float

    @property
    def top(self) -> float:
        return FOOT - self.height

    @property
    def wideness(self) -> float:
        """From 0 for a square to 1 for a banner, on which the title fits between the Dons."""
        return min(max((self.width - 200) / 360, 0), 1)

    @property
    def title(self) -> Rect:
        """Its box. The tagline goes under it."""
        width, spare = min(170 + 0.17 * (self.width - 200), 290), -self.top
        if spare > 40:  # There is room for two lines.
            return -width / 2, self.top + 11 + 0.06 * spare, width, min(33 + 0.62 * spare, 84)
        return -width / 2, 11 - 0.6 * spare + 4 * self.wideness, width, 32 + 10 * self.wideness

    @property
    def lettering(self) -> float:
        """The size of the title."""
        height = self.title[3]
        return height / 1.9 if height > 55 else 32 + 10 * self.wideness

    @property
    def moon(self) -> tuple[float, float]:
        """The height of its middle, and its radius."""
        _, y, _, height = self.title
        top = y + height + 15 + 5 * self.wideness - self.top / 24
        radius = min(34 + 0.4 * max(0, 58 - top) + 14 * min(self.wideness, 0.4), 52)
        return max(top + radius, 30), radius

    @property
    def dons(self) -> tuple[float, float, float]:
        """How far out their heads are, the height of their eyes, and their scale."""
        grown = min(max((self.width - 450) / 120, 0), 1)  # As they get clear of the title.
        y = 97 - 32 * grown + max(self.top / 5, -9)
        return 63 + 0.26 * (self.width - 196), y, 0.75 + 0.25 * grown


def rivals(layout: Layout) -> tuple[str, str]:
    """The families on the left and on the right."""
    families = layout.setups[min(layout.setups)].families
    return families[0], families[-1]


def scenery(kit: Kit, layout: Layout, stage: Stage) -> list[Item]:
    left, right = (_palette(kit, name) for name in rivals(layout))
    y, radius = stage.moon
    half, moon = stage.width / 2, heavens.moon(left, y, radius)
    if not kit.theme.scenery:  # With no street, the sky comes down to the foot.
        return [place(heavens.sky(left, right, half, stage.top - street.EYE), 0, street.EYE), *moon]
    signs = list(layout.families) if stage.wideness > 0.7 else []  # They would crowd the faces.
    return [
        *heavens.sky(left, right, half, stage.top),
        *moon,
        *heavens.lookout(left, y + radius * 0.12, radius / 39),
        *street.street(kit, (left, right), signs, half),
    ]


def cast(kit: Kit, layout: Layout, stage: Stage) -> list[Item]:
    """The Dons, and their men if there is room. A user's own figures appear as tokens."""
    (x, y, scale), sides = stage.dons, list(zip((-1, 1), rivals(layout), strict=True))
    if any(has_own_figure(kit, TokenFace(kind, name)) for kind in _SEATS for _, name in sides):
        return [
            token_at(kit, TokenFace(kind, family), way * (x + out), down, size * scale)
            for kind, (out, down, size) in _SEATS.items()
            for way, family in sides
        ]
    behind = x + 80 * scale
    items: list[Item] = []
    for (way, family), leader, man in zip(sides, (don, donna), (docker, bruiser), strict=True):
        p = _palette(kit, family)
        if behind < stage.width / 2 - 8:
            items.append(place(man(p), way * behind, y + 4, scale=0.8 * scale, mirror=way > 0))
        items.append(place(leader(p), way * x, y, scale=scale, mirror=way > 0))
    return items


def _palette(kit: Kit, family: str) -> Palette:
    return Palette.of(kit.theme, deepened(kit.livery(family).colour))

"""The mat for the party game online: a numbered place for each player, round the city at night."""

from dataclasses import dataclass
from typing import NamedTuple

from tabletop.art import city
from tabletop.art.deco import divider, frame, inside_frame, stepped
from tabletop.art.theirs import backdrop, logo
from tabletop.kit import Kit
from tabletop.phrases import say_as
from tabletop.render.colour import mix
from tabletop.render.drawing import Drawing, Item, Shape, place, stroke
from tabletop.render.paths import Point, Rect, around, circle, inset, rectangle

WIDTH, HEIGHT = 800.0, 500.0
CARD = (55.0, 77.0)
NAME = (110.0, 17.0)
VOTE_MM, OUT_MM = 17.0, 38.0

DECK, BAG = (190.0, 250.0), (610.0, 250.0)
_PLAQUE = (122.0, 110.0)
_LEFT, _TOP = 77.0, 71.0  # The centre of a place in the corner.


class Place(NamedTuple):
    """A player's place, and the centre of each thing on it."""

    number: int
    x: float
    y: float

    @property
    def card(self) -> Point:
        return self.x - 27.5, self.y - 10.5

    @property
    def name(self) -> Point:
        return self.x, self.y + 41

    @property
    def own_vote(self) -> Point:
        return self.x + 29, self.y - 40

    @property
    def ballot(self) -> Rect:
        """Where the other players put their votes."""
        return self.x + 3, self.y - 28, 52, 56


@dataclass(frozen=True)
class MatPlan:
    """A mat for an even number of players, from 8 to 16."""

    seats: int

    @property
    def places(self) -> list[Place]:
        """Clockwise from the top left: a row, two down the side, and the same upside down."""
        across = self.seats // 2 - 2
        gap = (WIDTH - 2 * _LEFT) / max(across - 1, 4)
        row = [(WIDTH / 2 + (n - (across - 1) / 2) * gap, _TOP) for n in range(across)]
        side = [(WIDTH - _LEFT, _TOP + n * (HEIGHT - 2 * _TOP) / 3) for n in (1, 2)]
        ring = [*row, *side, *((WIDTH - x, HEIGHT - y) for x, y in (*row, *side))]
        return [Place(number, x, y) for number, (x, y) in enumerate(ring, start=1)]


def draw_mat(kit: Kit, plan: MatPlan, name: str, bleed_mm: float = 0.0) -> Drawing:
    theme, box = kit.theme, inset((0, 0, WIDTH, HEIGHT), 4)
    page, words = (0, 0, WIDTH, HEIGHT), [(236, 142, 328, 98)]
    scene = backdrop(kit, page, lambda: [place(_night(kit), scale=2)], words, mm=0.4)
    items = [
        place(scene, clip=inside_frame(box, 1.4)),
        *frame(box, theme.metal, 1.4),
        *logo(kit, name, (240, 146, 320, 76), 72, "party-logo"),
        divider(WIDTH / 2, 229, 240, theme.metal, 2.2),
        *(item for spot in plan.places for item in _place(kit, spot)),
    ]
    return Drawing(WIDTH, HEIGHT, tuple(items), name).bled(bleed_mm, theme.ground)


def _night(kit: Kit) -> list[Item]:
    theme, width, height = kit.theme, WIDTH / 2, HEIGHT / 2
    beams = [((x, height), aim) for x, aim in ((120, -22), (30, 12), (280, 22), (370, -12))]

    def clear(x: float, y: float) -> bool:
        return abs(x - width / 2) > 75 or y < 68

    return [
        *city.sky(theme, width, height, beams),
        *city.stars(theme, width, height / 2, 220, clear),
        place(city.skyline(theme, width, lambda x: 135, seed=5), 0, height),
    ]


def _place(kit: Kit, spot: Place) -> list[Item]:
    theme = kit.theme
    faint = mix(theme.ground, theme.metal, 0.4)
    well = mix(theme.ground, theme.hex, 0.55)
    votes = kit.language(say_as("mat", "VOTES"))
    player = kit.language(say_as("mat", "PLAYER {number}", number=spot.number))
    return [
        Shape(stepped(around((spot.x, spot.y), _PLAQUE), 1.6), theme.ground, theme.metal, 0.7),
        Shape(rectangle(*around(spot.card, CARD), 3), well, faint, 0.5),
        kit.fonts.title.line(str(spot.number), *spot.card, 34, faint),
        stroke(circle(*spot.own_vote, VOTE_MM / 2), faint, 0.5),
        Shape(rectangle(*spot.ballot, 3), None, faint, 0.5, (2, 2)),
        kit.fonts.heading.line(votes, spot.x + 29, spot.y, 9, faint, tracking=0.15, within=46),
        kit.fonts.heading.line(player, *spot.name, 13, theme.metal, tracking=0.1, within=NAME[0]),
    ]

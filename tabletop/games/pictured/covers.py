"""A game file's cover: its own picture, or one that we compose from its pieces and its name."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from math import hypot

from tabletop.art import deco
from tabletop.box import Covers
from tabletop.box.components import Board, Component, Deck, Document, Face, Token
from tabletop.box.tables import Table
from tabletop.documents import Json
from tabletop.games.pictured.sources import Sources
from tabletop.kit import Kit
from tabletop.render.bleed import covering
from tabletop.render.colour import BLACK, mix
from tabletop.render.drawing import Drawing, Item, Shape, place, stroke
from tabletop.render.outline import Outline
from tabletop.render.paths import Point, Rect, Size, inset, polar, rectangle, sunburst
from tabletop.render.picture_file import PictureFile

HEIGHT = 200.0
EDGE = 7.0  # Outside the frame.
LID_MM = 282.0  # The largest cover that is printed.
MOST_TOKENS = 6
MISFIT = 0.15  # A picture whose shape differs by more from a cover's is framed under the name.


def covers_of(
    data: Json,
    contents: Sequence[Component | Document],
    tables: Sequence[Table],
    sources: Sources,
    kit: Kit,
) -> Covers:
    things = tuple(thing for thing in contents if not isinstance(thing, Document))
    printed = (63.5, 88.9) if all(isinstance(thing, Deck) for thing in things) else (LID_MM, LID_MM)
    file = sources.picture(data["cover"], printed) if "cover" in data else None
    return Covers(
        cover=partial(_cover, kit, data["name"], things, file),
        title=partial(deco.largest_title, kit, data["name"]),
        players=tuple(len(table.seats) for table in tables if data.get("setups")),
    )


def _cover(
    kit: Kit, name: str, things: tuple[Component, ...], file: PictureFile | None, aspect: float
) -> Drawing:
    """Their picture is never cropped, since it may have words at its very edge."""
    if not file:
        return _composed(kit, name, _still_life(kit, things), aspect)
    page = Outline(LID_MM * min(1, aspect), LID_MM / max(1, aspect))
    scale = min(page.width / file.size[0], page.height / file.size[1])
    outline = Outline(file.size[0] * scale, file.size[1] * scale)
    face = partial(covering, file, kit.fonts, outline, 0, dpi=300)
    if file.misfit(page.size) > MISFIT:
        return _composed(kit, name, [_piece(kit, face, outline, (96, 96), (0, 0), 0)], aspect)
    return Drawing.centred(*page.size, [Shape(page.path(), kit.theme.ground), face(0).at(0, 0)])


def _composed(kit: Kit, name: str, shown: Iterable[Item], aspect: float) -> Drawing:
    """A square of 100 in a sunburst, under the name or beside it."""
    theme, page = kit.theme, (0, 0, HEIGHT * aspect, HEIGHT)
    x, y, width, height = frame = inset(page, EDGE)
    if aspect < 1.3:
        words: Rect = (x + 12, y + 10, width - 24, 0.22 * height)
        side = min(width - 16, 0.66 * height)
        centre = x + width / 2, y + 0.62 * height
    else:
        side = min(0.86 * height, 0.46 * width)
        words = (x + side + 22, y + 0.22 * height, width - side - 38, 0.56 * height)
        centre = x + 14 + side / 2, y + height / 2
    rays = Shape(sunburst(*centre, hypot(width, height), 44, 0.4), mix(theme.sky, theme.metal, 0.1))
    items = (
        Shape(rectangle(*page), theme.ground),
        Shape(deco.inside_frame(frame, 1.3), theme.sky),
        place([] if theme.line_art else [rays], clip=deco.inside_frame(frame, 1.3)),
        *deco.frame(frame, theme.metal, 1.3),
        place(shown, *centre, scale=side / 100),
        *deco.largest_title(kit, name, words),
    )
    return Drawing(*page[2:], items, name)


@lru_cache(maxsize=1)
def _still_life(kit: Kit, things: tuple[Component, ...]) -> tuple[Item, ...]:
    """Covers of every shape share it, so that a large board is decoded once."""
    return tuple(_arranged(kit, things))


def _arranged(kit: Kit, things: Sequence[Component]) -> Iterator[Item]:
    """In a square of 100 about the origin: the board, then a fan of cards, then some tokens."""
    board = next((thing for thing in things if isinstance(thing, Board)), None)
    deck = next((thing for thing in things if isinstance(thing, Deck)), None)
    tokens = [thing for thing in things if isinstance(thing, Token)]
    if board:
        yield _piece(kit, board.face, board.outline, (84, 84), (0, -4), -6)
    if deck:
        faces = [deck.back, *(card.face for card in deck.cards[:2])]
        size, pivot = (40, (0, 86)) if board else (68, (0, 90 if tokens else 98))
        reach, step = (62, 15) if board else (98, 24 / len(faces) + 3)
        for n, face in enumerate(faces):
            turn = step * (n - (len(faces) - 1) / 2)
            yield _piece(kit, face, deck.outline, (size, size), polar(reach, turn, pivot), turn)
    # One of each kind first. They come in from both sides, to leave the middle to the cards.
    shown = [t for n in range(MOST_TOKENS) for t in tokens if n < t.count][:MOST_TOKENS]
    if board or deck:
        spots, size = [(-38, 38), (38, 38), (43, 19), (-43, 19), (-20, 43), (20, 43)], 17
        spots = spots[:4] if deck else spots
    else:
        spots, size = [(0, 0), (-33, 20), (33, 20), (33, -22), (-33, -22), (0, 38)], 32
    for token, at in zip(shown, spots, strict=False):
        yield _piece(kit, token.face, token.outline, (size, size), at, at[0] / 4)


def _piece(kit: Kit, face: Face, outline: Outline, room: Size, at: Point, turn: float) -> Item:
    """A face, cut out and as large as fits the room, over its shadow."""
    theme, scale = kit.theme, min(room[0] / outline.width, room[1] / outline.height)
    shadow = Shape(outline.path(0.7 / scale, 1.1 / scale), mix(theme.sky, BLACK, 0.6))
    items: list[Item] = [
        *([] if theme.line_art else [shadow]),
        place([face(0).at(0, 0)], clip=outline.path()),
        stroke(outline.path(), theme.metal, 0.3 / scale),
    ]
    return place(items, *at, scale=scale, turn=turn)

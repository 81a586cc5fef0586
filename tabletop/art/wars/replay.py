"""A game as a run of snapshots: each is stamps on one empty board, and a caption."""

from collections import deque
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from tabletop.art.deco import divider
from tabletop.art.wars.field import spot
from tabletop.art.wars.legend import badge
from tabletop.art.wars.moves import (
    FIGURES,
    MOTIF_MM,
    Motif,
    Stamp,
    draw_motif,
    move_stamps,
    position_stamps,
    stamped,
)
from tabletop.art.wars.positions import on_hexes
from tabletop.hexes import Grid
from tabletop.kit import Kit
from tabletop.phrases import say_as, say_n
from tabletop.render.colour import mix
from tabletop.render.drawing import Drawing, Item, Shape, place
from tabletop.render.paths import Point, rectangle
from tabletop.wars import Move, Position, Record
from tabletop.wars.choices import landing
from tabletop.wars.commentary import narrate, standing

CAPTION = (380.0, 58.0)  # As drawn. It is scaled to the board's width.


class Snapshot(NamedTuple):
    """The game after so many moves."""

    ply: int
    position: Position
    story: str
    move: Move | None = None
    mover: str | None = None

    @property
    def stamps(self) -> list[Stamp]:
        marks = move_stamps(self.position.grid, self.move, played=True) if self.move else ()
        return [*position_stamps(self.position), *marks]

    @property
    def slide(self) -> tuple[Stamp, Point] | None:
        """The figure that has just moved, if one has, and where it came from."""
        grid, move = self.position.grid, self.move
        if not move or move.is_pass or not (to := landing(grid, move)):
            return None
        return Stamp(FIGURES, *spot(grid, to), self.position.pieces[to]), spot(grid, move.origin)


def snapshots(record: Record) -> Iterator[Snapshot]:
    """The setup, and then each move."""
    players = len(record.start.order)
    story = say_n("The setup for {n} player.", "The setup for {n} players.", players)
    yield Snapshot(0, record.start, story)
    played = zip(pairwise(record.positions()), record.moves, strict=True)
    for ply, ((before, after), move) in enumerate(played, start=1):
        yield Snapshot(ply, after, narrate(before, move), move, before.turn)


def last_snapshot(record: Record) -> Snapshot:
    return deque(snapshots(record), maxlen=1).pop()


def empty_board(kit: Kit, grid: Grid) -> Drawing:
    """Each name is in the middle of its hex, where any token hides all of it."""
    quiet = mix(kit.theme.hex, kit.theme.muted, 0.95)
    names = (kit.fonts.bold.line(name, *spot(grid, name), 6.4, quiet) for name in grid.open)
    return on_hexes(kit, grid, grid.hexes, names)


def motif_picture(kit: Kit, motif: Motif) -> Drawing:
    return Drawing.centred(MOTIF_MM, MOTIF_MM, draw_motif(kit, motif))


def caption(kit: Kit, snapshot: Snapshot) -> Drawing:
    """The strip under the board: the move, what it did, and how the game stands."""
    (width, height), theme, fonts = CAPTION, kit.theme, kit.fonts
    left, right = 12, width - 12
    move = str(snapshot.move or kit.language(say_as("replay", "Start")))
    number = kit.language(say_as("replay", "Move {number}", number=snapshot.ply))
    items: list[Item] = [
        Shape(rectangle(0, 0, width, height), theme.ground),
        divider(width / 2, 4, right - left, theme.metal, 1.6),
        badge(kit, snapshot.mover or snapshot.position.turn, left + 7, 19, 13),
        fonts.bold.line(move, left + 19, 19, 13, theme.text, "start"),
        fonts.heading.line(number, right, 19, 11, theme.metal, "end", tracking=0.06),
        *fonts.body.paragraph(
            " ".join(map(kit.language, (snapshot.story, standing(snapshot.position)))),
            (left, 29, right - left, 25),
            9.4,
            theme.text,
        ),
    ]
    return Drawing(width, height, tuple(items))


def still(kit: Kit, snapshot: Snapshot) -> Drawing:
    """One snapshot, above its caption."""
    board, strip = empty_board(kit, snapshot.position.grid), caption(kit, snapshot)
    scale = board.width / strip.width
    height = board.height + strip.height * scale
    items = (
        Shape(rectangle(0, 0, board.width, height), kit.theme.ground),
        *board.items,
        place(stamped(kit, snapshot.stamps), board.width / 2, board.height / 2),
        place(strip.items, 0, board.height, scale=scale),
    )
    return Drawing(board.width, height, items, kit.language(snapshot.story))

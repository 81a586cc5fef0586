"""One setup of Mafia Wars as a save."""

from collections.abc import Iterator, Mapping, Sequence
from math import dist

from tabletop.art.wars.tokens import TokenFace
from tabletop.documents import Json
from tabletop.errors import listed
from tabletop.export.online.guide import Section
from tabletop.export.table import Seat, Table
from tabletop.export.tts.objects import (
    BOARD_TOP,
    PLAYER_COLOURS,
    SURFACE,
    Triple,
    Workshop,
    above,
    save,
    table_edge,
)
from tabletop.render.colour import Colour, channels
from tabletop.render.paths import Point

HOW_TO = Section(
    "At this table",
    [
        "Choose your family’s colour. Move a piece, and press End Turn.",
        "To take a weapon, put it on top of your piece: the piece then carries it. A weapon that "
        "touches the board is lying on the floor.",
        "To kill, take the victim off the board and leave its weapon on the hex. After killing a "
        "Don, swap his goons for your own from the bag. His player chooses Grey, and is skipped.",
        "To start again, load the save again.",
    ],
)

BOARD_SIZE = 30.0
BAG_X, BAG_STEP = -BOARD_SIZE / 2 - 4, 5.5
THINNEST = 0.1  # The game's least thickness for a tile.
DROP = 0.1  # Pieces start just above the board, and settle on it.


def wars_save(
    name: str,
    table: Table,
    rules: Sequence[Section],
    board: tuple[str, Colour],
    urls: Mapping[TokenFace, str],
) -> bytes:
    """`board` is the address of its image, and the colour of its edge."""
    make, colours = Workshop(), seat_colours(table.seats)
    things = [
        make.board(name, board[0], (BOARD_SIZE, BOARD_SIZE), board[1]),
        *_pieces(make, table, urls),
        *(
            {**make.hand(colour, table_edge(seat.bearing), 7), "GMNotes": seat.name}
            for seat, colour in zip(table.seats, colours, strict=True)
        ),
    ]
    points = (above(_on_table(table, at)) for at in table.snap_points.values())
    seating = (
        colour if seat.name == colour else f"{colour} for {seat.name}"
        for seat, colour in zip(table.seats, colours, strict=True)
    )
    return save(
        f"{name}, {table.players} players",
        f"Sit as {listed(seating, 'or')}.\nThe rules are in the Notebook.",
        [HOW_TO, *rules],
        things,
        SnapPoints=[{"Position": dict(zip("xyz", point, strict=True))} for point in points],
        Turns={
            "Enable": True,
            "Type": 1,
            "TurnOrder": colours,
            "Reverse": False,
            "SkipEmpty": False,
            "DisableInteractions": False,
            "PassTurns": True,
            "TurnColor": colours[0],
        },
    )


def seat_colours(seats: Sequence[Seat]) -> list[str]:
    """The game has ten colours. A family gets the one of its name, or else the nearest left."""
    chosen = {s.family: s.family.title() for s in seats if s.family.title() in PLAYER_COLOURS}
    for seat in seats:
        if seat.family not in chosen:
            free = (name for name in PLAYER_COLOURS if name not in chosen.values())
            gaps = {c: dist(channels(PLAYER_COLOURS[c]), channels(seat.colour)) for c in free}
            chosen[seat.family] = min(gaps, key=gaps.__getitem__)
    return [chosen[seat.family] for seat in seats]


def _on_table(table: Table, at: Point) -> Point:
    x, y = (round(side * BOARD_SIZE / table.plan.width, 4) for side in table.from_centre(at))
    return x, y


def _pieces(make: Workshop, table: Table, urls: Mapping[TokenFace, str]) -> Iterator[Json]:
    per_mm = BOARD_SIZE / table.plan.width

    def piece(token: TokenFace, at: Triple) -> Json:
        """A sticky figure lifts the weapon that lies on it. A weapon never lifts a figure."""
        part, is_figure = table.components[token], token.family is not None
        size = part.size_mm * per_mm, max(THINNEST, part.thickness_mm * per_mm)
        tags = ["figure" if is_figure else "weapon"]
        return make.disc(part.name, urls[token], at, size, part.edge, Sticky=is_figure, Tags=tags)

    for token, _, at in table.placements:
        yield piece(token, above(_on_table(table, at), BOARD_TOP + DROP))
    for n, bag in enumerate(table.bags):
        spot = above((BAG_X, (n - (len(table.bags) - 1) / 2) * BAG_STEP), SURFACE)
        spares = (piece(bag.token, spot) for _ in range(bag.spares))
        yield make.bag(f"Spare {bag.name}s", spot, bag.colour, spares)

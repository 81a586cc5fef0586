"""A game record as an offline page to step through."""

from collections.abc import Hashable, Iterator
from pathlib import Path
from typing import Any

from tabletop.art.wars.moves import MOTIF_MM, Motif, Stamp
from tabletop.art.wars.replay import Snapshot, empty_board, motif_picture, snapshots
from tabletop.kit import Kit
from tabletop.language.markup import speaking
from tabletop.phrases import say, say_as, say_n
from tabletop.render.html import render_page
from tabletop.wars import Piece, Rank, Record
from tabletop.wars.commentary import standing
from tabletop.wars.wording import Wording


def replay_page(kit: Kit, record: Record) -> str:
    """The page. It knows no rules: each move only lists the stamps that come or go."""
    stamps: dict[Stamp, int] = {}
    motifs: dict[Motif, int] = {}
    steps = list(_steps(kit, record, stamps))
    board = empty_board(kit, record.start.grid)
    game = {
        "steps": steps,
        "stamps": [
            (_number(motifs, motif), layer, round(x, 2), round(y, 2))
            for layer, x, y, motif in stamps
        ],
        "rounds": [len(moves) for moves in record.rounds()],
        "forces": [kit.language(_force(n)) for n in range(len(record.start.pieces) + 1)],
    }
    house_rules = Wording.load(kit.folder, kit.language).house_rules
    return render_page(
        Path(__file__).with_suffix(".html"),
        look=kit,
        record=record,
        game=game,
        board=board,
        motif_mm=MOTIF_MM,
        motifs=[motif_picture(kit, motif) for motif in motifs],
        dons={name: motif_picture(kit, Piece(name, Rank.DON)) for name in record.start.order},
        house_rules=[house_rules[name] for name in record.start.rules.names()],
        **speaking(kit.language),
    )


def _steps(kit: Kit, record: Record, stamps: dict[Stamp, int]) -> Iterator[dict[str, Any]]:
    shown: set[int] = set()
    for snapshot in snapshots(record):
        before, shown = shown, {_number(stamps, stamp) for stamp in snapshot.stamps}
        slide = snapshot.slide
        yield {
            "changes": sorted(before ^ shown),
            "slide": slide and (stamps[slide[0]], *(round(mm, 2) for mm in slide[1])),
            "count": kit.language(
                say("Move {ply} of {plies}", ply=snapshot.ply, plies=len(record.moves))
            ),
            **_words(kit, snapshot),
        }


def _words(kit: Kit, snapshot: Snapshot) -> dict[str, Any]:
    position = snapshot.position
    families = [piece.family for piece in position.pieces.values()]
    return {
        "move": snapshot.move and str(snapshot.move),
        "mover": snapshot.mover and position.order.index(snapshot.mover),
        "story": kit.language(snapshot.story),
        "standing": kit.language(standing(position)),
        "turn": None if position.outcome() else position.order.index(position.turn),
        "forces": [families.count(family) for family in position.order],
    }


def _force(pieces: int) -> str:
    return say_n("{n} goon", "{n} goons", pieces - 1) if pieces else say_as("family", "Out")


def _number(numbers: dict[Any, int], thing: Hashable) -> int:
    return numbers.setdefault(thing, len(numbers))

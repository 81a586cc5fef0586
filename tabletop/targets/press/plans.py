"""What lies on each page of a print shop's files. The files and their checks both go by this."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tabletop.box import Box
from tabletop.box.components import Aid, Board, Component, Deck, Standee, Token
from tabletop.phrases import say, say_n
from tabletop.render.impose import Imprint
from tabletop.render.paths import Rect, Size, by, corners, inset
from tabletop.targets.base.artwork import BLEED_MM
from tabletop.targets.press.punchboard import PIECE_BLEED_MM, punchboards


class Plate(NamedTuple):
    """One page: artwork to print, or else the path of a die that cuts the page before it."""

    imprints: Sequence[Imprint] = ()
    die: str = ""


@dataclass(frozen=True, eq=False)
class Plan:
    """One PDF. An imprint's `art` counts through the faces of `things`."""

    stem: str
    title: str
    about: str
    things: tuple[Component, ...]
    trimmed: Size
    plates: tuple[Plate, ...]
    cover: int = 0  # The page that the gallery shows.

    @property
    def path(self) -> str:
        return f"{self.stem}.pdf"

    @property
    def trim(self) -> Rect:
        return BLEED_MM, BLEED_MM, *self.trimmed

    @property
    def size(self) -> Size:
        """A page ends where its bleed does."""
        return _page(self.trimmed)[2:]


def plans(box: Box) -> Iterator[Plan]:
    yield from (_board(box, board) for board in box.every(Board))
    for sort, stem, name in (
        (Token, "tokens", say("Tokens")),
        (Standee, "standees", say("Standees")),
    ):
        if pieces := tuple(piece for piece in box.every(Token) if type(piece) is sort):
            yield _punched(stem, _title(box, name), pieces)
    yield from (_cards(box, deck) for deck in box.contents if isinstance(deck, Deck | Aid))


def _board(box: Box, board: Board) -> Plan:
    size = board.outline.size
    plates = tuple(_alone(art, size) for art in range(len(board.faces)))
    about = say("The board in one piece, {size} mm when trimmed.", size=by(size))
    return Plan(board.key, _title(box, board.name), about, (board,), size, plates)


def _cards(box: Box, deck: Deck | Aid) -> Plan:
    size, back = deck.outline.size, len(deck.faces) - 1
    copies = [card.copies for card in deck.cards] if isinstance(deck, Deck) else [deck.count]
    sides = [side for face, n in enumerate(copies) for side in (back, face) * n]
    about = say_n(
        "{n} card of {size} mm: a page for its back, and then one for its face.",
        "{n} cards of {size} mm: a page for each one's back, and then one for its face.",
        deck.count,
        size=by(size),
    )
    plates = tuple(_alone(art, size) for art in sides)
    return Plan(deck.key, _title(box, deck.name), about, (deck,), size, plates, cover=1)


def _punched(stem: str, title: str, pieces: tuple[Token, ...]) -> Plan:
    """Where any piece has a back, one that has none shows its face on both sides."""
    owners = [piece for piece in pieces for _ in piece.faces]
    copies = [piece for piece in pieces for _ in range(piece.count)]
    is_two_sided = any(piece.back or isinstance(piece, Standee) for piece in pieces)
    size, sheets = punchboards([piece.outline.size for piece in copies])

    def imprint(piece: Token, side: int, x: float, y: float) -> Imprint:
        window = piece.outline.grown(PIECE_BLEED_MM).points(x, y)
        return Imprint(owners.index(piece) + side, (x, y), window)

    plates, width = [], _page(size)[2]
    for sheet in sheets:
        laid = [(copies[n], x + BLEED_MM, y + BLEED_MM) for n, (x, y) in sheet.items()]
        plates.append(Plate(tuple(imprint(piece, 0, x, y) for piece, x, y in laid)))
        if is_two_sided:
            backs = (imprint(piece, len(piece.faces) - 1, width - x, y) for piece, x, y in laid)
            plates.append(Plate(tuple(backs)))
        plates.append(Plate(die="".join(piece.outline.path(x, y) for piece, x, y in laid)))
    about = (
        say("Sheets to punch: each one's front, its back and then its die line.")
        if is_two_sided
        else say("Sheets to punch, each followed by its die line.")
    )
    return Plan(stem, title, about, pieces, size, tuple(plates))


def _alone(art: int, trimmed: Size) -> Plate:
    page = *_, width, height = _page(trimmed)
    return Plate((Imprint(art, (width / 2, height / 2), corners(page)),))


def _page(trimmed: Size) -> Rect:
    return inset((BLEED_MM, BLEED_MM, *trimmed), -BLEED_MM)


def _title(box: Box, name: str) -> str:
    return say("{thing}, {remark}", thing=box.name, remark=name)

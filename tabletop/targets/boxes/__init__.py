"""The `boxes` target: boxes to fold at home, The Game Crafter's, and photographs of them."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletop.box import Box
from tabletop.box.components import Board, Component, Deck, Standee, Token
from tabletop.phrases import say
from tabletop.render.look import Look
from tabletop.targets.base.built import Built
from tabletop.targets.base.job import Job, listed_files
from tabletop.targets.base.order import Order
from tabletop.targets.boxes import artwork, home, labels, photos, shop
from tabletop.targets.boxes.faces import faces_of
from tabletop.targets.boxes.labels import Label
from tabletop.targets.boxes.laid_table import LaidTable
from tabletop.targets.boxes.sheets import BoxSheet
from tabletop.targets.boxes.shop import BOTTOM, TOP, Upload
from tabletop.targets.boxes.walls import Flat

Shelf = dict[Flat, Job]  # The boxes to photograph. Each is on its job's first page.


class Part(NamedTuple):
    """A deck or a game's tokens, and each box for it or the reason why there is none."""

    box: Box
    name: str
    amount: str
    things: tuple[Component, ...]
    boxes: tuple[BoxSheet | Upload | str, ...]

    @property
    def sheets(self) -> tuple[BoxSheet, ...]:
        return tuple(each for each in self.boxes if isinstance(each, BoxSheet))

    @property
    def flats(self) -> tuple[Flat, ...]:
        return tuple(dict.fromkeys(each.flat for each in self.boxes if not isinstance(each, str)))


def jobs(order: Order) -> Iterator[Job | str]:
    look, parts, shelf = order.look, list(_parts(order)), Shelf()
    named = _labels(order)
    for box in order.boxes:
        if standees := _standees(box):
            folded = [each for each in _all_tokens(box) if type(each) is not Token]
            yield Job(shop.standee_files, (standees, faces_of(folded)), 0.2)
        if not labels.can_print(box.name, look):
            yield say("There are no boxes, since the game’s name cannot be printed.")
        yield from labels.omissions(box, look)
    if label := named.get(order.boxes[0]):
        yield from _whole_game(look, label, order.boxes[0], shelf)
    for part in parts:
        if label := named.get(part.box):
            yield from _small_boxes(look, label, part, shelf)
    if flats := tuple(shelf)[: photos.MOST_BOXES]:
        yield Job(photos.box_file, (flats, *map(shelf.get, flats)), 0.2)


def checks(built: Built) -> Iterator[Job]:
    """What was left out for want of a font is in no manifest, and is not looked for."""
    for each in (TOP, BOTTOM, *(each for part in _parts(built.order) for each in part.boxes)):
        if not isinstance(each, str) and each.path in built.entries:
            yield Job(each.check, (built,), 0.05)
    for standees in filter(None, map(_standees, built.order.boxes)):
        yield Job(shop.check_standees, (built, standees), 0.05)


def to_fold(order: Order) -> dict[Job, tuple[BoxSheet, ...]]:
    """Each job whose result is a list of files, and the boxes to fold at home among them."""
    named = _labels(order)
    parts = [part for part in _parts(order) if part.box in named and part.sheets]
    return {_folded(order.look, named[part.box], part): part.sheets for part in parts}


def table_photo(box: Box) -> Job:
    """The job whose result is the path of a JPEG."""
    return Job(photos.table_photo, (LaidTable.of(box), _faces(box)), 0.4)


def _labels(order: Order) -> dict[Box, Label]:
    named = (box for box in order.boxes if labels.can_print(box.name, order.look))
    return {box: labels.label_of(box, box.covers, order.look) for box in named if box.covers}


def _parts(order: Order) -> Iterator[Part]:
    """The first box of each sort has a plain name, and the others add a key."""
    decks = [(box, deck) for box in order.boxes for deck in box.every(Deck)]
    for n, (box, deck) in enumerate(decks):
        suffix = f"-{deck.key}" if n else ""
        sheets = (each for paper in order.papers for each in home.deck_sheets(deck, suffix, paper))
        boxes = (*sheets, shop.tuck_box_for(deck, suffix))
        yield Part(box, deck.name, labels.cards(deck.count), (deck,), boxes)
    for n, box in enumerate(filter(_flat_tokens, order.boxes)):
        suffix, tokens = f"-{box.key}" if n else "", _flat_tokens(box)
        sheets = (s for paper in order.papers for s in home.token_sheets(tokens, suffix, paper))
        amount = labels.tokens(sum(token.count for token in tokens))
        yield Part(box, say("Tokens"), amount, tokens, tuple(sheets))


def _small_boxes(look: Look, whole: Label, part: Part, shelf: Shelf) -> Iterator[Job | str]:
    yield from dict.fromkeys(each for each in part.boxes if isinstance(each, str))
    if part.flats:
        shelf.setdefault(part.flats[0], _drawn(look, whole, part))
    if part.sheets:
        yield Job(list, (_folded(look, whole, part),), 0)
    if uploads := tuple(each for each in part.boxes if isinstance(each, Upload)):
        yield Job(artwork.files, (look, uploads, part.flats, _drawn(look, whole, part)), 0.2)


def _drawn(look: Look, whole: Label, part: Part) -> Job:
    label, things = labels.part_label(whole, part.name, part.amount, look), part.things
    return Job(artwork.draw_small, (look, label, part.flats, things, faces_of(things)), 0.2)


def _folded(look: Look, whole: Label, part: Part) -> Job:
    given = (look, part.sheets, part.flats, _drawn(look, whole, part))
    return listed_files(Job(artwork.files, given, 0.3))


def _whole_game(look: Look, label: Label, box: Box, shelf: Shelf) -> Iterator[Job | str]:
    """The laid table, and the rigid box unless tuck boxes hold everything."""
    photo, tokens, faces = table_photo(box), _flat_tokens(box), _faces(box)
    yield Job(photos.table_file, (photo,), 0)
    boards = (
        [] if box.squared else box.every(Board)
    )  # One that can be redrawn is, to suit the shop.
    if large := [board.name for board in boards if not shop.fits_stout(board)]:
        yield say(
            "{name} is too large for The Game Crafter’s box, so that is left out.", name=large[0]
        )
    elif any(not isinstance(thing, Deck) for thing in box.components):
        shelf[TOP.flat] = top = Job(artwork.draw_top, (look, label))
        bottom = Job(artwork.draw_bottom, (look, label, photo, tokens, faces))
        for upload, art in ((TOP, top), (BOTTOM, bottom)):
            yield Job(artwork.files, (look, (upload,), (upload.flat,), art), 0.5)


def _faces(box: Box) -> Job:
    return faces_of(list(dict.fromkeys([*_all_tokens(box), *LaidTable.of(box).components])))


def _all_tokens(box: Box) -> list[Token]:
    return [each for each in (*box.contents, *box.extras) if isinstance(each, Token)]


def _flat_tokens(box: Box) -> tuple[Token, ...]:
    return tuple(each for each in _all_tokens(box) if type(each) is Token)


def _standees(box: Box) -> tuple[Standee, ...]:
    return tuple(each for each in _all_tokens(box) if isinstance(each, Standee))

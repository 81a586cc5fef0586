"""A deck on sheets: for a duplex printer that turns on either edge, or to fold over."""

from collections.abc import Iterator, Sequence

from tabletop.box.components import Deck
from tabletop.errors import Finding, InputError
from tabletop.phrases import say
from tabletop.render.drawing import Drawing, Item, place, stroke
from tabletop.render.impose import Sheet, impose
from tabletop.render.look import Look
from tabletop.render.paper import MARGIN_MM, Paper
from tabletop.render.paths import Point, by, line
from tabletop.render.pdf import Page
from tabletop.render.sheet import FOOTER_MM, INK, footer, in_mm
from tabletop.targets.base.artwork import artwork
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import File
from tabletop.targets.base.job import Job
from tabletop.targets.base.order import Order
from tabletop.targets.print.calibration import calibration
from tabletop.targets.print.card_check import check_secrecy
from tabletop.targets.print.card_slots import (
    BLEED_MM,
    METHODS,
    Leaf,
    Method,
    cut_marks,
    deck_path,
    face_slots,
    leaves,
    pages_of,
)
from tabletop.targets.print.measuring import Expected, check_sheets
from tabletop.targets.print.parts import CARD, PAPER, Aside, Part

CUT_HERE = say("Cut from this side, from mark to mark, so that all backs are alike.")
CAPTIONS: dict[Method, str] = {
    "long-edge": say("two-sided, flip on long edge"),
    "short-edge": say("two-sided, flip on short edge"),
    "fold": say("fold, glue, then cut from the backs"),
}
ABOUT: dict[Method, str] = {
    "long-edge": say("Print on both sides of card, flipping on the long edge."),
    "short-edge": say("For a printer that flips on the short edge."),
    "fold": say("For any printer: print on one side, fold, glue and cut."),
}


def jobs(order: Order, title: str, decks: Sequence[Deck]) -> Iterator[Job | str]:
    look, offset = order.look, order.back_offset_mm
    if too_large := [
        f"{deck.name}: a card of {by(deck.outline.size)} mm is too large for a sheet of "
        f"{paper.label}; make it smaller, or choose a larger `paper`"
        for paper in order.papers
        for deck in decks
        if not _methods(deck, paper)
    ]:
        raise InputError("\n".join(too_large))
    for paper in order.papers:
        for deck in decks:
            size, methods = in_mm(by(deck.outline.size)), _methods(deck, paper)
            if "fold" not in methods:
                yield say(
                    "{deck}: a card of {size} is too large to fold over on {paper}",
                    deck=deck.name,
                    size=size,
                    paper=paper.label,
                )
            given, seconds = (look, title, deck, artwork([deck]), paper, offset), deck.count / 150
            for method in methods:
                yield (Aside if method == "short-edge" else Job)(_sheets, (*given, method), seconds)
        yield Aside(
            calibration, (look.fonts, decks[0].key if len(decks) == 1 else "…", paper, offset)
        )


def check(built: Built, decks: Sequence[Deck], paper: Paper) -> Iterator[Finding]:
    for deck in decks:
        faces = [Expected(card.name, deck.outline) for card in deck.cards]
        art = [*faces, Expected("a back", deck.outline, "back-position")]
        for method in _methods(deck, paper):
            path, laid = (
                deck_path(deck.key, paper, method),
                leaves(deck, paper, method, built.order.back_offset_mm),
            )
            pages = [page for leaf in laid for page in pages_of(deck, leaf, method)]
            found = list(check_sheets(built, path, pages, art))
            yield from found
            if deck.hides_roles and not found:
                yield from check_secrecy(built, path, deck, paper, method)


def parts(order: Order, decks: Sequence[Deck], paper: Paper) -> Iterator[Part]:
    for deck in decks:
        folded, two_sided = (deck_path(deck.key, paper, each) for each in ("fold", "long-edge"))
        if "fold" in _methods(deck, paper):
            yield Part(deck.name, folded, PAPER, ABOUT["fold"], two_sided=two_sided)
        else:
            yield Part(deck.name, two_sided, CARD, ABOUT["long-edge"])


def _methods(deck: Deck, paper: Paper) -> list[Method]:
    return [method for method in METHODS if face_slots(paper, deck.outline.size, method)]


def _sheets(
    look: Look, title: str, deck: Deck, art: list[Page], paper: Paper, offset: Point, method: Method
) -> Iterator[File]:
    laid, sheets = leaves(deck, paper, method, offset), []
    for number, leaf in enumerate(laid, 1):
        caption = say(
            "Sheet {number} of {all}: {how}", number=number, all=len(laid), how=CAPTIONS[method]
        )
        foot = footer(look.fonts, paper, caption)
        if method == "fold":
            marks = [[*_fold_marks(look, paper, leaf), *foot]]
        else:
            front, back = (cut_marks(side, BLEED_MM[method]) for side in (leaf.faces, leaf.backs))
            marks = [[front, *foot], [back, _advice(look, deck, paper, method)]]
        pages = zip(pages_of(deck, leaf, method), marks, strict=True)
        sheets += [Sheet(page, Drawing(*paper.size, tuple(items))) for page, items in pages]
    pdf = impose(sheets, art, look.language(say("{game}: {part}", game=title, part=deck.name)))
    about = say(
        "{deck}: all {count} on {paper}. {how}",
        deck=deck.name,
        count=deck.count,
        paper=paper.label,
        how=ABOUT[method],
    )
    yield File.pdf(deck_path(deck.key, paper, method), pdf, about, paper.size)


def _fold_marks(look: Look, paper: Paper, leaf: Leaf) -> list[Item]:
    middle = paper.width / 2
    crease = line((middle, MARGIN_MM), (middle, paper.height - MARGIN_MM - FOOTER_MM))
    # A mark that pointed across the crease would lie on the faces.
    marks = cut_marks(leaf.backs, BLEED_MM["fold"], right_of=middle)
    return [marks, stroke(crease, look.theme.metal, 0.3, 2, 1.2)]


def _advice(look: Look, deck: Deck, paper: Paper, method: Method) -> Item:
    """At the foot of a sheet of backs, whichever way up that is."""
    advice, room = look.language(deck.remark or CUT_HERE), paper.width - 2 * MARGIN_MM
    words = look.fonts.bold.line(advice, 0, paper.height / 2 - MARGIN_MM - 2, 3, INK, within=room)
    return place([words], paper.width / 2, paper.height / 2, turn=180 * (method == "short-edge"))

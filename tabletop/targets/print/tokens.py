"""Sheets of tokens, to print on one side or on both.

On one side, a token's back is a piece of its own, to glue behind its face.
"""

from collections.abc import Iterator, Sequence

from tabletop.box.components import Token
from tabletop.errors import Finding
from tabletop.phrases import listed, say, say_n
from tabletop.render.fonts import Fonts
from tabletop.render.impose import Imprint
from tabletop.render.paper import Paper
from tabletop.render.paths import Point
from tabletop.render.pdf import Page
from tabletop.targets.base.artwork import BLEED_MM, artwork
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import File
from tabletop.targets.base.job import Job
from tabletop.targets.base.order import Order
from tabletop.targets.print.cutting import GAP_MM, Cutout, Cutouts, Piece, needed_first
from tabletop.targets.print.measuring import Expected
from tabletop.targets.print.packing import room_on
from tabletop.targets.print.parts import PAPER, Aside, Part

MOST_SIZES = 4  # More would not fit the heading.
TWO_SIDED = "-two-sided"
NAME = say("Tokens")
HOW = say("Glue this sheet to card, then cut or punch just inside each dotted line.")
BOTH_SIDES = say("Print on both sides of card, flipping on the long edge, and cut from this side.")
GLUE_BACKS = say("Glue each back behind its face.")


def jobs(order: Order, title: str, tokens: tuple[Token, ...]) -> Iterator[Job]:
    art = artwork(tokens, max(BLEED_MM, order.bleed_mm))
    for paper in order.papers:
        _arrange(tokens, paper, order.bleed_mm)  # Refuses a token that is too large.
        given = (order.look.fonts, title, tokens, art, paper, order.bleed_mm, order.back_offset_mm)
        yield Job(_files, given, 0.3)
        yield Aside(_cut_files, (tokens, paper, order.bleed_mm))


def check(built: Built, tokens: Sequence[Token], paper: Paper) -> Iterator[Finding]:
    bleed_mm = built.order.bleed_mm
    art = [
        Expected(token.name, token.outline, bleed_mm=max(BLEED_MM, bleed_mm))
        for token in tokens
        for _ in token.faces
    ]
    for offset in (None, built.order.back_offset_mm):
        yield from _arrange(tokens, paper, bleed_mm, offset).check(built, art)


def parts(order: Order, tokens: Sequence[Token], paper: Paper) -> Iterator[Part]:
    how = say("Glue to thick card, then cut or punch just inside each dotted line.")
    cutouts = _arrange(tokens, paper, order.bleed_mm)
    two_sided = cutouts._replace(ending=TWO_SIDED).path
    for part in cutouts.parts(PAPER, how, say("Spare tokens")):
        yield part._replace(two_sided=two_sided)


def _arrange(
    tokens: Sequence[Token], paper: Paper, bleed_mm: float, offset: Point | None = None
) -> Cutouts:
    """With an `offset` for its backs, the file is two-sided."""
    owners = [token for token in tokens for _ in token.faces]
    widest = room_on(paper)[0] - 2 * bleed_mm - GAP_MM

    def piece(token: Token, art: int) -> Piece:
        turn = 90 if token.outline.width > widest else 0
        outline = token.outline.turned() if turn else token.outline
        back = owners.index(token) + len(token.faces) - 1
        edge = outline.grown(bleed_mm).points(0, 0)[:: 2 if outline.form == "circle" else 1]

        def lay(at: Point) -> Cutout:
            window = [(at[0] + x, at[1] + y) for x, y in edge]
            behind = [_behind(Imprint(back, at, window, turn), paper, offset)] if offset else []
            return Cutout(outline, at, [Imprint(art, at, window, turn)], backs=behind)

        return Piece(token, outline, lay)

    arts = [n for n, token in enumerate(owners) if not offset or n == owners.index(token)]
    leaves = needed_first([piece(owners[art], art) for art in arts], paper, bleed_mm)
    if not offset:
        return Cutouts("tokens", NAME, paper, leaves)
    # Where no back is a piece of its own, the one-sided sheets' cut files serve these too.
    return Cutouts("tokens", NAME, paper, leaves, TWO_SIDED, len(owners) > len(tokens))


def _behind(front: Imprint, paper: Paper, offset: Point) -> Imprint:
    """Where it lies on the other side of a sheet that flips on its long edge."""
    at, *window = (
        (paper.width - x + offset[0], y + offset[1]) for x, y in (front.at, *front.window)
    )
    return Imprint(front.art, at, window, -front.turn)


def _files(
    fonts: Fonts,
    title: str,
    tokens: Sequence[Token],
    art: list[Page],
    paper: Paper,
    bleed_mm: float,
    offset: Point,
) -> Iterator[File]:
    widths = sorted({token.outline.width for token in tokens}, reverse=True)
    sizes = say("Tokens are {widths} mm across.", widths=listed(f"{width:g}" for width in widths))
    note = fonts.body.language(sizes) if len(widths) <= MOST_SIZES else ""
    glue = fonts.body.language(GLUE_BACKS) if any(token.back for token in tokens) else ""
    about = say_n(
        "{n} token on {paper}, to glue to card and cut out.",
        "The {n} tokens that you need on {paper}, to glue to card and cut out. Any spares follow.",
        sum(token.needed for token in tokens),
        paper=paper.label,
    )
    advice = HOW, f"{note} {glue}"
    yield _arrange(tokens, paper, bleed_mm).file(fonts, title, art, advice, about)
    about = say("The same tokens with backs. Print on both sides, flipping on the long edge.")
    both = _arrange(tokens, paper, bleed_mm, offset)
    yield both.file(fonts, title, art, (BOTH_SIDES, note), about)


def _cut_files(tokens: Sequence[Token], paper: Paper, bleed_mm: float) -> Iterator[File]:
    for offset in (None, (0, 0)):
        yield from _arrange(tokens, paper, bleed_mm, offset).for_a_cutter()

"""Sheets of tokens. A token's back is a piece of its own, to glue behind its face."""

from collections.abc import Iterator, Sequence

from tabletop.box.components import Token
from tabletop.errors import Finding
from tabletop.phrases import listed, say, say_n
from tabletop.render.fonts import Fonts
from tabletop.render.impose import Imprint
from tabletop.render.paper import Paper
from tabletop.render.pdf import Page
from tabletop.targets.base.artwork import BLEED_MM, artwork
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import File
from tabletop.targets.base.job import Job
from tabletop.targets.base.order import Order
from tabletop.targets.print.cutting import GAP_MM, Cutout, Cutouts, places
from tabletop.targets.print.measuring import Expected
from tabletop.targets.print.packing import room_on

MOST_SIZES = 4  # More would not fit the heading.


def jobs(order: Order, title: str, tokens: tuple[Token, ...]) -> Iterator[Job]:
    art = artwork(tokens, max(BLEED_MM, order.bleed_mm))
    for paper in order.papers:
        _arrange(tokens, paper, order.bleed_mm)  # Refuses a token that is too large.
        yield Job(_files, (order.look.fonts, title, tokens, art, paper, order.bleed_mm), 0.2)


def check(built: Built, tokens: Sequence[Token], paper: Paper) -> Iterator[Finding]:
    bleed_mm = built.order.bleed_mm
    art = [
        Expected(token.name, token.outline, bleed_mm=max(BLEED_MM, bleed_mm))
        for token in tokens
        for _ in token.faces
    ]
    return _arrange(tokens, paper, bleed_mm).check(built, art)


def _arrange(tokens: Sequence[Token], paper: Paper, bleed_mm: float) -> Cutouts:
    owners = [token for token in tokens for _ in token.faces]
    widest = room_on(paper)[0] - 2 * bleed_mm - GAP_MM
    turns = [90 if token.outline.width > widest else 0 for token in owners]
    outlines = [
        t.outline.turned() if turn else t.outline for t, turn in zip(owners, turns, strict=True)
    ]
    arts = [art for art, token in enumerate(owners) for _ in range(token.count)]
    sheets = places([(owners[art].name, outlines[art]) for art in arts], paper, bleed_mm)

    def cutout(art: int, at: tuple[float, float]) -> Cutout:
        window = outlines[art].grown(bleed_mm).points(*at)
        return Cutout(outlines[art], at, [Imprint(art, at, window, turns[art])])

    laid = [[cutout(arts[n], at) for n, at in sheet] for sheet in sheets]
    return Cutouts("tokens", say("Tokens"), paper, laid)


def _files(
    fonts: Fonts, title: str, tokens: Sequence[Token], art: list[Page], paper: Paper, bleed: float
) -> Iterator[File]:
    how = say("Glue this sheet to card, then cut or punch just inside each dotted line.")
    widths = sorted({token.outline.width for token in tokens}, reverse=True)
    sizes = say("Tokens are {widths} mm across.", widths=listed(f"{width:g}" for width in widths))
    notes = [
        sizes if len(widths) <= MOST_SIZES else "",
        *(token.remark for token in tokens),
        *(say("Glue each back behind its face.") for token in tokens if token.back),
    ]
    total = sum(token.count for token in tokens)
    about = say_n(
        "{n} token on {paper}, to glue to card and cut out.",
        "All {n} tokens on {paper}, to glue to card and cut out.",
        total,
        paper=paper.label,
    )
    advice = how, " ".join(map(fonts.body.language, dict.fromkeys(filter(None, notes))))
    return _arrange(tokens, paper, bleed).files(fonts, title, art, advice, about)

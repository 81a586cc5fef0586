"""Sheets of player aids: two by two, sharing their cuts."""

from collections.abc import Iterator, Sequence

from tabletop.box.components import Aid
from tabletop.errors import Finding
from tabletop.phrases import say
from tabletop.render.drawing import Drawing
from tabletop.render.fonts import Fonts
from tabletop.render.impose import Imprint, Sheet, impose
from tabletop.render.paper import Paper
from tabletop.render.pdf import Page
from tabletop.render.sheet import FOOTER_MM, footer
from tabletop.targets.base.artwork import artwork
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import File
from tabletop.targets.base.job import Job
from tabletop.targets.base.order import Order
from tabletop.targets.print.card_slots import Slot, cut_marks, imprints
from tabletop.targets.print.measuring import Expected, check_sheets
from tabletop.targets.print.parts import CARD, Part

BLEED_MM = 1.0
ABOUT = say("The rules on one card, for each player. Print on card and cut along the marks.")


def jobs(order: Order, title: str, aids: Sequence[Aid]) -> Iterator[Job]:
    for aid in aids:
        yield from (Job(_sheets, (order.look.fonts, aid, artwork([aid]), p)) for p in order.papers)


def check(built: Built, aids: Sequence[Aid], paper: Paper) -> Iterator[Finding]:
    for aid in aids:
        sheets = [_imprints(slots) for slots in _blocks(aid, paper)]
        art = [Expected(aid.name, aid.outline, "player-aid")]
        yield from check_sheets(built, f"{aid.key}-{paper.name}.pdf", sheets, art)


def parts(order: Order, aids: Sequence[Aid], paper: Paper) -> Iterator[Part]:
    for aid in aids:
        yield Part(aid.name, f"{aid.key}-{paper.name}.pdf", CARD, ABOUT, is_optional=True)


def _blocks(aid: Aid, paper: Paper) -> list[list[Slot]]:
    """The slots on each sheet. A spare aid fills the last row."""
    (width, height), x, y = aid.outline.size, paper.width / 2, (paper.height - FOOTER_MM) / 2
    halves = [(across, down) for down in (-0.5, 0.5) for across in (-0.5, 0.5)]
    slots = [
        Slot(x + across * width, y + down * height, width, height, 0) for across, down in halves
    ]
    return [slots[:left] for left in range(aid.count + aid.count % 2, 0, -len(slots))]


def _imprints(slots: Sequence[Slot]) -> list[Imprint]:
    return imprints(slots, [0] * len(slots), BLEED_MM)


def _sheets(fonts: Fonts, aid: Aid, art: list[Page], paper: Paper) -> Iterator[File]:
    foot = tuple(footer(fonts, paper, say("Player aids: cut along the marks")))
    sheets = [
        Sheet(_imprints(slots), Drawing(*paper.size, (cut_marks(slots, BLEED_MM), *foot)))
        for slots in _blocks(aid, paper)
    ]
    yield File.pdf(f"{aid.key}-{paper.name}.pdf", impose(sheets, art, aid.name), ABOUT, paper.size)

"""The `press` target: PDFs for a print shop, with bleed, trim boxes and die lines."""

from collections.abc import Iterator

from tabletop.phrases import say
from tabletop.render.cmyk.profile import Press
from tabletop.render.drawing import Drawing
from tabletop.render.fonts import Fonts
from tabletop.render.impose import Sheet, impose, mark_trim
from tabletop.render.pdf import Page
from tabletop.targets.base.artwork import BLEED_MM, artwork
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import File, preview_of_page
from tabletop.targets.base.job import Job, scratch
from tabletop.targets.base.order import Order
from tabletop.targets.press.die import draw_die, put_in_spot_colour
from tabletop.targets.press.page_check import check_pages
from tabletop.targets.press.pdfx import VERSION, as_pdfx
from tabletop.targets.press.plans import Plan, plans


def jobs(order: Order) -> Iterator[Job]:
    for plan in _plans(order):
        if order.press:  # What converts colours is slow to import, and most builds need none of it.
            from tabletop.targets.press.inked import inked_artwork

            art = inked_artwork(plan.things, order.press)
        else:
            art = artwork(plan.things)
        yield Job(_file, (order.look.fonts, plan, art, order.press))


def checks(built: Built) -> Iterator[Job]:
    for plan in _plans(built.order):
        yield Job(check_pages, (built, plan))
        if press := built.order.press:
            from tabletop.targets.press.ink_check import check_inks

            yield Job(check_inks, (built, plan, press), 1.0)


def _plans(order: Order) -> list[Plan]:
    return [plan for box in order.boxes for plan in plans(box)]


def _file(fonts: Fonts, plan: Plan, art: list[Page], press: Press | None) -> Iterator[File]:
    blank, title = Drawing(*plan.size, ()), fonts.body.language(plan.title)
    sheets = [
        Sheet(imprints, draw_die(fonts, plan.size, die) if die else blank)
        for imprints, die in plan.plates
    ]
    pdf = impose(sheets, art, title)
    for plate, page in zip(plan.plates, pdf.pages, strict=True):
        mark_trim(page, plan.trim, BLEED_MM)
        if plate.die:
            put_in_spot_colour(page)
    if press:
        data = as_pdfx(pdf, title, press)
    else:
        pdf.write(data := scratch())
    about = " ".join(map(fonts.body.language, (plan.about, _colours(press))))
    preview = preview_of_page(data, plan.cover)
    yield File(plan.path, data, about, plan.size, pages=len(sheets), preview=preview)


def _colours(press: Press | None) -> str:
    if not press:
        return say("In RGB.")
    return say(
        "In CMYK, as {standard}, with at most {limit}% of ink.",
        standard=VERSION,
        limit=f"{press.ink_limit:g}",
    )

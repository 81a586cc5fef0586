"""The `press` target: PDFs for a print shop, with bleed, trim boxes and die lines."""

from collections.abc import Iterator

from tabletop.render.drawing import Drawing
from tabletop.render.fonts import Fonts
from tabletop.render.impose import Sheet, impose, mark_trim
from tabletop.render.pdf import Page
from tabletop.targets.base.artwork import BLEED_MM, artwork
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import File
from tabletop.targets.base.job import Job
from tabletop.targets.base.order import Order
from tabletop.targets.press.die import draw_die, put_in_spot_colour
from tabletop.targets.press.page_check import check_pages
from tabletop.targets.press.plans import Plan, plans


def jobs(order: Order) -> Iterator[Job]:
    for plan in _plans(order):
        yield Job(_file, (order.look.fonts, plan, artwork(plan.things)))


def checks(built: Built) -> Iterator[Job]:
    for plan in _plans(built.order):
        yield Job(check_pages, (built, plan))


def _plans(order: Order) -> list[Plan]:
    return [plan for box in order.boxes for plan in plans(box)]


def _file(fonts: Fonts, plan: Plan, art: list[Page]) -> Iterator[File]:
    blank = Drawing(*plan.size, ())
    sheets = [
        Sheet(imprints, draw_die(fonts, plan.size, die) if die else blank)
        for imprints, die in plan.plates
    ]
    pdf = impose(sheets, art, fonts.body.language(plan.title))
    for plate, page in zip(plan.plates, pdf.pages, strict=True):
        mark_trim(page, plan.trim, BLEED_MM)
        if plate.die:
            put_in_spot_colour(page)
    yield File.pdf(plan.path, pdf, plan.about, plan.size, plan.cover)

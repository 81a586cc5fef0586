"""Whether a print shop's PDF has the pages of its plan, each with its boxes."""

from collections.abc import Iterator, Sequence
from typing import Any

from pypdf import PdfReader

from tabletop.errors import Finding
from tabletop.render.impose import Imprint, imprints_in
from tabletop.render.paths import Rect, Size, bounds
from tabletop.render.pdf import POINTS_PER_MM
from tabletop.targets.base.artwork import BLEED_MM
from tabletop.targets.base.built import Built, same_size
from tabletop.targets.press.die import SPOT
from tabletop.targets.press.plans import Plan

Fault = tuple[str, str]  # A finding's code, and the problem.


def check_pages(built: Built, plan: Plan) -> Iterator[Finding]:
    return first_of_each(built, plan, _faults(built, plan))


def first_of_each(built: Built, plan: Plan, faults: Iterator[Fault]) -> Iterator[Finding]:
    """One finding for each code, since a fault is apt to be on every page."""
    problems: dict[str, list[str]] = {}
    for code, problem in dict.fromkeys(faults):
        problems.setdefault(code, []).append(problem)
    for code, (first, *more) in problems.items():
        yield built.finding(code, plan.path, f"{first}, and {len(more)} more" if more else first)


def _faults(built: Built, plan: Plan) -> Iterator[Fault]:
    path = built.folder / plan.path
    laid, sizes = imprints_in(path), _art_sizes(plan)
    if len(laid) != len(plan.plates):
        yield "page-count", f"has {len(laid)} pages, and a set needs {len(plan.plates)}"
        return
    with path.open("rb") as file:
        pages = zip(PdfReader(file).pages, plan.plates, laid, strict=True)
        for number, (page, plate, found) in enumerate(pages, 1):
            for name, wanted in ("TrimBox", plan.trim), ("BleedBox", (0, 0, *plan.size)):
                if f"/{name}" not in page or not same_size(_in_mm(page[f"/{name}"]), wanted):
                    yield "page-box", f"page {number} has no {name}, or one in the wrong place"
            wanted_art = [(imprint, sizes[imprint.art]) for imprint in plate.imprints]
            if len(found) != len(wanted_art) or not same_size(*map(_measures, (found, wanted_art))):
                yield "piece-count", f"page {number} has the wrong art, or has it out of place"
            if plate.die and _spot_cuts(page) != plate.die.count("Z"):
                yield "die-line", f"page {number} does not cut each piece once, in {SPOT[1:]}"


def _art_sizes(plan: Plan) -> list[Size]:
    sizes = (thing.outline.size for thing in plan.things for _ in thing.faces)
    return [(width + 2 * BLEED_MM, height + 2 * BLEED_MM) for width, height in sizes]


def _in_mm(box: Any) -> Rect:
    left, bottom, right, top = (side / POINTS_PER_MM for side in box)
    return left, bottom, right - left, top - bottom


def _measures(laid: Sequence[tuple[Imprint, Size]]) -> list[float]:
    return [
        measure
        for (art, at, window, turn), size in laid
        for measure in (art, turn, *at, *size, *bounds((x, y, 0, 0) for x, y in window))
    ]


def _spot_cuts(page: Any) -> int:
    """How many outlines the page strokes in the die's colour."""
    spaces = page["/Resources"].get("/ColorSpace", {})
    cuts, outlines, is_spot = 0, 0, False
    for operands, operator in page.get_contents().operations:
        match operator:
            case b"CS":
                is_spot = operands[0] in spaces and spaces[operands[0]][:2] == ["/Separation", SPOT]
            case b"K" | b"RG" | b"G":
                is_spot = False
            case b"m":
                outlines += 1
            case b"S" | b"s" | b"n":
                cuts += outlines if is_spot and operator != b"n" else 0
                outlines = 0
    return cuts

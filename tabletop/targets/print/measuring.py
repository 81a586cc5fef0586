"""Whether a finished PDF has each piece of artwork where it belongs, at true size."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from tabletop.errors import Finding
from tabletop.render.colour import WHITE
from tabletop.render.impose import Imprint, imprints_in
from tabletop.render.outline import Outline
from tabletop.render.paper import CLEAR_MM
from tabletop.render.paths import Rect, bounds
from tabletop.render.pixels import page_image, page_sizes, pixels
from tabletop.targets.base.artwork import BLEED_MM
from tabletop.targets.base.built import Built, same_size
from tabletop.targets.base.document_check import has_ruler

MARGIN_PX = 25  # Across the clear margin, when looking for ink in it.


class Expected(NamedTuple):
    """What a page of artwork shows, and the code of the finding if it is out of place."""

    name: str
    outline: Outline
    code: str = "piece-count"
    bleed_mm: float = BLEED_MM


def check_sheets(
    built: Built, path: str, sheets: Sequence[Sequence[Imprint]], art: Sequence[Expected]
) -> Iterator[Finding]:
    faults: dict[str, list[str]] = {}
    pages = zip_longest(sheets, imprints_in(built.folder / path), fillvalue=())
    for number, (wanted, found) in enumerate(pages, 1):
        if len(found) > len(wanted):
            fault = f"page {number} has {len(found)} pieces, not {len(wanted)}"
            faults.setdefault("piece-count", []).append(fault)
        for n, imprint in enumerate(wanted):
            name, outline, code, bleed_mm = art[imprint.art]
            true = (*_measures(imprint), *(side + 2 * bleed_mm for side in outline.size))
            if n >= len(found) or not same_size((*_measures(found[n][0]), *found[n][1]), true):
                fault = f"{name} on page {number} is missing, out of place or not at true size"
                faults.setdefault(code, []).append(fault)
    if not has_ruler(built.folder / path):
        faults["ruler"] = ["has no ruler to check its scale with"]
    for code, (first, *more) in faults.items():
        yield built.finding(code, path, f"{first}, and {len(more)} more" if more else first)


def check_margins(built: Built, path: str) -> Iterator[Finding]:
    pdf = built.folder / path
    for page, size in enumerate(page_sizes(pdf)):
        picture = page_image(pdf, page, pixels(size, MARGIN_PX / CLEAR_MM))
        inside = (MARGIN_PX, MARGIN_PX, picture.width - MARGIN_PX, picture.height - MARGIN_PX)
        picture.paste(WHITE, inside)
        if picture.convert("L").getextrema() != (255, 255):
            problem = f"page {page + 1} has ink within {CLEAR_MM:g} mm of the edge"
            yield built.finding("margin", path, problem)


def _measures(imprint: Imprint) -> tuple[float, ...]:
    window: Rect = bounds((x, y, 0, 0) for x, y in imprint.window)
    return (imprint.art, imprint.turn % 360, *imprint.at, *window)

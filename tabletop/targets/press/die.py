"""A die line: a page of its own, all in a spot colour, so that it reaches no printing plate."""

import re
from typing import Any

from pypdf import PageObject

from tabletop.phrases import say
from tabletop.render.colour import BLACK
from tabletop.render.drawing import Drawing, stroke
from tabletop.render.fonts import Fonts
from tabletop.render.paths import Size
from tabletop.render.pdf_objects import as_pdf
from tabletop.targets.base.artwork import BLEED_MM

SPOT = "/CutContour"  # The name that cutters' software looks for.
LINE_MM = 0.1

_MAGENTA = {"/FunctionType": 2, "/Domain": [0, 1], "/C0": [0] * 4, "/C1": [0, 1, 0, 0], "/N": 1}
_COLOUR = re.compile(rb"/\w+ (cs|CS)[ \d.]+(scn|SCN)")


def draw_die(fonts: Fonts, size: Size, path: str) -> Drawing:
    """Its label lies in the bleed, where no piece can be."""
    words = fonts.body.language(say("Die line: do not print"))
    label = fonts.bold.line(words, size[0] / 2, BLEED_MM / 2, 2.6, BLACK, within=size[0])
    return Drawing(*size, (stroke(path, BLACK, LINE_MM), label))


def put_in_spot_colour(page: PageObject) -> None:
    content: Any = page.get_contents()
    content.set_data(_COLOUR.sub(rb"/Die \1 1 \2", content.get_data()))
    page.replace_contents(content.flate_encode())
    resources: Any = page["/Resources"]
    spot = ["/Separation", SPOT, "/DeviceCMYK", _MAGENTA]
    page.update(as_pdf({"/Resources": {**resources, "/ColorSpace": {"/Die": spot}}}))

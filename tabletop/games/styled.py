"""Typst documents in the look of `style.typ`, on any of our papers."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tabletop.kit import Kit
from tabletop.render.colour import BLACK, WHITE, Colour, contrast, mix
from tabletop.render.drawing import Drawing
from tabletop.render.paper import PAPERS, Paper
from tabletop.render.pdf import typeset

TEXT_WIDTH_MM = 186.0  # The same on A4 and Letter, so that their lines break alike.
SHARED = ("style.typ", "fitting.typ")
LEGIBLE = 4.5  # WCAG's contrast for small text.


def typeset_styled(
    template: Path,
    kit: Kit,
    paper: Paper,
    title: str,
    data: Mapping[str, Any],
    pictures: Mapping[str, Drawing | bytes],
) -> bytes:
    """The PDF of a template that imports `style.typ`. `title` also runs along each page's foot."""
    theme = kit.theme
    zoom = min(paper.width / PAPERS["a4"].width, paper.height / PAPERS["letter"].height)
    look = {
        "width": paper.width,
        "height": paper.height,
        "zoom": zoom,
        "side": (paper.width - TEXT_WIDTH_MM * zoom) / 2,
        "ink": _on_white(theme.ink),
        "gold": _on_white(theme.metal),
        "grey": _on_white(mix(WHITE, theme.ink, 0.68)),
        "hairline": mix(WHITE, theme.metal, 0.8),
        "wash": WHITE if theme.line_art else mix(WHITE, theme.metal, 0.16),
    }
    values = {**data, "title": title, "look": look}
    style = {name: Path(__file__).with_name(name).read_bytes() for name in SHARED}
    return typeset(template, values, {**pictures, **style}, kit.fonts)


def _on_white(colour: Colour) -> Colour:
    """The colour, darkened only as far as it takes to read on white."""
    shades = (mix(colour, BLACK, step / 20) for step in range(21))
    return next(shade for shade in shades if contrast(shade, WHITE) >= LEGIBLE)

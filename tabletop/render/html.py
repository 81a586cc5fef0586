"""Offline web pages from Jinja templates, in which every value is escaped.

Any template may extend `page.html`, which lies here, or another by its path in the package.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from tabletop.render.drawing import Drawing
from tabletop.render.fonts import Fonts
from tabletop.render.svg import data_url, to_svg
from tabletop.render.typeface import Typeface

if TYPE_CHECKING:
    from jinja2 import Environment

MOST_EXTRA_BYTES = 2_000_000  # Larger fonts are for Chinese or emoji, and every browser has those.

_HERE = Path(__file__).parent


def render_page(template: Path, /, **values: Any) -> str:
    """A page. `{{ drawing|svg }}` draws in place; `{{ data|data_url("image/png") }}` embeds."""
    return _environment(template.parent).get_template(template.name).render(values)


def prepare_page(template: Path) -> None:
    """Compile a template ahead of time, which takes longer than filling it in."""
    for name in (template.name, "page.html"):
        _environment(template.parent).get_template(name)


def inline_svg(drawing: Drawing) -> Markup:
    """A drawing as markup, which is safe because the SVG writer escapes all text."""
    return Markup(to_svg(drawing))


def _font_faces(fonts: Fonts) -> Iterator[tuple[str, Typeface, int]]:
    """Each CSS family with its file and weight. An extra font serves every style."""
    styles = ("Title", fonts.title, 400), ("Heading", fonts.heading, 400), ("Body", fonts.body, 400)
    for family, font, weight in (*styles, ("Body", fonts.bold, 700)):
        face = font.uniform("" if font.language.is_english else font.language.name).faces[0]
        if not face.is_extra:
            yield family, face, weight
    for n, face in enumerate(_extras(fonts)):
        yield f"Extra{n}", face, face.weight or 400


def _fonts_behind(fonts: Fonts) -> str:
    return "".join(f"Extra{n}, " for n in range(len(_extras(fonts))))


def _extras(fonts: Fonts) -> list[Typeface]:
    return [f for f in fonts.faces if f.is_extra and f.path.stat().st_size <= MOST_EXTRA_BYTES]


@cache
def _environment(folder: Path) -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined  # It is slow to import.

    environment = Environment(
        loader=FileSystemLoader([folder, _HERE, _HERE.parent]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(svg=inline_svg, data_url=data_url)
    environment.filters.update(font_faces=_font_faces, fonts_behind=_fonts_behind)
    return environment

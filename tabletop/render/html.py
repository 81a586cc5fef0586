"""Offline web pages from Jinja templates, in which every value is escaped.

Any template may extend `page.html`, which lies here, or another by its path in the package.
"""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from tabletop.render.drawing import Drawing
from tabletop.render.svg import data_url, to_svg

_HERE = Path(__file__).parent


def render_page(template: Path, /, **values: Any) -> str:
    """A page. `{{ drawing|svg }}` draws in place; `{{ data|data_url("image/png") }}` embeds."""
    return _environment(template.parent).get_template(template.name).render(values)


def inline_svg(drawing: Drawing) -> Markup:
    """A drawing as markup, which is safe because the SVG writer escapes all text."""
    return Markup(to_svg(drawing))


@cache
def _environment(folder: Path) -> Environment:
    environment = Environment(
        loader=FileSystemLoader([folder, _HERE, _HERE.parent]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(svg=inline_svg, data_url=data_url)
    return environment

"""The words inside a module."""

from collections.abc import Iterable
from html import escape

from tabletop.box import Section


def as_html(sections: Iterable[Section]) -> str:
    """Markup in plain ASCII, which every platform decodes alike."""
    parts = (
        f"<h3>{escape(title)}</h3>" + "".join(f"<p>{escape(text)}</p>" for text in paragraphs)
        for title, paragraphs in sections
    )
    # VirtualTabletop would take "${...}" for a property.
    return "".join(parts).replace("$", "&#36;").encode("ascii", "xmlcharrefreplace").decode()

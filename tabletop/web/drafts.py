"""Layouts in the making. Each is a plain board file in the data folder."""

from functools import lru_cache
from pathlib import Path

from tabletop.documents import Json, format_json, parse_json
from tabletop.errors import Finding
from tabletop.files import read_text, write_whole
from tabletop.phrases import say
from tabletop.wars import Layout
from tabletop.wars.verifier import check_playable, verify_layout
from tabletop.web.boards import offered
from tabletop.web.pictures import unprintable
from tabletop.web.saves import new_id, shelf
from tabletop.web.site import site


def path_of(draft: str) -> Path:
    return site().data / "drafts" / f"board-{draft}.json"


def load(draft: str) -> Layout:
    """A draft with no file is the standard board."""
    path = path_of(draft)
    return drawable(_parsed(read_text(path), str(path))) if path.exists() else Layout.load()


def save(draft: str, layout: Layout) -> None:
    """Only what can be read back and drawn is written."""
    text, path = format_json(layout.to_json()), path_of(draft)
    drawable(_parsed(text, "the layout"))
    write_whole(path, text)


def add(layout: Layout) -> str:
    """Save a layout as a new draft, and give its id."""
    save(draft := new_id(), layout)
    return draft


def listing() -> list[Json]:
    """The drafts, newest first."""

    def describe(draft: str) -> Json:
        layout = load(draft)
        about = say("radius {radius}", radius=layout.radius)
        return {**offered(layout), "about": about}

    return shelf(path_of, describe)


def from_file(text: str, name: str) -> Layout:
    """The layout in a file that a person chose. Its name is only for errors."""
    return drawable(Layout.from_json(parse_json(text, name), name))


def drawable(layout: Layout) -> Layout:
    for family in layout.families:
        site().kit.livery(family)
    return layout


def findings(layout: Layout) -> list[Finding]:
    """The verifier's, after what would stop a build from lettering the board."""
    fault = unprintable(layout.name)
    return [*([Finding("title", fault)] if fault else []), *verify_layout(layout)]


def playable(layout: Layout) -> Layout:
    check_playable(layout)
    return layout


@lru_cache
def _parsed(text: str, source: str) -> Layout:
    return Layout.from_json(parse_json(text, source), source)

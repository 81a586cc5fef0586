"""`index.html`, which tells a newcomer what to print and what to upload."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from tabletop.export.edition import Edition
from tabletop.export.file import File
from tabletop.export.manifest import Entry
from tabletop.export.targets import TARGETS
from tabletop.export.templates import TEMPLATES
from tabletop.render.html import render_page
from tabletop.render.paper import PAPERS, Paper

_SHOWN_AS_THEY_ARE = (".png", ".jpg", ".svg")


def gallery(edition: Edition, entries: Sequence[Entry]) -> File:
    sections = [
        (target, folders)
        for target in TARGETS.values()
        if (folders := _by_folder([e for e in entries if e.path.startswith(f"{target.name}/")]))
    ]
    page = render_page(
        TEMPLATES / "gallery.html",
        kit=edition.kit,
        name=edition.layout.name,
        papers=list(dict.fromkeys(filter(None, map(_paper_of, entries)))),
        sections=sections,
        paths={entry.path: entry for entry in entries},
        picture_of=_picture_of,
        paper_of=_paper_of,
    )
    return File("index.html", page.encode(), "The gallery: what to print and what to upload.")


def _by_folder(entries: Sequence[Entry]) -> dict[str, list[Entry]]:
    """A target's own files first, and then each folder's."""
    folders: dict[str, list[Entry]] = {}
    for entry in sorted(entries, key=lambda entry: entry.path.count("/")):
        folders.setdefault(str(PurePosixPath(entry.path).parent), []).append(entry)
    return folders


def _paper_of(entry: Entry) -> Paper | None:
    words = PurePosixPath(entry.path).stem.split("-") if entry.path.startswith("print/") else []
    return next((PAPERS[word] for word in words if word in PAPERS), None)


def _picture_of(entry: Entry) -> str | None:
    return entry.preview or (entry.path if entry.path.endswith(_SHOWN_AS_THEY_ARE) else None)

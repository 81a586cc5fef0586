"""`index.html`, which tells a newcomer what to print and what to upload."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from markupsafe import Markup

from tabletop.box import Box
from tabletop.box.components import Board, Deck, Document, Standee, Token
from tabletop.language.markup import speaking
from tabletop.phrases import listed, say
from tabletop.render.html import prepare_page, render_page
from tabletop.render.paper import PAPERS, Paper
from tabletop.targets import TARGETS
from tabletop.targets.base.file import Entry, File
from tabletop.targets.base.order import Order

_SHOWN_AS_THEY_ARE = (".png", ".jpg", ".svg")
_TEMPLATE = Path(__file__).with_suffix(".html")


def prepare_gallery() -> None:
    """The part of the work that need not wait for the files."""
    prepare_page(_TEMPLATE)


def gallery(order: Order, entries: Sequence[Entry], notes: Sequence[tuple[str, str]]) -> File:
    language = order.look.language
    sections = [
        (target, folders)
        for target in TARGETS.values()
        if (folders := _by_folder([e for e in entries if e.path.startswith(f"{target.name}/")]))
    ]
    page = render_page(
        _TEMPLATE,
        look=order.look,
        boxes=order.boxes,
        to_print=_to_print,
        notes=notes,
        papers=list(dict.fromkeys(filter(None, map(_paper_of, entries)))),
        sections=sections,
        paths={entry.path: entry for entry in entries},
        picture_of=_picture_of,
        paper_of=_paper_of,
        size_of=_size_of,
        either=lambda links: Markup(language(listed(links, "or"))),
        **speaking(language),
    )
    return File("index.html", page.encode(), say("The gallery: what to print and what to upload."))


def _to_print(box: Box) -> dict[str, str]:
    """The stems of the files that a game needs on paper, and a name for each."""
    stems = {board.key: board.name for board in box.every(Board)}
    loose = (Token, "tokens", say("Tokens")), (Standee, "standees", say("Standees"))
    for sort, stem, name in loose:
        if sort in map(type, box.contents):
            stems[stem] = name
    stems |= {deck.key: deck.name for deck in box.every(Deck)}
    return stems | {document.key: document.name for document in box.every(Document)}


def _by_folder(entries: Sequence[Entry]) -> dict[str, list[Entry]]:
    """A target's own files first, and then each folder's."""
    folders: dict[str, list[Entry]] = {}
    for entry in sorted(entries, key=lambda entry: entry.path.count("/")):
        folders.setdefault(str(PurePosixPath(entry.path).parent), []).append(entry)
    return folders


def _paper_of(entry: Entry) -> Paper | None:
    words = PurePosixPath(entry.path).stem.split("-") if entry.path.startswith("print/") else []
    return next((PAPERS[word] for word in words if word in PAPERS), None)


def _size_of(entry: Entry) -> str:
    if entry.bytes < 1_000_000:
        return say("{size} kB", size=f"{entry.bytes / 1000:.1f}")
    return say("{size} MB", size=f"{entry.bytes / 1_000_000:.1f}")


def _picture_of(entry: Entry) -> str | None:
    return entry.preview or (entry.path if entry.path.endswith(_SHOWN_AS_THEY_ARE) else None)

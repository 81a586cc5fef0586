"""`index.html`, which leads with the few files that most people want, and folds the rest away."""

from collections.abc import Container, Iterable, Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tabletop.language.markup import speaking
from tabletop.phrases import say
from tabletop.render.html import prepare_page, render_page
from tabletop.render.paper import PAPERS, Paper
from tabletop.targets import AT_HOME, PURPOSES, TARGETS, Target
from tabletop.targets.base.built import same_size
from tabletop.targets.base.file import FULL_LOOK, LOW_INK, LOW_INK_LOOK, Entry, File
from tabletop.targets.base.order import Order

MOST_LEADS = 6

Notes = Sequence[tuple[str, str]]  # A target, and something that it left out.

_SHOWN_AS_THEY_ARE = (".png", ".jpg", ".svg")
_TEMPLATE = Path(__file__).with_suffix(".html")


class Shelf(NamedTuple):
    """One target's files, and a sentence for each thing that it left out."""

    target: Target
    entries: Sequence[Entry]
    notes: Sequence[str]
    is_stale: bool  # It was kept from a build of another game or edition.

    @property
    def is_first(self) -> bool:
        return self.target.is_first and not self.is_stale

    @property
    def leads(self) -> list[Entry]:
        """The first few for each paper."""
        by_paper: dict[Paper | None, list[Entry]] = {}
        for entry in (entry for entry in self.entries if entry.lead):
            by_paper.setdefault(_paper_of(entry), []).append(entry)
        return [entry for some in by_paper.values() for entry in some[:MOST_LEADS]]

    @property
    def photographs(self) -> list[Entry]:
        paths = {entry.path: entry for entry in self.entries if not self.is_stale}
        wanted = (f"{self.target.name}/{name}" for name in self.target.photographs)
        return [paths[path] for path in wanted if path in paths]

    @property
    def folders(self) -> dict[str, list[Entry]]:
        """Its own files first, and then each folder's."""
        folders: dict[str, list[Entry]] = {}
        for entry in sorted(self.entries, key=lambda entry: entry.path.count("/")):
            folders.setdefault(str(PurePosixPath(entry.path).parent), []).append(entry)
        return folders


class Pick(NamedTuple):
    """One thing to print, on one paper: in the build's own look, the low-ink look, or both."""

    full: Entry | None
    light: Entry | None


def prepare_gallery() -> None:
    """The part of the work that need not wait for the files."""
    prepare_page(_TEMPLATE)


def gallery(order: Order, entries: Sequence[Entry], notes: Notes, stale: Container[str]) -> File:
    shelves = list(_shelves(entries, notes, stale))
    page = render_page(
        _TEMPLATE,
        look=order.look,
        boxes=order.boxes,
        photographs=[entry for each in shelves for entry in each.photographs],
        picks=_picks(entry for each in shelves if each.is_first for entry in each.leads),
        purposes={
            purpose: some
            for purpose in PURPOSES
            if (some := [each for each in shelves if each.target.purpose == purpose])
        },
        at_home=AT_HOME,
        looks={"full": FULL_LOOK, "light": LOW_INK_LOOK},
        papers=list(dict.fromkeys(filter(None, map(_paper_of, entries)))),
        picture_of=_picture_of,
        paper_of=_paper_of,
        size_of=_size_of,
        **speaking(order.look.language),
    )
    return File("index.html", page.encode(), say("The gallery: what to print and what to upload."))


def _shelves(entries: Sequence[Entry], notes: Notes, stale: Container[str]) -> Iterator[Shelf]:
    for name, target in TARGETS.items():
        inside = [entry for entry in entries if entry.path.startswith(f"{name}/")]
        left_out = [note for whose, note in notes if whose == name]
        if inside or left_out:
            yield Shelf(target, inside, left_out, name in stale)


def _picks(leads: Iterable[Entry]) -> list[Pick]:
    """A file and its low-ink twin have one name and one lead. Sheets come before any zip."""
    pairs: dict[tuple[str, str | None], dict[bool, Entry]] = {}
    for entry in sorted(leads, key=lambda entry: not entry.pages):
        path = PurePosixPath(entry.path)
        pairs.setdefault((path.name, entry.lead), {})[path.parent.name == LOW_INK] = entry
    return [Pick(pair.get(False), pair.get(True)) for pair in pairs.values()]


def _paper_of(entry: Entry) -> Paper | None:
    """The paper that it is both named for and sized for."""
    named = (PAPERS[word] for word in PurePosixPath(entry.path).stem.split("-") if word in PAPERS)
    return next((p for p in named if entry.mm and same_size(sorted(entry.mm), p.size)), None)


def _size_of(entry: Entry) -> str:
    if entry.bytes < 1_000_000:
        return say("{size} kB", size=f"{entry.bytes / 1000:.1f}")
    return say("{size} MB", size=f"{entry.bytes / 1_000_000:.1f}")


def _picture_of(entry: Entry) -> str | None:
    return entry.preview or (entry.path if entry.path.endswith(_SHOWN_AS_THEY_ARE) else None)

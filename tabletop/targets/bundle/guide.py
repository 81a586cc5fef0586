"""The page that opens the zip: which folder to take, and what each file in it is."""

from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tabletop.box import Box
from tabletop.documents import Json
from tabletop.phrases import say, say_n
from tabletop.render.look import Look
from tabletop.render.paper import Paper
from tabletop.render.sheet import TRUE_SIZE
from tabletop.targets.base.file import FULL_LOOK, LOW_INK, LOW_INK_LOOK, File, preview_of_page
from tabletop.targets.base.job import Job, scratch
from tabletop.targets.base.order import Order
from tabletop.targets.boxes import table_photo
from tabletop.targets.boxes.labels import can_print, shortened
from tabletop.targets.bundle.contents import (
    GUIDE,
    Item,
    boxes_folder,
    credit_of,
    game_folder,
    look_folder,
)
from tabletop.targets.print.opening import Ink, inks_of, percent, typeset_in_frame

MOST_ROWS = 6  # Of one game's files, and of the names in one row.
WORDS = {
    "kicker": say("Print and play"),
    "choose": say("Choose a folder"),
    "print": say("Print, cut and play"),
    "scale": TRUE_SIZE,
}

Rows = tuple[tuple[str, str], ...]  # A file or a folder, and what it holds.


class Column(NamedTuple):
    name: str
    folder: str
    summary: str
    rows: Rows


class Folders(NamedTuple):
    """One look's, by the labels of their papers."""

    name: str
    by_paper: Rows


class Plan(NamedTuple):
    title: str
    credit: str
    looks: tuple[Folders, ...]  # The lightest first.
    games: tuple[Column, ...]
    boxes: Rows


def guide(order: Order, items: Sequence[Item]) -> Job:
    """The job whose result is its `File`. It is on the first paper, and names that one's files."""
    first, paper = order.boxes[0], order.papers[0]
    shown = [i for i in items if i.paper == paper and not i.source.startswith(f"{LOW_INK}/")]
    folded = [item.part.name for item in shown if item.part and not item.box]
    plan = Plan(
        first.name,
        shortened(credit_of(order)),
        tuple(_folders(order)),
        tuple(_column(order, box, [i for i in shown if i.box is box]) for box in order.boxes),
        ((f"{boxes_folder(order)}/", _names(order, folded)),) if folded else (),
    )
    return Job(_page, (order.look, paper, plan, table_photo(first), inks_of(order, first)), 0.2)


def omissions(order: Order) -> Iterator[str]:
    for box in order.boxes:
        for text in (box.name, box.summary, box.credit, *(each.name for each in box.contents)):
            if not can_print(text, order.look):
                yield say(
                    "Left off the guide: “{words}”. Add a font that has all of its letters.",
                    words=shortened(text, 40),
                )


def _folders(order: Order) -> Iterator[Folders]:
    looks = {True: LOW_INK_LOOK, False: FULL_LOOK} if order.in_low_ink else {False: ""}
    for is_light, name in looks.items():
        rows = ((p.label, f"{look_folder(order, p, is_light=is_light)}/") for p in order.papers)
        yield Folders(name, tuple(rows))


def _column(order: Order, box: Box, items: Sequence[Item]) -> Column:
    files = [(PurePosixPath(item.path), item.part) for item in items if item.part]
    rows = [(path.name, part.how) for path, part in files if not part.is_optional]
    if (more := len(rows) - MOST_ROWS) > 1:
        rows[MOST_ROWS:] = [("…", say_n("And {n} more file.", "And {n} more files.", more))]
    if optional := {part.name: path.parent.name for path, part in files if part.is_optional}:
        rows.append((f"{next(iter(optional.values()))}/", _names(order, list(optional))))
    folder = game_folder(order, box)
    return Column(box.name, folder and f"{folder}/", shortened(box.summary), tuple(rows))


def _names(order: Order, names: Sequence[str]) -> str:
    distinct = list(dict.fromkeys(map(order.look.language, names)))
    if len(distinct) > MOST_ROWS:
        distinct[MOST_ROWS - 1 :] = ["…"]
    return " · ".join(distinct)


def _page(look: Look, paper: Paper, plan: Plan, photo: Path, inks: Sequence[Ink]) -> File:
    def said(words: str) -> str:
        return text if can_print(text := look.language(words), look) else ""

    def table(rows: Rows) -> list[list[str]]:
        return [[said(words) for words in row] for row in rows]

    lightest_first = inks[::-1] if len(inks) > 1 else []  # One figure compares with nothing.
    data: Json = {
        "title": said(plan.title),
        "credit": said(plan.credit),
        "words": {key: said(words) for key, words in WORDS.items()},
        "advice": said(_advice(plan)),
        "looks": [{"name": said(name), "folders": table(rows)} for name, rows in plan.looks],
        "inks": [{"share": ink.coverage, "figure": said(percent(ink))} for ink in lightest_first],
        "games": [
            {"name": said(n), "folder": said(f), "summary": said(s), "rows": table(rows)}
            for n, f, s, rows in plan.games
        ],
        "boxes": table(plan.boxes),
    }
    pictures = {f"ink-{n}.jpg": ink.picture for n, ink in enumerate(lightest_first)}
    pictures["table.jpg"] = photo.read_bytes()
    pdf = scratch(typeset_in_frame(Path(__file__).with_suffix(".typ"), look, paper, data, pictures))
    return File(GUIDE, pdf, "", preview=preview_of_page(pdf, 0))


def _advice(plan: Plan) -> str:
    if len(plan.looks) == 1:
        return say("You need only the one for your paper.")
    return say(
        "You need only one. The low-ink look is the same game, drawn in lines on white: "
        "take it for a home printer. The figures say how much of the board is ink."
    )

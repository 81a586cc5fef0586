"""The `bundle` target: one zip of what a player prints, gathered from `print` and `boxes`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tabletop.phrases import listed, say
from tabletop.render.look import Look
from tabletop.render.paper import Paper
from tabletop.targets import boxes
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import LOW_INK, File
from tabletop.targets.base.job import Job, joined
from tabletop.targets.base.order import Order
from tabletop.targets.bundle.check import check
from tabletop.targets.bundle.contents import CREDIT, GUIDE, Item, contents, credit_of
from tabletop.targets.bundle.guide import guide, omissions
from tabletop.targets.online.archive import zipped
from tabletop.targets.print.parts import BUNDLE
from tabletop.targets.print.sets import Leads, leading, sets_of


def jobs(order: Order) -> Iterator[Job | str]:
    if any(order.back_offset_mm):  # It suits the maker's printer, and nobody else's.
        order = replace(order, back_offset_mm=(0.0, 0.0))
    sets, twins, folded = sets_of(order), sets_of(_in_low_ink(order)), boxes.to_fold(order)
    items = contents(order, [sheet for sheets in folded.values() for sheet in sheets])
    full = joined([*(job for each in sets for job in each.sheets), *folded])
    light = joined(job for each in twins for job in each.sheets)
    about = _about(order.papers, has_twins=bool(twins))
    yield Job(_archive, (items, about, credit_of(order), guide(order, items), full, light))
    yield Job(_loose, (tuple(lead for each in twins for lead in each.leads), light), 0)
    yield from omissions(order)


def checks(built: Built) -> Iterator[Job]:
    yield Job(check, (built,), 0.3)


def _in_low_ink(order: Order) -> Order:
    look = order.look
    plain = Look(replace(look.theme, line_art=True), look.fonts, look.language)
    return replace(order, boxes=tuple(order.in_low_ink.values()), look=plain)


def _about(papers: Sequence[Paper], *, has_twins: bool) -> str:
    labels = listed(paper.label for paper in papers)
    if has_twins:
        return say(
            "All that a player prints, on {papers} and in both looks, with a one-page guide.",
            papers=labels,
        )
    return say("All that a player prints, on {papers}, with a one-page guide.", papers=labels)


def _archive(
    items: Sequence[Item],
    about: str,
    credit: str,
    start: File,
    full: Sequence[File],
    light: Sequence[File],
) -> Iterator[File]:
    """Each entry's comment is its source, by which `verify` knows it in any language."""
    sources: dict[str, str | bytes | Path] = {GUIDE: start.data, CREDIT: credit}
    sources |= {file.path: file.data for file in full}
    sources |= {f"{LOW_INK}/{file.path}": file.data for file in light}
    archive = zipped(
        {item.path: sources[item.source] for item in items},
        {item.path: item.source for item in items},
    )
    yield File(BUNDLE, archive, about, preview=start.preview, lead=say("To hand on"))


def _loose(leads: Leads, light: Sequence[File]) -> Iterator[File]:
    """The few that most people want, where the gallery can offer them with no unpacking."""
    return (replace(f, path=f"{LOW_INK}/{f.path}") for f in leading(leads, light) if f.lead)

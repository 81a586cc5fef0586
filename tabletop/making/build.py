"""A build: run the targets' jobs, list what they made, and put it in place."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tabletop.documents import Json
from tabletop.errors import InputError
from tabletop.making.gallery import gallery, prepare_gallery
from tabletop.making.install import install, staging
from tabletop.making.leftovers import differences
from tabletop.making.manifest import MANIFEST, Manifest
from tabletop.making.origins import all_at_once
from tabletop.making.staged import Staged, run_and_stage, stage
from tabletop.making.workers import Progress, run_all
from tabletop.targets import Target
from tabletop.targets.base.file import Entry
from tabletop.targets.base.job import Job
from tabletop.targets.base.order import Order


class Made(NamedTuple):
    files: list[Path]
    notes: list[str]  # What a target left out, and why.
    set_aside: list[Path]  # Files of ours that someone had edited, under their new names.
    recipes: Mapping[str, Json]  # Of every target now in the folder.


def make(
    order: Order,
    targets: Sequence[Target],
    recipe: Json,
    progress: Progress | None,
    sources: Sequence[Path] = (),
) -> Made:
    """Make these targets in `order.out`. Other targets that are there stay as they are.

    `sources` are the board or game file, to be named if their text does not fit.
    """
    planned = [(target.name, each) for target in targets for each in target.module.jobs(order)]
    left_out = [(name, note) for name, note in planned if isinstance(note, str)]
    notes, language = [f"{name}: {note}" for name, note in left_out], order.look.language
    recipes = {target.name: recipe for target in targets}
    with staging(order.out) as folder:
        previous = _previous(order.out)
        jobs = [
            Job(run_and_stage, (folder, language, name, job.run, *job.arguments), job.seconds)
            for name, job in planned
            if isinstance(job, Job)
        ]
        is_heavy = any(box.is_heavy for box in order.boxes)
        with all_at_once(order.look.language, sources):
            results = run_all(jobs, folder, progress, is_heavy=is_heavy, meanwhile=prepare_gallery)
        made = _without_repeats([staged for job in jobs for staged in results[job]])
        kept = [entry for entry in previous.entries if entry.target not in (None, *recipes)]
        stale = differences({**previous.recipes, **recipes}, recipe)
        made.update(stage(folder, language, None, gallery(order, [*kept, *made], left_out, stale)))
        # By target alone: within one, files keep the order in which a newcomer wants them.
        entries = sorted([*kept, *made], key=lambda entry: entry.target or "")
        manifest = Manifest(dict(sorted({**previous.recipes, **recipes}.items())), tuple(entries))
        (folder / MANIFEST).write_bytes(manifest.to_bytes())
        files = {entry.path: path for entry, path in made.items()} | {MANIFEST: folder / MANIFEST}
        outdated = [entry for entry in previous.entries if entry.target in (None, *recipes)]
        set_aside = install(order.out, files, outdated)
    return Made([order.out / name for name in files], notes, set_aside, manifest.recipes)


def _previous(out: Path) -> Manifest:
    """What an earlier build wrote here, which is all that this one may replace."""
    try:
        return Manifest.read(out) if (out / MANIFEST).exists() else Manifest()
    except InputError as error:
        raise InputError(f"{error}\nTo start afresh, give `out` an empty folder.") from None


def _without_repeats(made: Sequence[Staged]) -> dict[Entry, Path]:
    """Two jobs may make the same file, but not two files of one name."""
    distinct = dict(made)
    for path, count in Counter(entry.path.casefold() for entry in distinct).items():
        if count > 1:
            raise InputError(f"two things would both be written as {path}; rename one of them")
    return distinct

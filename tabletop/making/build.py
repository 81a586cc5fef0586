"""A build: run the targets' jobs, list what they made, and put it in place."""

import io
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from tabletop.documents import Json
from tabletop.errors import InputError
from tabletop.making.gallery import gallery
from tabletop.making.install import install, staging
from tabletop.making.manifest import MANIFEST, Manifest
from tabletop.making.workers import Progress, run_all
from tabletop.targets import Target
from tabletop.targets.base.file import Entry, File, digest
from tabletop.targets.base.job import Job
from tabletop.targets.base.order import Order

Staged = tuple[Entry, Path]


class Made(NamedTuple):
    files: list[Path]
    notes: list[str]  # What a target left out, and why.
    set_aside: list[Path]  # Files of ours that someone had edited, under their new names.


def make(order: Order, targets: Sequence[Target], recipe: Json, progress: Progress | None) -> Made:
    """Make these targets in `order.out`. Other targets that are there stay as they are."""
    planned = [(target.name, each) for target in targets for each in target.module.jobs(order)]
    notes = [f"{name}: {note}" for name, note in planned if isinstance(note, str)]
    recipes = {target.name: recipe for target in targets}
    with staging(order.out) as folder:
        previous = _previous(order.out)
        jobs = [
            Job(_stage, (folder, name, job.run, *job.arguments), job.seconds)
            for name, job in planned
            if isinstance(job, Job)
        ]
        results = run_all(jobs, folder, progress)
        made = _without_repeats([staged for job in jobs for staged in results[job]])
        kept = [entry for entry in previous.entries if entry.target not in (None, *recipes)]
        made.update(_staged(folder, None, gallery(order, [*kept, *made], notes)))
        # By target alone: within one, files keep the order in which a newcomer wants them.
        entries = sorted([*kept, *made], key=lambda entry: entry.target or "")
        manifest = Manifest(dict(sorted({**previous.recipes, **recipes}.items())), tuple(entries))
        (folder / MANIFEST).write_bytes(manifest.to_bytes())
        files = {entry.path: path for entry, path in made.items()} | {MANIFEST: folder / MANIFEST}
        outdated = [entry for entry in previous.entries if entry.target in (None, *recipes)]
        return Made(
            [order.out / name for name in files], notes, install(order.out, files, outdated)
        )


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


def _stage(
    folder: Path, target: str, run: Callable[..., Iterable[File]], *given: Any
) -> list[Staged]:
    return [staged for file in run(*given) for staged in _staged(folder, target, file)]


def _staged(folder: Path, target: str | None, file: File) -> Iterator[Staged]:
    """A file and its preview, each with its line in the manifest."""
    path = f"{target}/{file.path}" if target else file.path
    preview = f"previews/{path.replace('/', '-')}.jpg" if file.preview else None
    yield _saved(folder, target, replace(file, path=path), preview)
    if preview and file.preview:
        px = Image.open(io.BytesIO(file.preview)).size
        yield _saved(folder, target, File(preview, file.preview, f"A preview of {path}.", px=px))


def _saved(folder: Path, target: str | None, file: File, preview: str | None = None) -> Staged:
    staged = Path(tempfile.mkdtemp(dir=folder), "new")
    if isinstance(file.data, Path):
        shutil.copyfile(file.data, staged)
    else:
        staged.write_bytes(file.data)
    mm = file.mm and tuple(round(side, 3) for side in file.mm)
    facts = staged.stat().st_size, digest(staged), mm, file.px, file.pages, file.count
    return Entry(file.path, target, file.about, *facts, preview), staged

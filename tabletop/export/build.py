"""A build: run the targets' jobs, list what they made, and put it in place."""

import io
from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from tabletop.export.edition import Edition
from tabletop.export.file import File
from tabletop.export.gallery import gallery
from tabletop.export.install import install, previous_build
from tabletop.export.jobs import run_all
from tabletop.export.manifest import MANIFEST, Entry, Manifest
from tabletop.export.targets import Target


class Result(NamedTuple):
    manifest: Manifest
    set_aside: list[Path]  # Files of ours that someone had edited, under their new names.


def build(
    edition: Edition, targets: Sequence[Target], progress: Callable[[int, int], None]
) -> Result:
    """Make these targets in `edition.out`. Other targets that are there stay as they are."""
    for family in edition.layout.families:
        edition.kit.livery(family)
    previous = previous_build(edition.out)
    jobs = {t.name: [job for part in t.parts for job in part.jobs(edition)] for t in targets}
    results = run_all(edition, [job for some in jobs.values() for job in some], progress)
    made = dict(
        pair
        for target, some in jobs.items()
        for job in some
        for file in results[job]
        for pair in _listed(target, file)
    )
    editions = {**previous.editions, **dict.fromkeys(jobs, edition.to_json())}
    kept = [entry for entry in previous.entries if entry.target and entry.target not in jobs]
    made.update(_listed(None, gallery(edition, [*kept, *made])))
    manifest = Manifest(dict(sorted(editions.items())), tuple(sorted([*kept, *made], key=_order)))
    files = {**{entry.path: data for entry, data in made.items()}, MANIFEST: manifest.to_bytes()}
    outdated = [entry for entry in previous.entries if entry not in kept]
    return Result(manifest, install(edition.out, files, outdated))


def _order(entry: Entry) -> str:
    """By target alone: within one, files keep the order in which a newcomer wants them."""
    return entry.target or ""


def _listed(target: str | None, file: File) -> Iterator[tuple[Entry, bytes]]:
    """A file and its preview, each with its line in the manifest."""
    path = f"{target}/{file.path}" if target else file.path
    preview = f"previews/{path.replace('/', '-')}.jpg" if file.preview else None
    mm = file.mm and tuple(round(side, 3) for side in file.mm)
    digest = sha256(file.data).hexdigest()
    entry = Entry(
        path,
        target,
        file.about,
        len(file.data),
        digest,
        mm,
        file.px,
        file.pages,
        file.count,
        preview,
    )
    yield entry, file.data
    if preview and file.preview:
        digest, px = sha256(file.preview).hexdigest(), Image.open(io.BytesIO(file.preview)).size
        yield (
            Entry(preview, target, f"A preview of {path}.", len(file.preview), digest, px=px),
            file.preview,
        )

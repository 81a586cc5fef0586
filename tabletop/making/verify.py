"""Reopening a finished build and measuring it."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from PIL import Image

from tabletop.documents import Json, format_json
from tabletop.errors import Finding, InputError
from tabletop.making.install import recover
from tabletop.making.manifest import MANIFEST, Manifest
from tabletop.making.workers import run_all
from tabletop.render.paths import by
from tabletop.render.pixels import page_sizes
from tabletop.targets import TARGETS
from tabletop.targets.base.built import Built, same_size
from tabletop.targets.base.file import Entry
from tabletop.targets.base.job import Job
from tabletop.targets.base.order import Order

FILES_A_JOB = 40


def verify_build(folder: Path, reorder: Callable[[Json], Order | None]) -> list[Finding]:
    """Everything that is wrong with the build in this folder.

    Each file is held to its line in the manifest, and each target to the order that `reorder`
    makes of its recipe.
    """
    recover(folder)
    if not (folder / MANIFEST).exists():
        raise InputError(f"{folder}: no {MANIFEST} here; give the folder that a build filled")
    manifest, orders = Manifest.read(folder), {}
    jobs = [
        Job(_check_files, (folder, manifest.entries[n : n + FILES_A_JOB]))
        for n in range(0, len(manifest.entries), FILES_A_JOB)
    ]
    for name in filter(TARGETS.__contains__, manifest.recipes):
        if (recipe := format_json(manifest.recipes[name])) not in orders:
            orders[recipe] = reorder(manifest.recipes[name])
        if order := orders[recipe]:
            inside = (e for e in manifest.entries if e.path.startswith(f"{name}/"))
            built = Built(name, order, {e.path.removeprefix(f"{name}/"): e for e in inside})
            checks = TARGETS[name].module.checks(built)
            jobs += [Job(_check, (folder, name, c.run, *c.arguments), c.seconds) for c in checks]
    results = run_all(jobs)
    return list(dict.fromkeys(finding for job in jobs for finding in results[job]))


def _check(
    folder: Path, target: str, check: Callable[..., Iterable[Finding]], *given: Any
) -> list[Finding]:
    findings: list[Finding] = []
    try:
        findings.extend(check(*given))
    except FileNotFoundError as error:
        lost = Path(error.filename or error.args[0]).resolve()
        findings.append(_missing(lost.relative_to(folder.resolve()).as_posix()))
    except Exception as error:  # A damaged file can break its reader in any way at all.
        problem = f"{target}: a file is too damaged to measure ({error!r})"
        findings.append(Finding("unreadable", problem))
    return findings


def _check_files(folder: Path, entries: Sequence[Entry]) -> list[Finding]:
    return [finding for entry in entries for finding in _check_file(folder, entry)]


def _missing(path: str) -> Finding:
    return Finding("missing", f"{path}: missing; build again")


def _check_file(folder: Path, entry: Entry) -> Iterator[Finding]:
    path = folder / entry.path
    if not path.is_file():
        yield _missing(entry.path)
        return
    try:
        problems = list(_MEASURES[path.suffix](path, entry)) if path.suffix in _MEASURES else []
    except Exception as error:  # As above.
        problems = [("unreadable", f"cannot be opened ({error}); build again")]
    if not problems and not entry.is_intact(folder):
        problems = [("changed", "is not the file that was built; build again")]
    yield from (Finding(code, f"{entry.path}: {problem}") for code, problem in problems)


def _measure_pdf(path: Path, entry: Entry) -> Iterator[tuple[str, str]]:
    sizes = page_sizes(path)
    if len(sizes) != entry.pages:
        yield "page-count", f"has {len(sizes)} pages, not {entry.pages}"
    for number, size in enumerate(sizes, 1):
        if entry.mm and not same_size(tuple(sorted(size)), tuple(sorted(entry.mm))):
            yield "page-size", f"page {number} is {by(size)} mm, not {by(entry.mm)}"


def _measure_image(path: Path, entry: Entry) -> Iterator[tuple[str, str]]:
    with Image.open(path) as image:
        if entry.px and image.size != entry.px:
            yield "pixel-size", f"is {by(image.size)} px, not {by(entry.px)}"
        image.verify()


def _measure_svg(path: Path, entry: Entry) -> Iterator[tuple[str, str]]:
    root = ElementTree.parse(path).getroot()
    stated = [root.get("width", ""), root.get("height", "")]
    view = tuple(map(float, re.split("[ ,]+", root.get("viewBox", "0 0 0 0"))[2:]))
    in_mm = tuple(float(side[:-2]) if side.endswith("mm") else 0 for side in stated)
    if entry.mm and not (same_size(in_mm, entry.mm) and same_size(view, entry.mm)):
        yield (
            "page-size",
            f"is {' × '.join(stated)} with a view of {by(view)}, not {by(entry.mm)} mm",
        )


_MEASURES = {
    ".pdf": _measure_pdf,
    ".png": _measure_image,
    ".jpg": _measure_image,
    ".svg": _measure_svg,
}

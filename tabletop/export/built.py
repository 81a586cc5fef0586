"""Reopening a finished build and measuring it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from tabletop.errors import Finding, InputError
from tabletop.export.edition import Edition
from tabletop.export.manifest import MANIFEST, Entry, Manifest
from tabletop.export.targets import TARGETS
from tabletop.render.pixels import page_sizes

TOLERANCE_MM = 0.05


@dataclass(frozen=True)
class Built:
    """One target as it lies on the disk, and the edition that it should show."""

    name: str
    edition: Edition
    entries: tuple[Entry, ...]

    @property
    def folder(self) -> Path:
        return self.edition.out / self.name

    def listed(self, pattern: str) -> dict[str, Entry]:
        """The manifest's lines for files that match, by their path within the target."""
        inside = {entry.path.removeprefix(f"{self.name}/"): entry for entry in self.entries}
        return {path: entry for path, entry in inside.items() if fnmatch(path, pattern)}

    def image(self, path: str) -> Image.Image:
        with Image.open(self.folder / path) as image:
            image.load()
            return image

    def finding(self, code: str, path: str, problem: str) -> Finding:
        return Finding(code, f"{self.name}/{path}: {problem}")

    def check_count(self, path: str, needed: int) -> Iterator[Finding]:
        """One image stands for many pieces, so the manifest says how many."""
        stated = sum(entry.count or 0 for entry in self.listed(path).values())
        if stated != needed:
            yield self.finding(
                "piece-count", path, f"is listed {stated} times; a set needs {needed}"
            )


def verify_build(folder: Path) -> list[Finding]:
    """Everything that is wrong with the build in this folder."""
    if not (folder / MANIFEST).exists():
        raise InputError(
            f"{folder}: no {MANIFEST} here; give the folder that `tabletop build` filled"
        )
    manifest = Manifest.read(folder)
    findings = [finding for entry in manifest.entries for finding in _check_file(folder, entry)]
    for name in filter(TARGETS.__contains__, manifest.editions):
        entries = tuple(entry for entry in manifest.entries if entry.target == name)
        findings += _check_target(
            Built(name, Edition.from_json(manifest.editions[name], folder), entries)
        )
    return list(dict.fromkeys(findings))


def same_size(one: tuple[float, ...], other: tuple[float, ...]) -> bool:
    return all(abs(a - b) <= TOLERANCE_MM for a, b in zip(one, other, strict=True))


def by(size: tuple[float, ...]) -> str:
    """A size as people write it: "210 × 297"."""
    return " × ".join(f"{round(side, 2):g}" for side in size)


def _check_target(built: Built) -> Iterator[Finding]:
    for part in TARGETS[built.name].parts:
        try:
            yield from part.check(built)
        except FileNotFoundError as error:
            yield _missing(
                Path(error.filename or error.args[0]).relative_to(built.edition.out).as_posix()
            )
        except Exception as error:  # A damaged file can break its reader in any way at all.
            yield Finding(
                "unreadable", f"{built.name}: a file is too damaged to measure ({error!r})"
            )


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
    sizes = page_sizes(path.read_bytes())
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

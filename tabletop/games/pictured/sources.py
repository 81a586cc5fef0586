"""The files that a game file names, and all that is wrong with them or with it."""

import os
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from tabletop.box.components import Face
from tabletop.documents import Json, schema_of
from tabletop.errors import Finding, InputError
from tabletop.render.bleed import covering
from tabletop.render.drawing import Drawing
from tabletop.render.fonts import Fonts
from tabletop.render.outline import Outline
from tabletop.render.paths import Size, by
from tabletop.render.pdf_file import check_pdf
from tabletop.render.picture_file import MISSHAPEN, MOST_DPI, SUFFIXES, PictureFile

MOST_FAULTS = 200  # To list. A file with more is the wrong file.
USUAL_BLEEDS_MM = (3.175, 3, 2)
_CLUTTER = ("thumbs.db", "desktop.ini")


@dataclass(eq=False)
class Sources:
    """With no `folder`, nothing is opened: the box is only for measuring a finished build."""

    name: str
    fonts: Fonts
    folder: Path | None
    faults: dict[str, None] = field(default_factory=dict)  # Each once, in order.
    warnings: dict[Finding, None] = field(default_factory=dict)
    unread: set[str] = field(default_factory=set)  # Components too faulty to look at further.

    def refuse(self, message: object) -> None:
        self.faults[str(message)] = None

    def fault(self, where: str, problem: str) -> None:
        self.refuse(f"{self.name}: {where}: {problem}")

    def stop_at_faults(self) -> None:
        """Raise one error that lists them, if there are any."""
        if faults := list(self.faults):
            many = len(faults) if len(faults) <= MOST_FAULTS else f"over {MOST_FAULTS}"
            heading = [f"{self.name} has {many} faults:"] if faults[1:] else []
            raise InputError("\n".join([*heading, *faults[:MOST_FAULTS]]))

    def warn(self, code: str, message: str) -> None:
        self.warnings[Finding(code, message, "warning")] = None

    def path(self, written: str) -> Path:
        """Either kind of slash will do, and any letter case, as on the disk it was typed for."""
        path = self.folder or Path()
        for part in Path(written.replace("\\", "/")).parts:
            path = path / part if self.folder is None else _within(path, part)
        return path

    def picture(self, written: str, size: Size) -> PictureFile | None:
        """One that will be printed at this size."""
        if self.folder is None:
            return None
        try:
            file = PictureFile.open(self.path(written))
        except InputError as error:
            self.refuse(error)
            return None
        self.warnings |= dict.fromkeys(file.warnings(size))
        try:
            self.fonts.body.check(file.text)
        except InputError as error:
            self.warn("not-drawn", f"{file.path}: {error}")
        return file

    def face(self, written: str, outline: Outline, bleed_mm: float, dpi: int = MOST_DPI) -> Face:
        size = outline.width + 2 * bleed_mm, outline.height + 2 * bleed_mm
        if not (file := self.picture(written, size)):
            return _blank
        if file.misfit(size) > MISSHAPEN:
            problem = f"is not the shape of {by(size)} mm, so it is stretched"
            self.warn("wrong-shape", f"{file.path}: {problem}; {_reshaping(file, outline.size)}")
        return partial(covering, file, self.fonts, outline, bleed_mm, dpi=dpi)

    def pdf(self, written: str) -> Path:
        try:
            if self.folder:
                check_pdf(self.path(written))
        except InputError as error:
            self.refuse(error)
        return self.path(written)

    def listed(self, key: str, component: Json) -> Json:
        """The component, with a card for each picture in its folder if it has one."""
        if not isinstance(written := component.get("cards"), str):
            return component
        folder, back, cards = self.path(written), self.path(component["back"]), []
        for path in (inside := sorted(_inside(folder), key=_as_people_count)):
            if path.name.startswith(".") or path.name.lower() in _CLUTTER:
                continue
            if path.suffix.lower() not in SUFFIXES:
                self.warn("unread-file", f"{path}: not a picture, so it is no card of {key!r}")
            elif os.path.realpath(path) != os.path.realpath(back):
                cards.append(path)
        for stem, copies in Counter(path.stem for path in cards).items():
            if copies > 1:
                problem = f"has {copies} pictures called {stem!r}, and each is a card"
                self.warn("twin-cards", f"{folder}: {problem}; if they are one, keep only one")
        most = schema_of("game")["$defs"]["deck"]["properties"]["cards"]["maxItems"]
        if not 0 < len(cards) <= most:
            problem = f"has {len(cards)} pictures" if inside else "is not a folder, or is empty"
            remedy = f"give a folder of 1 to {most:,} pictures"
            self.fault(f"components.{key}.cards", f"{folder} {problem}; {remedy}")
        faces = [{"face": f"{written}/{path.name}"} for path in cards[:most]]
        return {**component, "cards": faces}


def _inside(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except OSError:
        return []


def _within(folder: Path, name: str) -> Path:
    """The file of this name, or else the only one whose name differs just in its letter case."""

    def plain(text: str) -> str:
        return unicodedata.normalize("NFC", text).casefold()

    if os.path.lexists(folder / name):
        return folder / name
    alike = [path for path in _inside(folder) if plain(path.name) == plain(name)]
    return alike[0] if len(alike) == 1 else folder / name


def _blank(bleed_mm: float) -> Drawing:
    raise AssertionError("a box without its pictures is never built")


def _reshaping(file: PictureFile, size: Size) -> str:
    if file.misfit(size[::-1]) <= MISSHAPEN:
        return "turn it, or swap the two numbers of size_mm"
    for mm in (0, *USUAL_BLEEDS_MM):
        if file.misfit((size[0] + 2 * mm, size[1] + 2 * mm)) < 0.002:
            return f'it would fit with "bleed_mm": {mm:g}'
    return "crop it, or change size_mm"


def _as_people_count(path: Path) -> list[str]:
    """So that card 2 comes before card 10."""
    return [part.zfill(12) for part in re.split(r"(\d+)", path.name.casefold())]

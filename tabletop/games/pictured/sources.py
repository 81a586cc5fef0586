"""The files that a game file names, and all that is wrong with them or with it."""

import re
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PureWindowsPath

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

    def fault(self, where: str, problem: str) -> None:
        self.faults[f"{self.name}: {where}: {problem}"] = None

    def warn(self, code: str, message: str) -> None:
        self.warnings[Finding(code, message, "warning")] = None

    def path(self, written: str) -> Path:
        """Either kind of slash will do."""
        return (self.folder or Path()) / written.replace("\\", "/")

    def face(self, written: str, outline: Outline, bleed_mm: float, dpi: int = MOST_DPI) -> Face:
        if self.folder is None:
            return _blank
        try:
            file = PictureFile.open(self.path(written))
        except InputError as error:
            self.faults[str(error)] = None
            return _blank
        size = outline.width + 2 * bleed_mm, outline.height + 2 * bleed_mm
        self.warnings |= dict.fromkeys(file.warnings(size))
        if file.misfit(size) > MISSHAPEN:
            problem = f"is not the shape of {by(size)} mm, so it is stretched"
            self.warn("wrong-shape", f"{file.path}: {problem}; {_reshaping(file, outline.size)}")
        return partial(covering, file, self.fonts, outline, bleed_mm, dpi=dpi)

    def pdf(self, written: str) -> Path:
        try:
            if self.folder:
                check_pdf(self.path(written))
        except InputError as error:
            self.faults[str(error)] = None
        return self.path(written)

    def listed(self, key: str, component: Json) -> Json:
        """The component, with a card for each picture in its folder if it has one."""
        if not isinstance(written := component.get("cards"), str):
            return component
        folder, back, cards = self.path(written), self.path(component["back"]).resolve(), []
        for path in sorted(folder.iterdir() if folder.is_dir() else (), key=_as_people_count):
            if path.suffix.lower() in SUFFIXES and not path.name.startswith("."):
                if path.resolve() != back:
                    cards.append({"face": str(PureWindowsPath(written) / path.name)})
            elif not path.name.startswith(".") and path.name.lower() not in _CLUTTER:
                self.warn("unread-file", f"{path}: not a picture, so it is no card of {key!r}")
        most = schema_of("game")["$defs"]["deck"]["properties"]["cards"]["maxItems"]
        if not 0 < len(cards) <= most:
            problem = f"has {len(cards)} pictures" if folder.is_dir() else "is not a folder"
            remedy = f"give a folder of 1 to {most:,} pictures"
            self.fault(f"components.{key}.cards", f"{folder} {problem}; {remedy}")
        return {**component, "cards": cards[:most]}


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

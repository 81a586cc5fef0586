"""One target of a finished build, for its checks to measure."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from PIL import Image

from tabletop.errors import Finding
from tabletop.render.paths import by
from tabletop.targets.base.file import Entry
from tabletop.targets.base.order import Order

TOLERANCE_MM = 0.05


@dataclass(frozen=True, eq=False)
class Built:
    """The files, by their paths within the target, and the order that they should answer."""

    name: str
    order: Order
    entries: Mapping[str, Entry]

    @property
    def folder(self) -> Path:
        return self.order.out / self.name

    def image(self, path: str) -> Image.Image:
        with Image.open(self.folder / path) as image:
            image.load()
            return image

    def finding(
        self, code: str, path: str, problem: str, severity: Literal["error", "warning"] = "error"
    ) -> Finding:
        return Finding(code, f"{self.name}/{path}: {problem}", severity)

    def check_count(self, path: str, needed: int) -> Iterator[Finding]:
        """One image stands for many pieces, so the manifest says how many."""
        stated = path in self.entries and self.entries[path].count
        if stated != needed:
            problem = f"is listed {stated or 0} times; a set needs {needed}"
            yield self.finding("piece-count", path, problem)

    def check_pixels(self, path: str, image: Image.Image, px: Sequence[int]) -> Iterator[Finding]:
        if image.size != px:
            yield self.finding("pixel-size", path, f"is {by(image.size)} px, not {by(px)}")


def same_size(one: Sequence[float], other: Sequence[float]) -> bool:
    return all(abs(a - b) <= TOLERANCE_MM for a, b in zip(one, other, strict=True))

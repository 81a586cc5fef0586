"""Everything that a build is made from."""

from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Self

from tabletop.documents import Json
from tabletop.export.deck_order import DeckOrder
from tabletop.kit import Kind, Kit, Livery
from tabletop.render.paper import PAPERS, Paper
from tabletop.wars.layout import Layout


@dataclass(frozen=True)
class Edition:
    layout: Layout
    kit: Kit
    papers: tuple[Paper, ...] = (PAPERS["a4"], PAPERS["letter"])
    deck: DeckOrder = field(default_factory=DeckOrder)
    out: Path = Path("build")
    base_url: str | None = None  # Where Tabletop Simulator will find the images.

    def to_json(self) -> Json:
        """What the checks of a finished build need to know."""
        return {
            "board": self.layout.to_json(),
            "theme": self.kit.theme.name,
            "hex_mm": self.kit.hex_mm,
            "bleed_mm": self.kit.bleed_mm,
            "pieces": {name: asdict(kind) for name, kind in self.kit.kinds.items()},
            "families": {name: asdict(self.kit.livery(name)) for name in self.layout.families},
            "papers": [paper.name for paper in self.papers],
            "deck": asdict(self.deck),
            "base_url": self.base_url,
        }

    @classmethod
    def from_json(cls, data: Json, out: Path) -> Self:
        """An edition with the same measurements, though not the same theme, fonts or words."""
        kit = replace(
            Kit.load(),
            hex_mm=data["hex_mm"],
            bleed_mm=data["bleed_mm"],
            kinds={name: Kind(**kind) for name, kind in data["pieces"].items()},
            liveries={name: Livery(**livery) for name, livery in data["families"].items()},
        )
        deck = {k: tuple(v) if isinstance(v, list) else v for k, v in data["deck"].items()}
        return cls(
            Layout.from_json(data["board"], str(out / "manifest.json")),
            kit,
            tuple(PAPERS[name] for name in data["papers"]),
            DeckOrder(**deck),  # type: ignore[arg-type]
            out,
            data["base_url"],
        )

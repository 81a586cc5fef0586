"""What a target was made from. The manifest keeps it, so that the target can be measured later."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop import __version__
from tabletop.documents import Json
from tabletop.errors import Finding
from tabletop.games.stock import Edition
from tabletop.kit import Kit
from tabletop.kit.folder import fingerprint
from tabletop.language.noted import Noted
from tabletop.making.manifest import MANIFEST
from tabletop.plays import too_few_seats, with_plays
from tabletop.render.cmyk.profile import Press
from tabletop.render.paper import PAPERS, Paper
from tabletop.render.paths import Point
from tabletop.targets.base.order import Order

if TYPE_CHECKING:  # Our own games build sooner without it.
    from tabletop.games.pictured import PicturedGame


@dataclass(frozen=True)
class Recipe:
    game: "Edition | PicturedGame"
    kit: Kit
    papers: tuple[Paper, ...]
    back_offset_mm: Point
    base_url: str | None
    press: Press | None = None

    def order(self, out: Path) -> Order:
        boxes = self.game.boxes
        if isinstance(self.game, Edition):
            boxes = tuple(map(with_plays, boxes))
        own = self.papers, self.kit.bleed_mm, self.back_offset_mm, self.base_url, self.press
        return Order(boxes, self.kit, out, *own)

    def seat_warnings(self, targets: Iterable[str]) -> list[Finding]:
        if not isinstance(self.game, Edition):
            return []
        return list(too_few_seats(self.game.deck.players or len(self.game.names), targets))

    def press_warnings(self, targets: Sequence[str], is_asked_for: bool) -> list[Finding]:
        """A profile that is only remembered may go unused without a word."""
        if not self.press:
            return []
        if "press" not in targets:
            problem = "`icc` changes only the target press, which `only` leaves out"
            return [Finding("unused-profile", problem, "warning")] if is_asked_for else []
        problem = (
            f"`icc`: {self.press.name!r} is a version 4 profile, which PDF/X-1a does not allow; "
            "if the shop refuses the files, ask it for version 2"
        )
        return [Finding("profile-version", problem, "warning")] if self.press.is_too_new else []

    def to_json(self) -> Json:
        data = self.game.to_json()
        data |= {
            "version": __version__,
            "language": self.kit.language.code,
            "theme": self.kit.theme.name,
            "bleed_mm": self.kit.bleed_mm,
            "papers": [paper.name for paper in self.papers],
            "deck": {**data.get("deck", {}), "back_offset_mm": self.back_offset_mm},
            "base_url": self.base_url,
        }
        if self.press:
            data["press"] = self.press.to_json()
        if own_files := fingerprint(self.kit):
            data["own_files"] = own_files
        return data | {"wordings": self._wordings(data)} if self.kit.language.files else data

    def _wordings(self, data: Json) -> dict[str, str]:
        """The translations that name pieces and seats, by which a module is checked."""
        noted = Noted(self.kit.language.code, self.kit.language.folder)
        _game(data, replace(self.kit, language=noted), MANIFEST).boxes  # noqa: B018 - It speaks.
        return noted.said


def reorder(data: Json, out: Path) -> Order | None:
    """An order with a recipe's measurements. Another release laid things out in its own way."""
    if data.get("version") != __version__:
        return None
    language = Noted(data.get("language", "en"), said=dict(data.get("wordings", {})))
    kit = replace(Kit.load(), bleed_mm=data["bleed_mm"], language=language)
    game, (right, down) = _game(data, kit, str(out / MANIFEST)), data["deck"]["back_offset_mm"]
    papers = tuple(PAPERS[name] for name in data["papers"])
    press = Press(**data["press"]) if "press" in data else None
    return Recipe(game, kit, papers, (right, down), data["base_url"], press).order(out)


def _game(data: Json, kit: Kit, source: str) -> "Edition | PicturedGame":
    if "game" not in data:
        return Edition.from_json(data, kit, source)
    from tabletop.games import pictured

    return pictured.PicturedGame.from_json(data, kit, source)

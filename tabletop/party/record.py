"""A game as it is written down: the deal, the house rules, and scene after scene."""

from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Self

from tabletop.documents import FORMAT, Json, check_document, parse_json
from tabletop.errors import InputError
from tabletop.files import read_text
from tabletop.party.deal import Deal
from tabletop.party.record_file import given, read_deal, read_scenes, written_deal, written_scene
from tabletop.party.rules import DEFAULT_RULES, HouseRules, Winner
from tabletop.party.scene import Scene, Standing


@dataclass(frozen=True)
class Record:
    """A game of Mafia, finished or not. It may break the rules: `check` tells."""

    deal: Deal
    rules: HouseRules = DEFAULT_RULES
    scenes: tuple[Scene, ...] = ()
    winner: Winner | None = None

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """The record in a file."""
        return cls.from_json(parse_json(read_text(Path(path)), str(path)), str(path))

    @classmethod
    def from_json(cls, data: Any, source: str = "record") -> Self:
        """The record that this JSON value holds. `source` names it in errors."""
        data = check_document(data, "party-record", source, may_repeat=["votes", "actions"])
        try:
            deal = read_deal(data)
        except InputError as error:
            raise InputError(f"{source}: {error}") from None
        scenes = read_scenes(data, deal)
        return cls(deal, HouseRules(**data.get("rules", {})), scenes, data.get("winner"))

    def to_json(self) -> Json:
        """The record as its file holds it."""
        return {
            "format": FORMAT,
            **written_deal(self.deal),
            **given({"rules": self.rules.to_json()}),
            "scenes": [written_scene(scene, self.deal) for scene in self.scenes],
            **given({"winner": self.winner}),
        }

    @property
    def leavers(self) -> list[str]:
        return [name for scene in self.scenes if scene.kind == "leave" for name in scene.out]

    @property
    def opening(self) -> Standing:
        return Standing(self.deal, self.rules, self.deal.players, self.rules.first)

    @cached_property
    def standing(self) -> Standing:
        standing = self.opening
        for scene in self.scenes:
            standing = standing.after(scene)
        return standing

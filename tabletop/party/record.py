"""A game as it is written down: the deal, the house rules, and scene after scene."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self

from tabletop.documents import FORMAT, Json, check_document, parse_json
from tabletop.errors import InputError
from tabletop.files import read_text
from tabletop.party import rules as party
from tabletop.party.deal import Deal
from tabletop.party.names import find
from tabletop.party.rules import DEFAULT_RULES, HouseRules, Phase, Side

# Voter and choice in pairs, since a faulty record may list a voter twice. None abstains.
Ballots = tuple[tuple[str, str | None], ...]


def counted(ballots: Ballots) -> dict[str, str]:
    """The choice of each voter who made one."""
    return {voter: choice for voter, choice in ballots if choice is not None}


@dataclass(frozen=True)
class Scene:
    """A day, a night, or a player's leaving. By night the votes are the mafia's signals."""

    kind: Literal["day", "night", "leave"]
    votes: Ballots = ()
    out: str | None = None
    earlier: tuple[Ballots, ...] = ()
    shielded: str | None = None
    checked: str | None = None

    def to_json(self) -> Json:
        extras = {
            "earlier": [{"votes": dict(ballots)} for ballots in self.earlier],
            "shielded": self.shielded,
            "checked": self.checked,
        }
        votes = {} if self.kind == "leave" else {"votes": dict(self.votes)}
        return {"kind": self.kind, **votes, **_given(extras), "out": self.out}


@dataclass(frozen=True)
class Standing:
    """How a game stands between two scenes."""

    deal: Deal
    rules: HouseRules
    alive: tuple[str, ...]
    due: Phase
    last_shielded: str | None = None

    @property
    def mafia(self) -> tuple[str, ...]:
        return tuple(name for name in self.deal.mafia if name in self.alive)

    @property
    def victor(self) -> Side | None:
        """The side for which the game has ended."""
        return party.victor(len(self.alive) - len(self.mafia), len(self.mafia), self.rules)

    @property
    def winner(self) -> Side | None:
        """The side that wins if play stops here."""
        return party.winner(len(self.alive) - len(self.mafia), len(self.mafia), self.rules)

    def after(self, scene: Scene) -> Self:
        left = replace(self, alive=tuple(name for name in self.alive if name != scene.out))
        if scene.kind == "night":
            return replace(left, due="day", last_shielded=scene.shielded)
        return replace(left, due="night") if scene.kind == "day" else left


@dataclass(frozen=True)
class Record:
    """A game of Mafia, finished or not. It may break the rules: `check` tells."""

    deal: Deal
    rules: HouseRules = DEFAULT_RULES
    scenes: tuple[Scene, ...] = ()
    winner: Side | None = None

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """The record in a file."""
        return cls.from_json(parse_json(read_text(Path(path)), str(path)), str(path))

    @classmethod
    def from_json(cls, data: Any, source: str = "record") -> Self:
        """The record that this JSON value holds. `source` names it in errors."""
        data = check_document(data, "party-record", source, may_repeat=["votes"])
        try:
            deal = Deal.named(
                data["players"], data["mafia"], data.get("detective"), data.get("doctor")
            )
        except InputError as error:
            raise InputError(f"{source}: {error}") from None
        spelling = _speller(deal.players)
        scenes = tuple(_scene(scene, spelling) for scene in data["scenes"])
        return cls(deal, HouseRules(**data.get("rules", {})), scenes, data.get("winner"))

    def to_json(self) -> Json:
        """The record as its file holds it."""
        deal = self.deal
        return {
            "format": FORMAT,
            "players": list(deal.players),
            "mafia": list(deal.mafia),
            **_given({"detective": deal.detective, "doctor": deal.doctor}),
            **_given({"rules": self.rules.to_json()}),
            "scenes": [scene.to_json() for scene in self.scenes],
            **_given({"winner": self.winner}),
        }

    @property
    def leavers(self) -> list[str]:
        return [scene.out for scene in self.scenes if scene.kind == "leave" and scene.out]

    @property
    def opening(self) -> Standing:
        return Standing(self.deal, self.rules, self.deal.players, self.rules.first)

    @cached_property
    def standing(self) -> Standing:
        standing = self.opening
        for scene in self.scenes:
            standing = standing.after(scene)
        return standing


def _given(members: Json) -> Json:
    return {key: value for key, value in members.items() if value}


def _speller(players: tuple[str, ...]) -> Callable[[Any], Any]:
    """Spells a name as the list of players does. A stranger's stays, for the checker to find."""
    return cache(lambda name: None if name is None else find(str(name), players) or str(name))


def _scene(data: Json, spelling: Callable[[Any], Any]) -> Scene:
    def ballots(holder: Json) -> Ballots:
        votes = holder.get("votes", {})
        pairs = getattr(votes, "pairs", votes.items())
        return tuple((spelling(voter), spelling(choice)) for voter, choice in pairs)

    return Scene(
        data["kind"],
        ballots(data),
        spelling(data.get("out")),
        tuple(map(ballots, data.get("earlier", ()))),
        spelling(data.get("shielded")),
        spelling(data.get("checked")),
    )

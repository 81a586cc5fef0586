"""Who sits where at one game. It is saved beside the record, as schemas/seats.schema.json says."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Self

from tabletop.documents import FORMAT, Json, schema_of
from tabletop.errors import InputError, RuleError, suggestion
from tabletop.lab.settings import Bot
from tabletop.party.names import name_key, new_roster, visible
from tabletop.phrases import say
from tabletop.wars.names import family_name

HOST = "host"  # A person is this, or else a guest's id.
PERSON, FREE = "person", "free"
REMATCH = -1
SITTERS = (PERSON, *map(str, Bot))
NAME_LENGTH: int = schema_of("seats")["properties"]["names"]["additionalProperties"]["maxLength"]

_REMARK = re.compile(rf"^# ([a-z]+) is the ({'|'.join(Bot)}) bot\s*$", re.MULTILINE)


@dataclass(frozen=True)
class Wish:
    """What one person has asked of the others who are seated."""

    by: str
    ply: int  # To go back to, or REMATCH.
    agreed: Sequence[str] = ()
    refused: str | None = None


@dataclass(frozen=True)
class Seats:
    order: tuple[str, ...]  # The record's families.
    bots: Mapping[str, str] = field(default_factory=dict)  # By family.
    paused: bool = False
    invitation: str | None = None  # Without one, the host's screen plays for every person.
    names: Mapping[str, str] = field(default_factory=dict)  # By person.
    holders: Mapping[str, str] = field(default_factory=dict)  # By family.
    hints: Mapping[str, int] = field(default_factory=dict)  # How many each family has taken.
    wish: Wish | None = None

    @classmethod
    def from_json(cls, data: Json, order: tuple[str, ...], source: str) -> Self:
        given = {key: value for key, value in data.items() if key not in ("format", "$schema")}
        seats = cls(order, **{**given, "wish": Wish(**data["wish"]) if "wish" in data else None})
        if fault := seats._fault():
            raise InputError(f"{source}: {fault}; mend the file, or delete it to clear the seats")
        return seats

    def to_json(self) -> Json:
        saved = {key: value for key, value in asdict(self).items() if value and key != "order"}
        return {"format": FORMAT, **saved}

    @classmethod
    def from_remarks(cls, record: str, order: tuple[str, ...]) -> Self:
        """A record that has no file of seats beside it may name its bots."""
        return cls(order, {name: bot for name, bot in _REMARK.findall(record) if name in order})

    def remarks(self) -> str:
        return "".join(f"# {family} is the {bot} bot\n" for family, bot in self.bots.items())

    @property
    def free(self) -> list[str]:
        taken = {*self.bots, *self.holders} if self.invitation else self.order
        return [family for family in self.order if family not in taken]

    @property
    def open_wish(self) -> Wish | None:
        return self.wish if self.wish and not self.wish.refused else None

    def held_by(self, person: str) -> list[str]:
        """The families that this person moves for."""
        if self.invitation:
            return [family for family in self.order if self.holders.get(family) == person]
        return [family for family in self.order if person == HOST and family not in self.bots]

    def others(self, person: str) -> list[str]:
        """Everyone else who is seated."""
        return [each for each in dict.fromkeys(self.holders.values()) if each != person]

    def awaited(self, wish: Wish) -> list[str]:
        return [person for person in self.others(wish.by) if person not in wish.agreed]

    def without_guests(self) -> "Seats":
        return Seats(self.order, self.bots)

    def inviting(self, invitation: str) -> Self:
        """The host keeps the first person's seat, and the rest of those are free."""
        holders = dict.fromkeys(self.held_by(HOST)[:1], HOST)
        return replace(self, invitation=invitation, holders=holders)

    def given(self, sitters: Mapping[str, object]) -> Self:
        """With these seats changed by the host: each to a bot, to the host, or to nobody."""
        choices = (*SITTERS, FREE) if self.invitation else SITTERS
        for family, sitter in sitters.items():
            self._require(family)
            if sitter not in choices:
                raise InputError(f"who plays {family}? {suggestion(str(sitter), choices)}")
        now = {**self.bots, **sitters}
        bots = {family: str(now[family]) for family in self.order if now.get(family) in set(Bot)}
        kept = {family: each for family, each in self.holders.items() if family not in sitters}
        own = {family: HOST for family in sitters if self.invitation and now[family] == PERSON}
        return replace(self._held({**kept, **own}), bots=bots)

    def taken(self, family: str, guest: str) -> Self:
        """A guest has one seat, and so leaves any other."""
        self._require(family)
        if guest not in self.names:
            raise RuleError(say("type your name first"))
        if family not in (*self.free, *self.held_by(guest)):
            raise RuleError(say("the seat of {family} is taken", family=family_name(family)))
        return self._held({**self.left(guest).holders, family: guest})

    def left(self, person: str) -> Self:
        return self._held({family: each for family, each in self.holders.items() if each != person})

    def named(self, person: str, typed: str, present: Collection[str]) -> Self:
        """Whoever has neither a seat nor a screen gives way to a namesake."""
        if not name_key(typed):
            raise RuleError(say("type your name first"))
        if len(visible(typed).strip()) > NAME_LENGTH:
            raise RuleError(say("a name may have up to {most} characters", most=NAME_LENGTH))
        (name,) = new_roster([typed])
        alike = {each for each, other in self.names.items() if name_key(other) == name_key(name)}
        if (alike - {person}) & {HOST, *present, *self.holders.values()}:
            raise RuleError(say("someone here is called {name}; add an initial", name=name))
        others = {each: other for each, other in self.names.items() if each not in alike}
        return replace(self, names={**others, person: name})

    def _held(self, holders: Mapping[str, str]) -> Self:
        """A wish was put to those who were seated then."""
        return self if holders == self.holders else replace(self, holders=holders, wish=None)

    def _require(self, family: str) -> None:
        if family not in self.order:
            raise InputError(f"{family[:40]!r} is not playing; {suggestion(family, self.order)}")

    def _fault(self) -> str | None:
        """What a schema cannot see."""
        wish, seated = self.wish, set(self.holders.values())
        asked = {wish.by, wish.refused or wish.by} if wish else set()
        faults = {
            "is not playing": {*self.bots, *self.holders, *self.hints} - {*self.order},
            "is no bot that this Tabletop knows": {*self.bots.values()} - {*Bot},
            "has both a bot and a holder": {*self.bots} & {*self.holders},
            "has no name": (seated | asked) - {*self.names},
            "has a seat but no invitation": set() if self.invitation else seated,
        }
        return next((f"{min(who)!r} {fault}" for fault, who in faults.items() if who), None)

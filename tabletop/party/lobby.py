"""Who has come to an evening, in seat order, and which phone is whose."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import Self

from tabletop.documents import FORMAT, Json
from tabletop.errors import InputError, RuleError
from tabletop.party.lookalikes import look_alike
from tabletop.party.names import find, new_roster, player_named, visible
from tabletop.party.record_file import given
from tabletop.party.rules import MAX_PLAYERS
from tabletop.phrases import say

LONGEST_NAME = 24  # It must fit a third of a phone's width.
MOST_KNOCKS = 20


@dataclass(frozen=True)
class Member:
    """One who is `away` is not dealt in, but keeps the name: it has a card or a score."""

    name: str
    phone: str | None = None
    away: bool = False
    let_in: int = 0  # The round in which the host last gave this place to a new phone.


@dataclass(frozen=True)
class Lobby:
    """A knock is a phone that asks for a place which is not its own. Only the host can grant it."""

    members: tuple[Member, ...] = ()
    knocks: tuple[Member, ...] = ()

    @classmethod
    def from_json(cls, data: Json) -> Self:
        """The lobby of a file that follows its schema."""
        lists = (data.get(key, ()) for key in ("members", "knocks"))
        return cls(*(tuple(Member(**each) for each in listed) for listed in lists))

    def to_json(self) -> Json:
        lists = {key: list(map(given, listed)) for key, listed in asdict(self).items()}
        return {"format": FORMAT, **lists}

    @property
    def here(self) -> tuple[Member, ...]:
        """Those who will be dealt in."""
        return tuple(member for member in self.members if not member.away)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(member.name for member in self.here)

    def holder(self, phone: str | None) -> Member | None:
        return next((each for each in self.members if phone and each.phone == phone), None)

    def knock_of(self, phone: str | None) -> Member | None:
        return next((each for each in self.knocks if phone and each.phone == phone), None)

    def phoneless(self, names: Iterable[str]) -> list[str]:
        with_phones = [member.name for member in self.members if member.phone]
        return [name for name in names if not find(name, with_phones)]

    def joined(self, typed: str, phone: str) -> Self:
        """With a newcomer who has typed their own name."""
        self._require_a_stranger(phone)
        return self.unknocked(phone)._with(Member(self._free(typed), phone))

    def added(self, typed: str) -> Self:
        """With someone whom the host names. One who was away comes back."""
        if name := find(typed, (member.name for member in self.members if member.away)):
            return self.marked(name, away=False)
        return self._with(Member(self._free(typed)))

    def including(self, names: Iterable[str], away: bool = False) -> Self:
        """With a place for each of these names, so that no newcomer can take one."""
        lobby = self
        for name in names:
            if not find(name, lobby._taken):
                lobby = replace(lobby, members=(*lobby.members, Member(name, away=away)))
        return lobby

    def marked(self, name: str, away: bool) -> Self:
        return self._changed(replace(self._member(name), away=away))

    def without(self, name: str) -> Self:
        """The name is free again. For one who has played, use `marked`."""
        gone = self._member(name).name
        lists = (self.members, self.knocks)
        return type(self)(*(tuple(m for m in listed if m.name != gone) for listed in lists))

    def moved(self, name: str, seats: int) -> Self:
        """The table is round, so one who moves up from the first seat takes the last."""
        here, member = list(self.here), self._member(name)
        if member.away:
            return self
        place = (here.index(member) + seats) % len(here)
        here.remove(member)
        here.insert(place, member)
        return replace(self, members=(*here, *(each for each in self.members if each.away)))

    def knocked(self, typed: str, phone: str) -> Self:
        self._require_a_stranger(phone)
        if not (name := find(typed, self._taken)):
            raise InputError(say("nobody here has that name, so you can join with it"))
        others = self.unknocked(phone).knocks
        if len(others) >= MOST_KNOCKS:
            raise InputError(say("too many phones are waiting for the host; try again soon"))
        return replace(self, knocks=(*others, Member(name, phone)))

    def unknocked(self, phone: str) -> Self:
        return replace(self, knocks=tuple(each for each in self.knocks if each.phone != phone))

    def let_in(self, phone: str, connected: Iterable[str], round_number: int) -> Self:
        """The knocking phone has the place, and the one that had it has none."""
        if not (knock := self.knock_of(phone)):
            raise RuleError(say("that phone is no longer waiting"))
        if knock.name in connected:
            raise RuleError(
                say(
                    "{name} is still connected on another phone; close that page first",
                    name=knock.name,
                )
            )
        return self.unknocked(phone)._changed(replace(knock, let_in=round_number))

    @property
    def _taken(self) -> list[str]:
        return [member.name for member in self.members]

    def _member(self, name: str) -> Member:
        return self.members[self._taken.index(player_named(name, self._taken))]

    def _changed(self, member: Member) -> Self:
        members = (member if each.name == member.name else each for each in self.members)
        return replace(self, members=tuple(members))

    def _with(self, member: Member) -> Self:
        if len(self.here) >= MAX_PLAYERS:
            raise InputError(say("an evening has room for {most} players", most=MAX_PLAYERS))
        return replace(self, members=(*self.members, member))

    def _require_a_stranger(self, phone: str) -> None:
        if holder := self.holder(phone):
            raise InputError(say("this phone has joined already, as {name}", name=holder.name))

    def _free(self, typed: str) -> str:
        """The name as it will be shown. Only one that is taken is a `RuleError`."""
        if not 0 < len(" ".join(visible(typed).split())) <= LONGEST_NAME:
            raise InputError(say("type a name of up to {most} characters", most=LONGEST_NAME))
        (name,) = new_roster([typed])
        if taken := find(name, self._taken):
            raise RuleError(say("{name} is taken; add an initial to tell you apart", name=taken))
        for other in (other for other in self._taken if look_alike(name, other)):
            raise InputError(
                say("{name} looks too much like {other}; add an initial", name=name, other=other)
            )
        return name

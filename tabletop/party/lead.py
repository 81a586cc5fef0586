"""The leader's aid without its screen: a list of entries that can be undone, saved and resumed."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from inspect import signature
from pathlib import Path
from random import Random
from typing import Any, Literal, Self

from tabletop.documents import Json, format_json, parse_json, schema_of
from tabletop.errors import InputError, RuleError, TabletopError
from tabletop.files import read_text, write_whole
from tabletop.party.cast import role_counts
from tabletop.party.checker import require_sound
from tabletop.party.deal import Deal, check_count
from tabletop.party.flaws import action_flaws
from tabletop.party.moment import Moment, refuse
from tabletop.party.record import Record
from tabletop.party.roles import Role, built_in
from tabletop.party.timer import Timer
from tabletop.phrases import say, say_n

Handout = Literal["taps", "cards", "phone", "links"]

DEALING = ("deal", "meet")

# Saved games hold these words, so each keeps its meaning for ever.
VERBS: Mapping[str, Callable[..., Moment]] = {
    "next": Moment.next,
    "call": Moment.call,
    "hands": Moment.hands,
    "vote": Moment.vote,
    "again": Moment.again,
    "pick": Moment.pick,
    "play-on": Moment.play_on,
    "leave": Moment.leave,
}
_SIGNATURES = {verb: signature(action) for verb, action in VERBS.items()}


@dataclass(frozen=True)
class Lead:
    """A game being led. An entry is a verb and seat numbers, such as "vote 3 5"."""

    start: Record
    handout: Handout
    entries: tuple[str, ...]
    now: Moment
    timer: Timer = field(default_factory=Timer)

    @classmethod
    def begin(cls, record: Record, handout: Handout = "taps") -> Self:
        """Take up a game where its record stops."""
        return cls(record, handout, (), Moment.following(record))

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls.parse(read_text(path), str(path))

    @classmethod
    def parse(cls, text: str, source: str) -> Self:
        return cls.from_json(parse_json(text, source), source)

    @classmethod
    def from_json(cls, data: Any, source: str) -> Self:
        """A saved game at the entry where it stopped, or any sound record after its last scene."""
        record = require_sound(Record.from_json(data, source), source)
        if not (saved := data.get("leader")):
            return cls.begin(record)
        start = replace(record, scenes=record.scenes[: saved["after"]], winner=None)
        try:
            lead = cls.begin(start, saved["handout"])._replayed(saved["entries"])
        except TabletopError:
            lead = None
        # Where someone has edited the scenes, they are the truth and the entries are stale.
        if not lead or lead.record != record:
            return cls.begin(record, saved["handout"])
        return replace(lead, timer=Timer(**saved.get("timer", {})))

    def to_json(self) -> Json:
        """A record that the checker accepts, with the entries beside it."""
        progress: Json = {"handout": self.handout, "after": len(self.start.scenes)}
        if self.timer != Timer():
            progress["timer"] = asdict(self.timer)
        return {**self.record.to_json(), "leader": {**progress, "entries": list(self.entries)}}

    def save(self, path: Path) -> str:
        """Write the game, and give the text written."""
        write_whole(path, text := format_json(self.to_json()))
        return text

    @property
    def record(self) -> Record:
        return self.now.record

    @property
    def deal(self) -> Deal:
        return self.start.deal

    @property
    def awaits_cards(self) -> bool:
        """Whether shuffled cards gave the roles, and the leader has yet to say who has which."""
        return self.handout == "cards" and self.now.step in DEALING

    @property
    def asks_roles(self) -> bool:
        """Whether the leader has just seen who holds which card, and must `recast` to go on."""
        return self.awaits_cards and self.now.step == "meet"

    @property
    def pack(self) -> list[tuple[Role, int]]:
        """The cards to shuffle for those who are here."""
        deal, roles = self.deal, {**built_in(), **{role.key: role for role in self.deal.cast}}
        counts = role_counts(len(self.now.standing.alive), len(deal.mafia), deal.cast)
        return [(roles[key], count) for key, count in counts.items() if count > 0]

    def seat(self, name: str) -> int:
        return self.deal.players.index(name) + 1

    def enter(self, verb: str, *names: str) -> Self:
        """The game after one more entry."""
        return self.play(" ".join([verb, *(str(self.seat(name)) for name in names)]))

    def play(self, entry: str) -> Self:
        """The game after an entry in its saved form."""
        verb = entry.partition(" ")[0]
        if self.asks_roles and verb == "next":
            raise RuleError(say("first mark who holds which card"))
        unmarked = self.awaits_cards and verb == "leave"
        lead = self._left_unmarked(entry) if unmarked else self._replayed([entry])
        if verb == "pick" and lead.now.draft.idle:  # Saved games may hold this, but not new ones.
            refuse(action_flaws(lead.now.standing, ((str(self.now.actor), self.now.actor),)))
        limits = schema_of("party-record")["properties"]
        if (
            len(lead.entries) > limits["leader"]["properties"]["entries"]["maxItems"]
            or len(lead.record.scenes) > limits["scenes"]["maxItems"]
        ):
            raise RuleError(say("this game is as long as a record can be; start another"))
        # Each day gets a full timer. The vote keeps it, in case the talk is ended by mistake.
        new_day = lead.now.step == "day" and self.now.step != "day"
        return replace(lead, timer=self.timer.rewound()) if new_day else lead

    def advance(self, rng: Random) -> Self:
        """The next step, with a lot drawn if the rules call for one."""
        drawn = rng.choice(self.now.outcomes() or [None])
        return self.enter("next", drawn) if drawn else self.enter("next")

    def undo(self) -> Self:
        """The game before its last entry."""
        if not self.entries:
            raise RuleError(say("there is nothing to undo"))
        return self._from(self.start)._replayed(self.entries[:-1])

    def recast(self, deal: Deal) -> Self:
        """The game at its first day or night, with the roles that shuffled cards gave."""
        if self.now.step != "meet":
            raise RuleError(say("the roles are fixed when the mafia meet; undo goes back there"))
        check_count(len(deal.players), len(deal.mafia))
        if not set(deal.mafia) & set(self.now.standing.alive):
            raise RuleError(say("every mafia card has left the table; deal the cards again"))
        return self._with(deal)._replayed(["next"])

    def _left_unmarked(self, entry: str) -> Self:
        """Until the cards are marked the deal is only a stand-in, and must decide nothing."""
        staying = self._replayed([entry]).now.standing.alive
        order = sorted(self.deal.players, key=lambda name: name not in staying)
        count = len(self.deal.mafia)
        stand_in = Deal.in_turn(self.deal.players, order[:count], order[count:], self.deal.cast)
        lead = self._with(stand_in)._replayed([entry])
        if lead.now.step == "end":
            raise RuleError(
                say_n(
                    "{n} player is too few for these cards; deal again",
                    "{n} players are too few for these cards; deal again",
                    len(staying),
                )
            )
        return lead

    def _with(self, deal: Deal) -> Self:
        return self._from(replace(self.start, deal=deal))._replayed(self.entries)

    def _from(self, start: Record) -> Self:
        return replace(self.begin(start, self.handout), timer=self.timer)

    def _replayed(self, entries: Iterable[str]) -> Self:
        added, now = tuple(entries), self.now
        seats = {str(seat): name for seat, name in enumerate(self.deal.players, 1)}
        for entry in added:
            verb, *numbers = entry.split(" ")
            try:
                names = [seats[number] for number in numbers]
                _SIGNATURES[verb].bind(now, *names)
            except (KeyError, TypeError):
                raise InputError(f"{entry[:40]!r} is not an entry; try 'vote 3 5'") from None
            now = VERBS[verb](now, *names)
        return replace(self, entries=(*self.entries, *added), now=now)

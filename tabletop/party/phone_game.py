"""A game that the server leads: it collects each player's taps, and enters them as a leader would.

Nothing reaches the `Lead` until a step ends, so a player can change their mind until then.
"""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from random import Random
from typing import Self

from tabletop.documents import Json
from tabletop.errors import RuleError
from tabletop.party.deadline import Deadline
from tabletop.party.lead import Lead
from tabletop.party.moment import NIGHT_STEPS, Step
from tabletop.party.record import Record
from tabletop.party.rules import Votes
from tabletop.party.scene import counted
from tabletop.party.timer import MINUTE
from tabletop.phrases import say, say_as

# Who has tapped, and which name. None is nobody or, where no name is asked for, "ready".
Taps = Mapping[str, str | None]

VOTING = ("vote", "tie")
CHOOSING = (*VOTING, "night")
# A night's are for each question.
SECONDS = {"deal": 120, "vote": 60, "tie": 45, "verdict": 12, "night": 40, "morning": 30}
SECOND_THOUGHTS = 4  # Seconds that a vote stays open after the last hand.
# A deadline missed by so many seconds passed while the server was away, and nobody could tap.
MISSED, MAKE_UP = 5, 20


@dataclass(frozen=True)
class Pace:
    talk: int = 3 * MINUTE


@dataclass(frozen=True)
class PhoneGame:
    """`turn` counts the steps that the table has seen. `taps` has an entry for each question."""

    lead: Lead
    pace: Pace
    turn: int
    deadline: Deadline
    taps: tuple[Taps, ...]

    @classmethod
    def begin(cls, record: Record, pace: Pace, now: float) -> Self:
        return cls(lead := Lead.begin(record, "links"), pace, 0, Deadline(0), ())._at(lead, now)

    @classmethod
    def from_json(cls, data: Json, lead: Lead, now: float) -> Self:
        """The game in the file that gave `lead`. If it was edited, the step starts anew."""
        saved = data["leader"]["phones"]
        pace, deadline = Pace(saved["talk"]), Deadline(**saved["deadline"])
        game = cls(lead, pace, saved["turn"], deadline, tuple(map(dict, saved["taps"])))
        names = {name for taps in game.taps for tap in taps.items() for name in tap}
        is_sound = len(game.taps) == questions(lead) and names <= {None, *game.alive}
        is_current = list(lead.entries) == data["leader"]["entries"]
        return game if is_sound and is_current else game._at(lead, now)

    def to_json(self) -> Json:
        """A record that the checker accepts, and that a leader could take over."""
        data = self.lead.to_json()
        step = {"turn": self.turn, "deadline": asdict(self.deadline), "taps": self.taps}
        data["leader"]["phones"] = {**asdict(self.pace), **step}
        return data

    @property
    def step(self) -> Step:
        return self.lead.now.step

    @property
    def alive(self) -> tuple[str, ...]:
        return self.lead.now.standing.alive

    @property
    def votes(self) -> Votes:
        """The hands that are up. After a tie each stays where it was until its player taps."""
        hands = {**self.lead.now.votes, **self.taps[0]} if self.step in VOTING else {}
        return counted(tuple((name, hands.get(name)) for name in self.alive))

    def is_barred(self, name: str) -> bool:
        """Whether this player has chosen someone whom their role may not choose tonight."""
        targets, choice = self._targets(name), self.taps[-1].get(name)
        return bool(targets) and choice is not None and choice not in targets

    def tapped(self, name: str, choice: str | None, question: int, now: float) -> Self:
        """With one tap. Whether it is taken depends on nothing secret."""
        self._require_play()
        for player in (name, choice):
            if player is not None and player not in self.alive:
                raise RuleError(say("{name} is already out (rule 8)", name=player))
        if question not in range(len(self.taps)) or (choice and self.step not in CHOOSING):
            raise RuleError(say("that is not being asked now"))
        taps = list(self.taps)
        taps[question] = {**taps[question], name: choice}
        return replace(self, taps=tuple(taps))._hastened(self, now)

    def timed(self, now: float, rng: Random) -> Self:
        """The game at this time of day: at its next step, if the deadline has come."""
        deadline = self.deadline
        if deadline.ends is None or now < deadline.ends:
            return self
        if now > deadline.ends + MISSED:
            return self.made_up(now)
        if self.step == "vote" and not self.taps[0]:  # Everyone has gone: wait for a first tap.
            return replace(self, deadline=Deadline(SECONDS["vote"]))
        if self.step == "night":
            return self._at(self._night_entered(rng), now)
        return self._at(self._votes_entered(rng), now) if self.step in VOTING else self.skipped(now)

    def made_up(self, now: float) -> Self:
        """With time enough for the phones to come back and tap, after the server was away."""
        deadline, least = self.deadline, min(MAKE_UP, self.deadline.length)
        if deadline.ends is None or deadline.left(now) >= least:
            return self
        return replace(self, deadline=deadline.with_left(least, now))

    def skipped(self, now: float) -> Self:
        """At the next step. The host may be a player, so cannot cut anyone's choice short."""
        self._require_play()
        if self.step in CHOOSING:
            raise RuleError(say("a vote or a night cannot be cut short"))
        return self._at(self.lead.enter("next"), now)

    def without(self, name: str, now: float) -> Self:
        """After a player leaves. Whoever had chosen them may choose again."""
        lead = self.lead.enter("leave", name)
        if lead.now.step != self.step:
            return self._at(lead, now)
        taps = tuple(dict(tap for tap in each.items() if name not in tap) for each in self.taps)
        deadline = self.deadline.with_left(max(self.deadline.left(now), MAKE_UP), now)
        return replace(self, lead=lead, taps=taps, deadline=deadline)._hastened(self, now)

    def paced(self, deadline: Deadline) -> Self:
        self._require_play()
        return replace(self, deadline=deadline)

    @property
    def _has_all_taps(self) -> bool:
        return len(self.taps[0]) == len(self.alive)

    def _hastened(self, before: Self, now: float) -> Self:
        """By day nobody waits once all have tapped. A night lasts its time, whatever is done."""
        if self.step == "night":
            return self
        deadline = self.deadline.started(now) if self.deadline.ends is None else self.deadline
        if self._has_all_taps and not before._has_all_taps:
            if self.step not in VOTING:
                return self.skipped(now)
            deadline = deadline.with_left(SECOND_THOUGHTS, now)
        return replace(self, deadline=deadline)

    def _at(self, lead: Lead, now: float) -> Self:
        while lead.now.step in ("meet", "decided"):  # A phone tells of partners with the card.
            lead = lead.enter("next")
        step, asked = lead.now.step, questions(lead)
        length = {**SECONDS, "day": self.pace.talk, "end": 0}[step] * asked
        deadline = Deadline(length).started(now) if length else Deadline(0)
        return replace(self, lead=lead, turn=self.turn + 1, deadline=deadline, taps=({},) * asked)

    def _votes_entered(self, rng: Random) -> Lead:
        """Rule 5: a tie is put to the table once, and if it stands the rules settle it."""
        lead, votes = self.lead, self.votes
        changed = [name for name in self.alive if votes.get(name) != lead.now.votes.get(name)]
        if self.step == "tie" and changed:
            lead = lead.enter("again")
        for name in changed:
            lead = lead.enter("vote", name, *([votes[name]] if name in votes else []))
        lead = lead.advance(rng)
        return lead.advance(rng) if self.step == lead.now.step == "tie" else lead

    def _night_entered(self, rng: Random) -> Lead:
        lead = self.lead
        for name in lead.now.standing.mafia:
            if victim := self.taps[0].get(name):
                lead = lead.enter("vote", name, victim)
        while lead.now.step in NIGHT_STEPS:
            if (target := self.taps[-1].get(lead.now.actor or "")) in lead.now.pickable():
                lead = lead.enter("pick", str(target))
            lead = lead.advance(rng)
        return lead

    def _targets(self, name: str) -> list[str]:
        acts = self.step == "night" and self.lead.deal.role_of(name).action
        return self.lead.now.standing.targets(name) if acts else []

    def _require_play(self) -> None:
        if self.step == "end":
            raise RuleError(say_as("why not", "the game is over"))


def questions(lead: Lead) -> int:
    """If a role both signals and acts, everyone is asked twice at night: first for the signal."""
    does_both = any(role.side == "mafia" and role.action for role in lead.deal.cast)
    return 2 if does_both and lead.now.step == "night" else 1

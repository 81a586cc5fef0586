"""A game in progress: the step that the leader is at, and what each entry does to it."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from tabletop.errors import RuleError
from tabletop.party.checker import Flaws, ballot_flaws, role_flaws
from tabletop.party.record import Record, Scene, Standing, counted
from tabletop.party.rules import day_outcomes, most_voted, night_outcomes
from tabletop.party.wording import STEP_NAMES
from tabletop.phrases import listed, say, say_as

Step = Literal[
    "deal", "meet", "day", "vote", "tie", "verdict", "night", "doctor", "detective", "morning",
    "decided", "end",
]  # fmt: skip

NIGHT_STEPS: tuple[Step, ...] = ("night", "doctor", "detective")
MAX_REPEATS = 20
NO_DRAFT = Scene("day")


@dataclass(frozen=True)
class Moment:
    """The scenes that are over, and the `draft` of the one being played."""

    record: Record
    step: Step
    draft: Scene = NO_DRAFT
    called: str | None = None
    plays_on: bool = False

    @classmethod
    def following(cls, record: Record) -> Self:
        """The moment just after a sound record's last scene."""
        if record.winner or record.standing.victor:
            return cls(record, "end")._ended()
        played = [scene.kind for scene in record.scenes if scene.kind != "leave"]
        if not played:
            return cls(record, "deal")
        return cls(record, "verdict" if played[-1] == "day" else "morning")

    @property
    def standing(self) -> Standing:
        return self.record.standing

    @property
    def votes(self) -> dict[str, str]:
        return counted(self.draft.votes)

    @property
    def tied(self) -> list[str]:
        top = most_voted(self.votes)
        return [name for name in self.standing.alive if name in top and len(top) > 1]

    @property
    def voters(self) -> tuple[str, ...]:
        """Who may raise a hand now, or signal."""
        return self.standing.mafia if self.step == "night" else self.standing.alive

    @property
    def picked(self) -> str | None:
        return {"doctor": self.draft.shielded, "detective": self.draft.checked}.get(self.step)

    def pickable(self) -> list[str]:
        """Whom the doctor or the detective may point to: nobody, once that player is out."""
        if self.standing.deal.holder(self.step) not in self.standing.alive:
            return []
        barred = self.standing.last_shielded if self.step == "doctor" else None
        return [name for name in self.standing.alive if name != barred]

    def outcomes(self) -> list[str | None]:
        """Who may be out if going on from here ends a scene, and otherwise no outcomes."""
        standing = self.standing
        if self.step == "tie" or (self.step == "vote" and not self.tied):
            return day_outcomes(self.votes, standing.rules)
        if self.step == self._night_steps()[-1]:
            return night_outcomes(self.votes, standing.mafia, self.draft.shielded, standing.rules)
        return []

    def next(self, drawn: str | None = None) -> Self:
        """The step after this one. `drawn` is the lot's choice, where one is needed."""
        if outcomes := self.outcomes():
            if drawn not in outcomes:
                names = listed(filter(None, outcomes))
                raise RuleError(say("the lot is between {names} (rule 5)", names=names))
            return self._closed(replace(self.draft, out=drawn))
        match self.step:
            case "deal":
                return replace(self, step="meet")
            case "day":
                return replace(self, step="vote", called=self.standing.alive[0])
            case "vote":
                return replace(self, step="tie", called=None)
            case "night" | "doctor":
                steps = self._night_steps()
                return replace(self, step=steps[steps.index(self.step) + 1], called=None)
            case "decided":
                return self._ended()
        self._require(say_as("deed", "go on"), "meet", "verdict", "morning")
        return self._begun()

    def call(self, name: str) -> Self:
        """Ask for the hands, or the signals, for this name."""
        self._require(say_as("deed", "call a name"), "vote", "night")
        return replace(self, called=self._living(name))

    def hands(self, *voters: str) -> Self:
        """Count these voters for the name just called, and call the next."""
        self._require(say_as("deed", "count hands"), "vote", "night")
        if self.called is None:
            raise RuleError(say("every name has been called; call one again, or go on"))
        moment = self
        for voter in voters:
            moment = moment.vote(voter, self.called)
        return replace(moment, called=self._after_called())

    def vote(self, voter: str, choice: str | None = None) -> Self:
        """Set or change one player's vote or signal. Without a choice, take it back."""
        self._require(say_as("deed", "vote"), "vote", "night")
        _refuse(ballot_flaws(self.standing, ((voter, choice),), self.draft.kind))
        kept = tuple(pair for pair in self.draft.votes if pair[0] != voter)
        votes = kept if choice is None else (*kept, (voter, choice))
        return replace(self, draft=replace(self.draft, votes=votes))

    def again(self) -> Self:
        """Reopen a tied vote. The hands stay as they were, so that only changes are entered."""
        self._require(say_as("deed", "repeat the vote"), "tie")
        if len(self.draft.earlier) >= MAX_REPEATS:
            raise RuleError(
                say("the vote has been repeated {most} times; let the tie stand", most=MAX_REPEATS)
            )
        draft = replace(self.draft, earlier=(*self.draft.earlier, self.draft.votes))
        return replace(self, step="vote", draft=draft, called=self.tied[0])

    def pick(self, name: str | None = None) -> Self:
        """Note whom the doctor shields or the detective checks."""
        self._require(say_as("deed", "point to a player"), "doctor", "detective")
        if self.step == "doctor":
            draft = replace(self.draft, shielded=name)
        else:
            draft = replace(self.draft, checked=name)
        _refuse(role_flaws(self.standing, draft))
        return replace(self, draft=draft)

    def play_on(self) -> Self:
        """Play a decided game to its last player."""
        self._require(say_as("deed", "play on"), "decided")
        return replace(self, plays_on=True)._begun()

    def leave(self, name: str) -> Self:
        """Go on without a player. What they did in this scene, or had done to them, is void."""
        if self.step == "end":
            raise RuleError(say("the game is over, so nobody need leave it"))
        moment = self._with(Scene("leave", out=self._living(name)))
        if moment.standing.victor:
            return moment._ended()
        if self.step == "decided" or (self.step in ("day", "vote", "tie") and moment._is_decided()):
            return moment._begun()
        called = self._after_called() if self.called == name else self.called
        step = "vote" if self.step == "tie" else self.step
        return replace(moment, step=step, called=called, draft=self._draft_without(name))

    def _draft_without(self, name: str) -> Scene:
        draft, deal = self.draft, self.standing.deal
        return Scene(
            draft.kind,
            tuple(pair for pair in draft.votes if name not in pair),
            shielded=None if name in (draft.shielded, deal.doctor) else draft.shielded,
            checked=None if name in (draft.checked, deal.detective) else draft.checked,
        )

    def _with(self, scene: Scene) -> Self:
        return replace(self, record=replace(self.record, scenes=(*self.record.scenes, scene)))

    def _closed(self, scene: Scene) -> Self:
        return replace(self.following(self._with(scene).record), plays_on=self.plays_on)

    def _begun(self) -> Self:
        if self._is_decided():
            return replace(self, step="decided", draft=NO_DRAFT, called=None)
        due = self.standing.due
        called = self.standing.alive[0] if due == "night" else None
        return replace(self, step=due, draft=Scene(due), called=called)

    def _ended(self) -> Self:
        return type(self)(replace(self.record, winner=self.standing.winner), "end")

    def _is_decided(self) -> bool:
        return self.standing.winner is not None and not self.plays_on

    def _night_steps(self) -> list[Step]:
        # A role is called even when its holder is out, or the silence would tell.
        return [step for step in NIGHT_STEPS if step == "night" or self.standing.deal.holder(step)]

    def _after_called(self) -> str | None:
        alive = self.standing.alive
        later = alive[alive.index(self.called) + 1 :] if self.called else ()
        return later[0] if later else None

    def _living(self, name: str) -> str:
        if name not in self.standing.alive:
            raise RuleError(say("{name} is already out (rule 8)", name=name))
        return name

    def _require(self, deed: str, *steps: Step) -> None:
        if self.step not in steps:
            named = listed((STEP_NAMES[step] for step in steps), "or")
            belongs = say("that belongs to the step {steps}", steps=named)
            reason = say_as("why not", "the game is over") if self.step == "end" else belongs
            raise RuleError(
                say("cannot {deed} now: {reason}; undo goes back", deed=deed, reason=reason)
            )


def _refuse(flaws: Flaws) -> None:
    for _, message in flaws:
        raise RuleError(message)

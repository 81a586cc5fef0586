"""A game in progress: the step that the leader is at, and what each entry does to it."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from tabletop.errors import RuleError
from tabletop.party.flaws import Flaws, action_flaws, ballot_flaws
from tabletop.party.former import are_former
from tabletop.party.night import Night
from tabletop.party.record import Record
from tabletop.party.rules import day_outcomes, most_voted
from tabletop.party.scene import Scene, Standing, counted
from tabletop.party.wording import STEP_NAMES
from tabletop.phrases import listed, say, say_as

Step = Literal[
    "deal", "meet", "day", "vote", "tie", "verdict", "night", "act", "morning", "decided", "end"
]

NIGHT_STEPS: tuple[Step, ...] = ("night", "act")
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
    actor: str | None = None  # Whose role is being called.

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
        top = most_voted(self.votes, self.standing.weights)
        return [name for name in self.standing.alive if name in top and len(top) > 1]

    @property
    def voters(self) -> tuple[str, ...]:
        """Who may raise a hand now, or signal."""
        return self.standing.mafia if self.step == "night" else self.standing.alive

    @property
    def night(self) -> Night:
        return self.standing.night(self.votes, counted(self.draft.actions))

    @property
    def picked(self) -> str | None:
        return counted(self.draft.actions).get(self.actor or "")

    def pickable(self) -> list[str]:
        return self.standing.targets(self.actor) if self.actor else []

    def outcomes(self) -> list[str | None]:
        """Whom the vote or the mafia may put out, if going on from here ends a scene."""
        standing = self.standing
        if self.step == "tie" or (self.step == "vote" and not self.tied):
            return day_outcomes(self.votes, standing.weights, standing.rules)
        return self.night.victims() if self.step in NIGHT_STEPS and not self._next_actor() else []

    def next(self, drawn: str | None = None) -> Self:
        """The step after this one. `drawn` is the lot's choice, where one is needed."""
        if outcomes := self.outcomes():
            if drawn not in outcomes:
                names = listed(filter(None, outcomes))
                raise RuleError(say("the lot is between {names} (rule 5)", names=names))
            voted = (drawn,) if drawn else ()
            out = self.night.out(drawn) if self.step in NIGHT_STEPS else voted
            return self._closed(replace(self.draft, out=out))
        match self.step:
            case "deal":
                return replace(self, step="meet")
            case "day":
                return replace(self, step="vote", called=self.standing.alive[0])
            case "vote":
                return replace(self, step="tie", called=None)
            case "night" | "act":
                return replace(self, step="act", actor=self._next_actor(), called=None)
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
        refuse(ballot_flaws(self.standing, ((voter, choice),), self.draft.kind))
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
        """Note whom the role that is awake points to. Without a name, take it back."""
        self._require(say_as("deed", "point to a player"), "act")
        actor, deal = str(self.actor), self.record.deal
        kept = [pair for pair in self.draft.actions if pair[0] != actor]
        if name and are_former(deal.cast) and not deal.may_aim(actor, self._living(name)):
            idle = ((deal.role_of(actor).key, name),)  # Only a saved entry comes this far.
            return replace(self, draft=replace(self.draft, actions=tuple(kept), idle=idle))
        refuse(action_flaws(self.standing, ((actor, name),)))
        actions = sorted([*kept, (actor, name)] if name else kept)
        return replace(self, draft=replace(self.draft, actions=tuple(actions), idle=()))

    def play_on(self) -> Self:
        """Play a decided game to its last player."""
        self._require(say_as("deed", "play on"), "decided")
        return replace(self, plays_on=True)._begun()

    def leave(self, name: str) -> Self:
        """Go on without a player. What they did in this scene, or had done to them, is void."""
        if self.step == "end":
            raise RuleError(say("the game is over, so nobody need leave it"))
        moment = self._with(Scene("leave", out=(self._living(name),)))
        if moment.standing.victor:
            return moment._ended()
        if self.step == "decided" or (self.step in ("day", "vote", "tie") and moment._is_decided()):
            return moment._begun()
        called = self._after_called() if self.called == name else self.called
        step = "vote" if self.step == "tie" else self.step
        return replace(moment, step=step, called=called, draft=self._draft_without(name))

    def _draft_without(self, name: str) -> Scene:
        return Scene(
            self.draft.kind,
            tuple(pair for pair in self.draft.votes if name not in pair),
            actions=tuple(pair for pair in self.draft.actions if name not in pair),
            idle=tuple(pair for pair in self.draft.idle if pair[1] != name),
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

    def _next_actor(self) -> str | None:
        # A role is called even when its holder is out or spent, or the silence would tell.
        actors = self.record.deal.actors
        later = actors[actors.index(self.actor) + 1 :] if self.actor else actors
        return later[0] if later else None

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


def refuse(flaws: Flaws) -> None:
    for _, message in flaws:
        raise RuleError(message)

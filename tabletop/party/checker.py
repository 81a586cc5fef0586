"""Replays a record and names every fault in it."""

from dataclasses import dataclass

from tabletop.errors import RuleError
from tabletop.party.flaws import Flaws, absent, action_flaws, ballot_flaws, idle_flaws, shown
from tabletop.party.former import FORMER_ROLES
from tabletop.party.night import Night
from tabletop.party.record import Record
from tabletop.party.rules import Winner, day_outcomes, most_voted, vote_counts
from tabletop.party.scene import Ballots, Scene, Standing, counted
from tabletop.phrases import listed

SIDE_NAMES = {"mafia": "the mafia", "town": "the normal people", "nobody": "neither side"}


@dataclass(frozen=True)
class Fault:
    """One broken rule. Scenes count from 1; a record without any has its fault in None."""

    scene: int | None
    code: str
    message: str


@dataclass(frozen=True)
class Verdict:
    """What the checker makes of a record. Only a sound record has a winner."""

    faults: tuple[Fault, ...]
    winner: Winner | None
    advice: tuple[str, ...]
    also_won: tuple[str, ...] = ()

    @property
    def ok(self) -> bool:
        return not self.faults


def check(record: Record) -> Verdict:
    """Every fault of a record in the order of play, or else its winner so far."""
    faults: list[Fault] = []
    standing = record.opening
    for number, scene in enumerate(record.scenes, 1):
        faults += (Fault(number, *flaw) for flaw in _scene_flaws(standing, scene))
        # The table went on from what was written down, so we do too.
        standing = standing if standing.victor else standing.after(scene)
    last = len(record.scenes) or None
    faults += (Fault(last, *flaw) for flaw in _winner_flaws(standing, record.winner))
    advice = tuple(record.deal.advice())
    if faults:
        return Verdict(tuple(faults), None, advice)
    return Verdict((), standing.winner, advice, standing.also_won)


def require_sound(record: Record, source: str) -> Record:
    """The same record, if play can go on from it."""
    if faults := check(record).faults:
        raise RuleError(f"{source}: {faults[0].message}; mend what `tabletop mafia check` finds")
    return record


def _scene_flaws(standing: Standing, scene: Scene) -> Flaws:
    if side := standing.victor:
        end = "nobody is left" if side == "nobody" else f"{SIDE_NAMES[side]} have won"
        yield "after-end", f"play goes on after {end} (rule 3)"
        return
    if scene.kind not in ("leave", standing.due):
        yield "scene-order", f"a {scene.kind} comes where a {standing.due} is due (rule 3)"
    yield from _misplaced(scene)
    if scene.kind == "day":
        yield from _day_flaws(standing, scene)
    elif scene.kind == "night":
        yield from ballot_flaws(standing, scene.votes, "night")
        yield from action_flaws(standing, scene.actions)
        yield from idle_flaws(standing, scene)
    if gone := [name for name in scene.out if name not in standing.alive]:
        for name in gone:
            yield from absent(standing, name, f"{shown(standing, name)} goes out")
    else:
        judge = {"day": _day_out, "night": _night_out, "leave": _leaver}[scene.kind]
        yield from judge(standing, scene)


def _misplaced(scene: Scene) -> Flaws:
    kinds_of_key = {"votes": ("day", "night"), "earlier": ("day",), "actions": ("night",)}
    given = {key: kinds for key, kinds in kinds_of_key.items() if getattr(scene, key)}
    given |= {FORMER_ROLES[role]: ("night",) for role, _ in scene.idle}
    for key, kinds in given.items():
        if scene.kind not in kinds:
            yield "misplaced", f"{key!r} belongs in a {listed(kinds, 'or')}, not a {scene.kind}"


def _valid(standing: Standing, ballots: Ballots, voters: tuple[str, ...]) -> dict[str, str]:
    pairs = counted(ballots).items()
    return {by: of for by, of in pairs if by in voters and of in standing.alive}


def _day_flaws(standing: Standing, scene: Scene) -> Flaws:
    for number, ballots in enumerate(scene.earlier, 1):
        for code, message in ballot_flaws(standing, ballots, "day"):
            yield code, f"in earlier vote {number}, {message}"
        if len(top := most_voted(_valid(standing, ballots, standing.alive), standing.weights)) == 1:
            yield "no-tie", f"vote {number} is repeated, though {top[0]} had the most (rule 5)"
    yield from ballot_flaws(standing, scene.votes, "day")


def _day_out(standing: Standing, scene: Scene) -> Flaws:
    votes = _valid(standing, scene.votes, standing.alive)
    outcomes = day_outcomes(votes, standing.weights, standing.rules)
    if scene.out in [(name,) if name else () for name in outcomes]:
        return
    top, out = most_voted(votes, standing.weights), _who_is_out(scene)
    if not top:
        yield "wrong-out", f"{out}, but without a vote nobody is (rule 4)"
    elif len(top) == 1:
        count = vote_counts(votes, standing.weights)[top[0]]
        yield "wrong-out", f"{out}, but {top[0]} has the most votes, with {count} (rule 4)"
    elif standing.rules.tie == "nobody":
        yield "wrong-tie", f"{out}, but a tie of {listed(top)} puts nobody out (tie: nobody)"
    else:
        yield "wrong-tie", f"{out}, but a lot must choose {listed(top, 'or')}, who tied (rule 5)"


def _night_out(standing: Standing, scene: Scene) -> Flaws:
    actions = {by: at for by, at in counted(scene.actions).items() if by in standing.alive}
    # A shield held twice running is its own fault, and the table went on from it.
    able = {by: at for by, at in actions.items() if at in standing.alive and standing.has_a_use(by)}
    night = standing.night(_valid(standing, scene.votes, standing.mafia), able)
    if sorted(scene.out) in (sorted(night.out(victim)) for victim in night.victims()):
        return
    shot, out = night.out(None), _who_is_out(scene)
    rule = "rule 7" if standing.rules.night == "unanimous" else "night: plurality"
    chosen = f"the mafia's signals chose {listed(filter(None, night.victims()), 'or')} ({rule})"
    others = [name for name in scene.out if name not in shot]
    if spared := [name for name in shot if name not in scene.out]:
        yield "missed-kill", f"{out}, but a shot hit {listed(spared)} (further roles)"
    elif not others:
        yield "missed-kill", f"{out}, but {chosen}"
    else:
        wrong = next((name for name in others if name not in night.victims()), others[0])
        reason = _why_spared(night, wrong, rule) or chosen
        yield "wrong-kill", f"{wrong} is out, but {reason}"


def _why_spared(night: Night, name: str, rule: str) -> str | None:
    """Why a player lived through the night, unless it is just that the mafia chose another."""
    aiming = [by for by, at in night.actions.items() if at == name]
    for by, role in ((by, night.deal.role_of(by)) for by in aiming):
        if role.action == "shield" and by not in night.blocked:
            return f"the {role.key} shielded them (optional roles)"
        if role.action == "shoot" and by in night.blocked:
            return f"a block voided {by}'s shot (further roles)"
    if any(night.victims()):
        return None
    if silent := [by for by in night.mafia if night.signals.get(by) != name]:
        return f"{listed(silent)} did not signal for them ({rule})"
    voided = listed(by for by in night.mafia if by in night.blocked)
    return f"a block voided the signal of {voided} (further roles)"


def _who_is_out(scene: Scene) -> str:
    return f"{listed(scene.out) or 'nobody'} {'are' if scene.out[1:] else 'is'} out"


def _leaver(standing: Standing, scene: Scene) -> Flaws:
    if not scene.out:
        yield "wrong-out", "nobody leaves; name the player in 'out'"
    elif scene.out[1:]:
        yield "wrong-out", "several leave in one scene; give each a scene"


def _winner_flaws(standing: Standing, claimed: Winner | None) -> Flaws:
    if claimed and claimed != standing.winner:
        mafia = len(standing.mafia)
        truth = (
            f"{SIDE_NAMES[standing.winner]} won"
            if standing.winner
            else f"it is still open, with {mafia} mafia among {len(standing.alive)} players"
        )
        yield "wrong-winner", f"the game is given to {SIDE_NAMES[claimed]}, but {truth} (rule 3)"

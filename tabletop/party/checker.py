"""Replays a record and names every fault in it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from tabletop.errors import RuleError
from tabletop.party.names import no_such_player
from tabletop.party.record import Ballots, Record, Scene, Standing, counted
from tabletop.party.rules import Side, day_outcomes, most_voted, night_outcomes
from tabletop.party.wording import ROLE_NAMES
from tabletop.phrases import listed, say

SIDE_NAMES = {"mafia": "the mafia", "town": "the normal people"}

Flaws = Iterator[tuple[str, str]]  # A code and a message each.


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
    winner: Side | None
    advice: tuple[str, ...]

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
    return Verdict(tuple(faults), None if faults else standing.winner, tuple(record.deal.advice()))


def require_sound(record: Record, source: str) -> Record:
    """The same record, if play can go on from it."""
    if faults := check(record).faults:
        raise RuleError(f"{source}: {faults[0].message}; mend what `tabletop mafia check` finds")
    return record


def _scene_flaws(standing: Standing, scene: Scene) -> Flaws:
    if side := standing.victor:
        yield "after-end", f"play goes on after {SIDE_NAMES[side]} have won (rule 3)"
        return
    if scene.kind not in ("leave", standing.due):
        yield "scene-order", f"a {scene.kind} comes where a {standing.due} is due (rule 3)"
    yield from _misplaced(scene)
    if scene.kind == "day":
        yield from _day_flaws(standing, scene)
    elif scene.kind == "night":
        yield from ballot_flaws(standing, scene.votes, "night")
        yield from role_flaws(standing, scene)
    if scene.out is None or scene.out in standing.alive:
        judge = {"day": _day_out, "night": _night_out, "leave": _leaver}[scene.kind]
        yield from judge(standing, scene)
    else:
        yield from _absent(standing, scene.out, f"{_shown(standing, scene.out)} goes out")


def ballot_flaws(standing: Standing, ballots: Ballots, phase: str) -> Flaws:
    """What is wrong with these votes or signals, whatever comes of them."""
    verb, rule = ("votes", 4) if phase == "day" else ("signals", 7)
    for voter, times in Counter(voter for voter, _ in ballots).items():
        if times > 1:
            who = _shown(standing, voter)
            yield "voter-twice", f"{who} is listed {times} times; each {verb} once (rule {rule})"
    for voter, choice in counted(ballots).items():
        pair = {"voter": _shown(standing, voter), "name": _shown(standing, choice)}
        vote, signal = (
            say("{voter} votes for {name}", **pair),
            say("{voter} signals for {name}", **pair),
        )
        for name in dict.fromkeys((voter, choice)):
            yield from _absent(standing, name, vote if phase == "day" else signal)
        if phase == "night" and voter in standing.alive and voter not in standing.mafia:
            yield "not-mafia", say("{deed}, but only the mafia signal (rule 7)", deed=signal)


def role_flaws(standing: Standing, scene: Scene) -> Flaws:
    """What is wrong with the night's work of the doctor and the detective."""
    for role, name in (("doctor", scene.shielded), ("detective", scene.checked)):
        if name is None:
            continue
        deed = _night_deed(role, _shown(standing, name))
        if holder := standing.deal.holder(role):
            yield from _absent(standing, holder, deed)
        else:
            yield "no-such-role", f"{deed}, but this game has no {role} (optional roles)"
        yield from _absent(standing, name, deed)
    if scene.shielded in standing.alive and scene.shielded == standing.last_shielded:
        deed = _night_deed("doctor", scene.shielded)
        yield "shield-twice", say("{deed} two nights running (optional roles)", deed=deed)


def _night_deed(role: str, name: str | None) -> str:
    who = {"role": ROLE_NAMES[role], "name": name}
    shields = say("the {role} shields {name}", **who)
    return shields if role == "doctor" else say("the {role} checks {name}", **who)


def _shown(standing: Standing, name: str) -> str:
    """A stranger's name has passed no check, so it goes in quotes with its controls escaped."""
    return name if name in standing.deal.players else repr(name[:40])


def _absent(standing: Standing, name: str, deed: str) -> Flaws:
    if name not in standing.deal.players:
        fault = no_such_player(name, standing.deal.players)
        yield "unknown-player", say("{deed}, but {fault}", deed=deed, fault=fault)
    elif name not in standing.alive:
        fault = say("{name} is already out (rule 8)", name=name)
        yield "already-out", say("{deed}, but {fault}", deed=deed, fault=fault)


def _misplaced(scene: Scene) -> Flaws:
    kinds_of_key = {
        "votes": ("day", "night"),
        "earlier": ("day",),
        "shielded": ("night",),
        "checked": ("night",),
    }
    for key, kinds in kinds_of_key.items():
        if getattr(scene, key) and scene.kind not in kinds:
            yield "misplaced", f"{key!r} belongs in a {listed(kinds, 'or')}, not a {scene.kind}"


def _valid(standing: Standing, ballots: Ballots, voters: tuple[str, ...]) -> dict[str, str]:
    pairs = counted(ballots).items()
    return {by: of for by, of in pairs if by in voters and of in standing.alive}


def _day_flaws(standing: Standing, scene: Scene) -> Flaws:
    for number, ballots in enumerate(scene.earlier, 1):
        for code, message in ballot_flaws(standing, ballots, "day"):
            yield code, f"in earlier vote {number}, {message}"
        if len(top := most_voted(_valid(standing, ballots, standing.alive))) == 1:
            yield "no-tie", f"vote {number} is repeated, though {top[0]} had the most (rule 5)"
    yield from ballot_flaws(standing, scene.votes, "day")


def _day_out(standing: Standing, scene: Scene) -> Flaws:
    votes = _valid(standing, scene.votes, standing.alive)
    if scene.out in day_outcomes(votes, standing.rules):
        return
    top, out = most_voted(votes), f"{scene.out or 'nobody'} is out"
    if not top:
        yield "wrong-out", f"{out}, but without a vote nobody is (rule 4)"
    elif len(top) == 1:
        count = list(votes.values()).count(top[0])
        yield "wrong-out", f"{out}, but {top[0]} has the most votes, with {count} (rule 4)"
    elif standing.rules.tie == "nobody":
        yield "wrong-tie", f"{out}, but a tie of {listed(top)} puts nobody out (tie: nobody)"
    else:
        yield "wrong-tie", f"{out}, but a lot must choose {listed(top, 'or')}, who tied (rule 5)"


def _night_out(standing: Standing, scene: Scene) -> Flaws:
    signals = _valid(standing, scene.votes, standing.mafia)
    shielded = scene.shielded if standing.deal.doctor in standing.alive else None
    outcomes = night_outcomes(signals, standing.mafia, shielded, standing.rules)
    if scene.out in outcomes:
        return
    rule = "rule 7" if standing.rules.night == "unanimous" else "night: plurality"
    chosen = f"the mafia's signals chose {listed(filter(None, outcomes), 'or')} ({rule})"
    if scene.out is None:
        yield "missed-kill", f"nobody is out, but {chosen}"
    elif scene.out == shielded:
        yield "wrong-kill", f"{scene.out} is out, but the doctor shielded them (optional roles)"
    elif any(outcomes):
        yield "wrong-kill", f"{scene.out} is out, but {chosen}"
    else:
        others = listed(name for name in standing.mafia if signals.get(name) != scene.out)
        yield "wrong-kill", f"{scene.out} is out, but {others} did not signal for them ({rule})"


def _leaver(standing: Standing, scene: Scene) -> Flaws:
    if scene.out is None:
        yield "wrong-out", "nobody leaves; name the player in 'out'"


def _winner_flaws(standing: Standing, claimed: Side | None) -> Flaws:
    if claimed and claimed != standing.winner:
        mafia = len(standing.mafia)
        truth = (
            f"{SIDE_NAMES[standing.winner]} won"
            if standing.winner
            else f"it is still open, with {mafia} mafia among {len(standing.alive)} players"
        )
        yield "wrong-winner", f"the game is given to {SIDE_NAMES[claimed]}, but {truth} (rule 3)"

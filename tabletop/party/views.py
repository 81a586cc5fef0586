"""What the table may know, and each player. Each field is built from what was said aloud."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from tabletop.party.moment import NIGHT_STEPS, Moment, Step
from tabletop.party.record import Ballots, Record, Scene, counted
from tabletop.party.rules import HouseRules, Role, Side, Votes, most_voted


@dataclass(frozen=True)
class News:
    """One scene as the table heard it. A night's includes what is revealed the next morning."""

    kind: Literal["day", "night", "leave"]
    number: int
    out: str | None
    revealed: tuple[str, Side] | None = None
    votes: Votes = field(default_factory=dict)
    ties: tuple[Votes, ...] = ()

    @property
    def tied(self) -> bool:
        return len(most_voted(self.votes)) > 1


@dataclass(frozen=True)
class PublicView:
    """All that a shared screen may show."""

    players: tuple[str, ...]
    mafia: int
    optional_roles: tuple[Role, ...]
    rules: HouseRules
    step: Step
    number: int
    alive: tuple[str, ...]
    news: tuple[News, ...]
    votes: Votes
    called: str | None
    winner: Side | None
    roles: Mapping[str, Role]

    @property
    def sides(self) -> dict[str, Side]:
        return dict(item.revealed for item in self.news if item.revealed)


@dataclass(frozen=True)
class PlayerView:
    """All that one player's phone may show. The rest they learn at the table, with their eyes."""

    name: str
    role: Role
    table: PublicView


def public_view(now: Moment) -> PublicView:
    record, deal = now.record, now.record.deal
    voting, over = now.step in ("vote", "tie"), now.step == "end"
    news = news_of(record)
    return PublicView(
        players=deal.players,
        mafia=len(deal.mafia),
        optional_roles=deal.optional_roles,
        rules=record.rules,
        step="night" if now.step in NIGHT_STEPS else now.step,
        number=_number(now.step, Counter(item.kind for item in news)),
        alive=record.standing.alive,
        news=news,
        votes=_by_seat(now.draft.votes, deal.players) if voting else {},
        called=now.called if voting else None,
        winner=record.winner if over else None,
        roles={name: deal.role_of(name) for name in deal.players} if over else {},
    )


def player_view(now: Moment, name: str) -> PlayerView:
    return PlayerView(name, now.record.deal.role_of(name), public_view(now))


def news_of(record: Record) -> tuple[News, ...]:
    """A sound record as the table heard it."""
    news = []
    played: Counter[str] = Counter()
    unrevealed = None
    for scene in record.scenes:
        played[scene.kind] += 1
        if scene.kind == "day" and scene.out:
            unrevealed = (scene.out, record.deal.side_of(scene.out))
        # Rule 6: the morning is the end of a night's scene.
        due = (record.rules.reveal, scene.kind) in {("morning", "night"), ("at-once", "day")}
        heard = News(scene.kind, played[scene.kind], scene.out, unrevealed if due else None)
        news.append(_with_votes(heard, scene, record.deal.players))
        unrevealed = None if due else unrevealed
    return tuple(news)


def tally(votes: Votes) -> list[tuple[str, list[str]]]:
    """Each name with those who voted for it, the most votes first."""
    return [
        (name, [voter for voter, choice in votes.items() if choice == name])
        for name, _ in Counter(votes.values()).most_common()
    ]


def _with_votes(news: News, scene: Scene, players: Sequence[str]) -> News:
    if scene.kind != "day":
        return news
    ties = tuple(_by_seat(ballots, players) for ballots in scene.earlier)
    return replace(news, votes=_by_seat(scene.votes, players), ties=ties)


def _by_seat(ballots: Ballots, players: Sequence[str]) -> Votes:
    votes = counted(ballots)
    return {name: votes[name] for name in players if name in votes}


def _number(step: Step, played: Mapping[str, int]) -> int:
    """Which day or night it is, or 0 before the first and after the last."""
    if step in NIGHT_STEPS:
        return played["night"] + 1
    if step in ("morning", "day", "vote", "tie"):
        return played["day"] + 1
    return played["day"] if step == "verdict" else 0

"""What the table may know, and each player. Each field is built from what was said aloud."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from tabletop.party.moment import NIGHT_STEPS, Moment, Step
from tabletop.party.record import Record
from tabletop.party.roles import Role, Side
from tabletop.party.rules import HouseRules, Votes, Winner, most_voted
from tabletop.party.scene import Ballots, Scene, counted


@dataclass(frozen=True)
class News:
    """One scene as the table heard it. A night's includes what is revealed the next morning."""

    kind: Literal["day", "night", "leave"]
    number: int
    out: tuple[str, ...]
    revealed: tuple[str, Side] | None = None
    votes: Votes = field(default_factory=dict)
    ties: tuple[Votes, ...] = ()
    tied: bool = False


@dataclass(frozen=True)
class PublicView:
    """All that a shared screen may show."""

    players: tuple[str, ...]
    mafia: int
    cast: tuple[Role, ...]
    rules: HouseRules
    step: Step
    number: int
    alive: tuple[str, ...]
    news: tuple[News, ...]
    votes: Votes  # Hands, and not what they count: that would tell who holds which role.
    called: str | None
    tied: tuple[str, ...]
    winner: Winner | None
    also_won: tuple[str, ...]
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
        cast=deal.cast,
        rules=record.rules,
        step="night" if now.step in NIGHT_STEPS else now.step,
        number=_number(now.step, Counter(item.kind for item in news)),
        alive=record.standing.alive,
        news=news,
        votes=_by_seat(now.draft.votes, deal.players) if voting else {},
        called=now.called if voting else None,
        tied=tuple(now.tied) if now.step == "tie" else (),
        winner=record.winner if over else None,
        also_won=record.standing.also_won if over else (),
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
            unrevealed = (scene.out[0], record.deal.side_of(scene.out[0]))
        # Rule 6: the morning is the end of a night's scene.
        due = (record.rules.reveal, scene.kind) in {("morning", "night"), ("at-once", "day")}
        out = tuple(name for name in record.deal.players if name in scene.out)
        heard = News(scene.kind, played[scene.kind], out, unrevealed if due else None)
        news.append(_with_votes(heard, scene, record))
        unrevealed = None if due else unrevealed
    return tuple(news)


def tally(votes: Votes) -> list[tuple[str, list[str]]]:
    """Each name with those who voted for it, the most votes first."""
    return [
        (name, [voter for voter, choice in votes.items() if choice == name])
        for name, _ in Counter(votes.values()).most_common()
    ]


def _with_votes(news: News, scene: Scene, record: Record) -> News:
    if scene.kind != "day":
        return news
    votes, *ties = (_by_seat(each, record.deal.players) for each in (scene.votes, *scene.earlier))
    tied = len(most_voted(votes, record.opening.weights)) > 1
    return replace(news, votes=votes, ties=tuple(ties), tied=tied)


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

"""A match's results as figures with their evidence, for the terminal, JSON and the page alike."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from threading import Event
from time import perf_counter

from tabletop.documents import FORMAT, Json
from tabletop.lab.cluster import ClusterError, Crew
from tabletop.lab.estimates import Mean, Rate, quantile
from tabletop.lab.match import Match
from tabletop.lab.seats import Seats
from tabletop.lab.settings import Bot
from tabletop.lab.stopping import GAMES_PLAYED, Stop
from tabletop.lab.tally import Tally
from tabletop.lab.verdict import Fairness, among_mixed_bots, compare, judge
from tabletop.wars import Weapon
from tabletop.wars.record import STANDARD, Record

CAVEAT = "These figures describe bots, not people."


@dataclass(frozen=True)
class Report:
    """What a match showed. Get one from `measure`."""

    match: Match
    tally: Tally
    play_seconds: float
    board: str
    """The name or path by which the layout was asked for."""
    failure: ClusterError | None = None
    """What broke the run off, if a cluster did."""

    @property
    def stop(self) -> Stop:
        return Stop.of(self.match, self.tally)

    @property
    def interrupted(self) -> bool:
        return self.stop is Stop.INTERRUPTED

    @cached_property
    def seats(self) -> Seats:
        return Seats.of(self.match, self.tally)

    @property
    def verdict(self) -> Fairness:
        if len(self.by_bot) < 2:
            return judge(self.seats)
        seats = self.match.seats
        results = (
            f"With {seats.count(bot)} of the {len(seats)} seats, {bot} wins {rate}."
            for bot, rate in self.by_bot.items()
            if rate.games
        )
        return among_mixed_bots(judge(self.seats), results)

    @property
    def evidence(self) -> str:
        """The games, bots and seed behind every figure."""
        match, games = self.match, GAMES_PLAYED[self.stop]
        budget = f" (budget {self._budget:,})" if self._budget else ""
        bots = f"{'/'.join(match.seats)} bots in rotation" if match.seats else f"{match.bot} bots"
        parts = [
            f"{match.players} players",
            games.format(played=self.tally.games, most=match.games, s="s" * (match.games != 1)),
            bots + budget,
            f"seed {match.seed}",
            f"ply limit {match.max_plies:,}",
        ]
        return ", ".join([*parts, *match.rules.names()])

    @property
    def widest_gap(self) -> str:
        """The figure that the verdict rests on, as a sentence."""
        return f"The widest gap between seats is {self.seats.widest} points."

    @property
    def _budget(self) -> int | None:
        return self.match.budget if any(bot.has_budget for bot in self.match.bots) else None

    @property
    def by_bot(self) -> dict[Bot, Rate]:
        """Each bot's wins from all its seats together, if the bots rotate."""
        return {bot: self._rate(self.tally.wins_by_bot[bot]) for bot in self.match.seats}

    @property
    def endings(self) -> dict[str, Rate]:
        won, stalemate, unfinished, _ = self.seats.endings
        return {"won": won, "stalemate": stalemate, "unfinished": unfinished}

    @property
    def length(self) -> Mean:
        """In plies."""
        return Mean.of(self.tally.lengths, self.match.settle)

    @property
    def length_quantiles(self) -> dict[str, int]:
        shares = {"p10": 0.1, "median": 0.5, "p90": 0.9}
        return {name: quantile(self.tally.lengths, share) for name, share in shares.items()}

    @property
    def first_out(self) -> dict[str, Rate]:
        return {name: self._rate(self.tally.first_out[name]) for name in self.match.families}

    @property
    def kills(self) -> dict[Weapon, Mean]:
        kills, squares, games = self.tally.kills, self.tally.kills_squared, self.tally.games
        return {w: Mean(kills[w], squares[w], games, self.match.settle) for w in Weapon}

    @property
    def first_sniper_wins(self) -> Rate:
        """Out of the games in which somebody took one."""
        return Rate(self.tally.sniper_won, self.tally.sniper_taken, self.match.settle)

    def _rate(self, times: int) -> Rate:
        return Rate(times, self.tally.games, self.match.settle)

    @cached_property
    def sample(self) -> Record | None:
        """Of the first few games, the one nearest the median length, checked by the referee."""
        from tabletop.lab.selfplay import moves_of_game

        match, median = self.match, self.length_quantiles["median"]
        if not (misses := [abs(length - median) for length in self.tally.first_lengths]):
            return None
        number = misses.index(min(misses))
        record = Record.new(
            match.players,
            match.start(number).turn,
            match.rules,
            board=re.sub("[#\r\n]", "_", self.board),  # A header cannot hold these.
            boards=lambda _: match.layout,
        )
        return record.play(*moves_of_game(match, number))

    def against(self, other: "Report") -> str:
        """Which of the two boards is fairer, in words."""
        first, second = board_names([self, other])
        return compare((first, second), (self.seats, other.seats))

    def to_json(self) -> Json:
        """As `schemas/balance.schema.json` describes."""
        parts = self._settings() | self._totals() | self._rotation() | self._figures()
        return {"format": FORMAT, **parts}

    def _settings(self) -> Json:
        match = self.match
        return {
            "board": match.layout.name,
            "players": match.players,
            "bot": match.bot,
            "budget": self._budget,
            "seed": match.seed,
            "max_plies": match.max_plies,
            "rules": list(match.rules.names()),
            "settle": match.settle,
            "most_games": match.games,
        }

    def _totals(self) -> Json:
        return {
            "games": self.tally.games,
            "plies": self.tally.plies,
            "wins": {name: rate.times for name, rate in self.seats.by_family.rates.items()},
            "stalemates": self.tally.stalemates.total(),
            "unfinished": self.tally.unfinished.total(),
            "stop": self.stop,
            "interrupted": self.interrupted,
            "play_seconds": round(self.play_seconds, 6),
            "verdict": {"kind": self.verdict.kind, "text": str(self.verdict)},
        }

    def _rotation(self) -> Json:
        if not self.match.seats:
            return {}
        return {
            "seats": list(self.match.seats),
            "wins_by_bot": {bot: rate.times for bot, rate in self.by_bot.items()},
            "by_bot": {bot: rate.to_json() for bot, rate in self.by_bot.items()},
        }

    def _figures(self) -> Json:
        seats, hexes = self.seats, self.match.layout.grid.open
        return {
            "widest_gap": seats.widest.to_json(),
            "by_family": seats.by_family.to_json(),
            "by_place": seats.by_place.to_json(),
            "by_starter": {name: each.to_json() for name, each in seats.by_starter.items()},
            "endings": {name: rate.to_json() for name, rate in self.endings.items()},
            "length": self.length.to_json() | self.length_quantiles,
            "first_out": {name: rate.to_json() for name, rate in self.first_out.items()},
            "kills": {weapon: mean.to_json() for weapon, mean in self.kills.items()},
            "first_sniper_wins": self.first_sniper_wins.to_json(),
            "visits": {name: self.tally.visits[name] for name in hexes},
            "deaths": {name: self.tally.deaths[name] for name in hexes},
            "sample_game": str(self.sample) if self.sample else None,
        }


def measure(
    match: Match,
    crew: Crew = None,
    watch: Callable[[Report], None] = lambda _: None,
    stop: Event | None = None,
    board: str = STANDARD,
) -> Report:
    """Play a match and report on it.

    Once `stop` is set, the report covers what was played. A cluster that fails sets it too.
    `watch` is shown a report after each batch. Its tally goes on growing, so keep only the last.
    """
    from tabletop.lab.selfplay import tally_so_far, warm_up  # Only playing needs numba.

    warm_up(bots=match.bots)
    began, report = perf_counter(), Report(match, Tally(), 0, board)
    try:
        for tally in tally_so_far(match, crew, stop):
            watch(report := Report(match, tally, perf_counter() - began, board))
    except ClusterError as error:
        if stop is None:
            raise
        stop.set()
        return replace(report, failure=error)
    return report


def reports_json(reports: Sequence[Report]) -> Json:
    """One report, or the first of two with the second inside it."""
    data = reports[0].to_json()
    if len(reports) > 1:
        data["against"] = {
            "comparison": reports[0].against(reports[1]),
            "report": reports[1].to_json(),
        }
    return data


def board_names(reports: Sequence[Report]) -> list[str]:
    """The boards' own names, or their files' if the names are the same."""
    names = [report.match.layout.name for report in reports]
    return names if len(set(names)) == len(names) else [report.board for report in reports]

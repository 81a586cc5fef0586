"""An evening of rounds: who sits at which table, who rests, and the scoreboard."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from tabletop.errors import InputError, RuleError
from tabletop.party.deal import Deal, seating
from tabletop.party.names import find, name_key, player_named
from tabletop.party.record import Record
from tabletop.party.roles import Role, Side
from tabletop.party.rules import DEFAULT_RULES, MIN_PLAYERS, HouseRules, Winner, advised_tables
from tabletop.party.sitting import Sitting
from tabletop.phrases import say

ROUNDS_OF_REST = 2
MAX_ROUNDS = 100


@dataclass(frozen=True)
class Plan:
    """How each round is dealt. A number that is None follows the advice."""

    mafia: int | None = None
    tables: int | None = None
    roles: tuple[Role, ...] = ()
    rest: bool = False
    rules: HouseRules = DEFAULT_RULES


@dataclass(frozen=True)
class Score:
    """One player's line on the scoreboard. Equal wins share a place."""

    place: int
    name: str
    played: int
    wins: int
    as_mafia: int
    wins_as_mafia: int


@dataclass(frozen=True)
class Evening:
    """Those who are here now, and every round so far with a game for each table."""

    players: tuple[str, ...]
    plan: Plan = Plan()
    rounds: tuple[tuple[Sitting, ...], ...] = ()

    def dealt(self, rng: Random) -> Self:
        """The evening with one more round."""
        if len(self.rounds) >= MAX_ROUNDS:
            raise InputError(
                say("an evening has at most {most} rounds; start another", most=MAX_ROUNDS)
            )
        plan, resting = self.plan, self.resting()
        games = tuple(
            Sitting(Record(Deal.shuffled(table, rng, plan.mafia, plan.roles, resting), plan.rules))
            for table in self._tables(rng)
        )
        return replace(self, rounds=(*self.rounds, games))

    def gone(self) -> list[str]:
        """Who left in the latest round."""
        leavers = [name for games in self.rounds[-1:] for game in games for name in game.leavers]
        return [name for name in self.players if find(name, leavers)]

    def staying(self) -> Self:
        """The evening without those who are `gone`, for a deal that is not given its names."""
        gone = self.gone()
        return replace(self, players=tuple(name for name in self.players if name not in gone))

    def moves(self) -> dict[int, list[str]]:
        """Who must go to which table for the latest round. All others stay where they sat."""
        if all(len(games) == 1 for games in self.rounds[-2:]):
            return {}
        sat = _tables_of(self.rounds[-2] if self.rounds[1:] else ())
        arrivals = {
            table: [name for name in game.players if sat.get(name_key(name)) != table]
            for table, game in enumerate(self.rounds[-1], 1)
        }
        return {table: names for table, names in arrivals.items() if names}

    def unread(self) -> list[tuple[int, Sitting]]:
        """The games that count for nobody since their records cannot be read, by round."""
        rounds = enumerate(self.rounds, 1)
        return [(number, game) for number, games in rounds for game in games if game.problem]

    def resting(self) -> list[str]:
        """Who is spared being mafia in the next round, for having been found out at once."""
        recent = self.rounds[-ROUNDS_OF_REST:] if self.plan.rest else ()
        found_out = [name for games in recent for game in games for name in game.found_out]
        return [name for name in self.players if find(name, found_out)]

    def reported(
        self,
        table: int,
        winner: Winner,
        found_out: Sequence[str] = (),
        also_won: Sequence[str] = (),
    ) -> Self:
        """The evening with the result of one table in its latest round."""
        games = list(self.rounds[-1]) if self.rounds else []
        if not 1 <= table <= len(games):
            raise InputError(
                say(
                    "the latest round has no table {table}; it has {tables}",
                    table=table,
                    tables=len(games),
                )
            )
        game = games[table - 1]
        names = tuple(player_named(name, game.deal.players) for name in found_out)
        if innocent := [name for name in names if name not in game.deal.mafia]:
            raise RuleError(
                say("{name} was not mafia, so cannot have been found out", name=innocent[0])
            )
        lone = tuple(player_named(name, game.deal.players) for name in also_won)
        for name in (name for name in lone if not game.deal.role_of(name).wins):
            raise RuleError(say("{name} had no role that wins by being voted out", name=name))
        games[table - 1] = replace(
            game, reported_winner=winner, reported_found_out=names, reported_also_won=lone
        )
        if games[table - 1].winner != winner:
            raise RuleError(
                say("{file} was played to a win for the other side; see its record", file=game.file)
            )
        return replace(self, rounds=(*self.rounds[:-1], tuple(games)))

    def scoreboard(self) -> list[Score]:
        """Everyone's results, the most wins first. A game counts once it has no secrets left."""
        names = {name_key(name): name for name in self.players}
        results: dict[str, list[tuple[Side, bool]]] = {key: [] for key in names}
        for name, side, won in self._results():
            names.setdefault(name_key(name), name)
            results.setdefault(name_key(name), []).append((side, won))
        wins = {key: sum(won for _, won in games) for key, games in results.items()}
        scores = [
            Score(
                place=1 + sum(other > wins[key] for other in wins.values()),
                name=names[key],
                played=len(games),
                wins=wins[key],
                as_mafia=sum(side == "mafia" for side, _ in games),
                wins_as_mafia=games.count(("mafia", True)),
            )
            for key, games in results.items()
        ]
        return sorted(scores, key=lambda score: score.place)

    def _results(self) -> Iterator[tuple[str, Side, bool]]:
        for game in (game for games in self.rounds for game in games if game.winner):
            for name in (name for name in game.players if name not in game.leavers):
                side = game.deal.side_of(name)
                yield name, side, side == game.winner or name in game.also_won

    def _tables(self, rng: Random) -> list[list[str]]:
        """Each table of the last round is dealt out over all the new ones, like a pack of cards."""
        count = self.plan.tables or advised_tables(len(seating(self.players)))
        if count * MIN_PLAYERS > len(self.players):
            raise InputError(
                say(
                    "{players} players are too few for {tables} tables; {usual} is advised",
                    players=len(self.players),
                    tables=count,
                    usual=advised_tables(len(self.players)),
                )
            )
        sat = _tables_of(self.rounds[-1] if self.rounds else ())
        pack = rng.sample(self.players, len(self.players))
        pack.sort(key=lambda name: sat.get(name_key(name), 0))
        return [sorted(pack[table::count], key=self.players.index) for table in range(count)]


def _tables_of(games: Sequence[Sitting]) -> dict[str, int]:
    """The table of each player in a round, by the key of their name."""
    return {name_key(name): table for table, game in enumerate(games, 1) for name in game.players}

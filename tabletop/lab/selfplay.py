"""Bots at play: one move, one game, or a whole match on every core."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from itertools import islice
from threading import Event
from typing import Any, NamedTuple

from tabletop.errors import RuleError
from tabletop.hexes import Grid
from tabletop.lab import settings
from tabletop.lab.encoding import WEAPONS, cells_of, decode, encode, mind_for
from tabletop.lab.kernel.bots import address_of
from tabletop.lab.kernel.compiler import CORES, announcing, blank, zeros
from tabletop.lab.kernel.playouts import COUNTS, PLAN, STORY, Counts, Plan, play_games
from tabletop.lab.learned import learned_mind
from tabletop.lab.match import Match, Progress
from tabletop.lab.settings import Bot
from tabletop.lab.tally import Tally
from tabletop.wars import Move, Position

BUDGET_AT_THE_TABLE = 500  # One move at a time, search can afford to think longer.
STARTS_EACH_IN_A_BATCH = {
    Bot.RANDOM: 150,
    Bot.GREEDY: 50,
    Bot.SEARCH: 1,
    Bot.TRAINED: 12,
    Bot.MASTER: 1,
}
SAMPLE_CHOICES = 24
PATIENCE_SECONDS = 0.05


class Batch(NamedTuple):
    """What the kernel hands back from a few games."""

    counts: Counts
    lengths: Any
    last_moves: Any


def bot_move(
    position: Position, bot: str, seed: int = 0, budget: int = BUDGET_AT_THE_TABLE
) -> Move:
    """What this bot plays here. The same seed gives the same move."""
    if outcome := position.outcome():
        raise RuleError(f"there is no move to make: {outcome}")
    bots = [Bot.named(bot)] * len(position.order)
    seed, budget = settings.SEED.checked(seed), settings.BUDGET.checked(budget)
    plan = _plan(position, bots, [position.turn], seed, 1, budget)
    return decode(_play_batch(plan, position.grid, bots, range(1)).last_moves[0], position.grid)


def warm_up(
    announce_compiling: Callable[[], None] = lambda: None, bots: Iterable[Bot] = Bot
) -> None:
    """Load these bots. The very first time each must be compiled, which is announced."""
    start = Position.parse("radius 2; blue: Da1; pink: De5; turn blue")
    with announcing(announce_compiling):
        for bot in dict.fromkeys(bots):
            bot_move(start, bot, budget=1)


def moves_of_game(match: Match, number: int) -> list[Move]:
    """One of a match's games, played again."""
    batch = _play_batch(_plan_of(match), match.layout.grid, match.bots, range(number, number + 1))
    return [decode(move, match.layout.grid) for move in batch.last_moves[: batch.lengths[0]]]


def play_match(
    match: Match,
    jobs: int | None = None,
    progress: Progress | None = None,
    stop: Event | None = None,
) -> Tally:
    """The tally of the match's games, or of its first games if `stop` is set on the way."""
    tally = Tally()
    jobs = CORES if jobs is None else settings.JOBS.checked(jobs)
    for batch in _batches(match, jobs, stop or Event()):
        _add(batch, match, tally)
        if progress:
            progress(tally.games, match.games)
    return tally


def _batches(match: Match, jobs: int, stop: Event) -> Iterator[Batch]:
    """In order, so that stopping early does not pick out the short games."""
    plan, grid = _plan_of(match), match.layout.grid
    size = len(match.starters) * min(STARTS_EACH_IN_A_BATCH[bot] for bot in match.bots)
    waiting = (range(n, min(n + size, match.games)) for n in range(0, match.games, size))
    with ThreadPoolExecutor(jobs) as pool:
        submitted = (
            pool.submit(_play_batch, plan, grid, match.bots, numbers) for numbers in waiting
        )
        try:
            running = deque(islice(submitted, 4 * jobs))
            while running and _finishes(running[0], stop):
                yield running.popleft().result()
                running.extend(islice(submitted, 1))
        finally:
            plan["abandoned"] = True


def _finishes(batch: Future[Batch], stop: Event) -> bool:
    while not stop.is_set():
        if wait([batch], PATIENCE_SECONDS).done:
            return True
    return False


def _play_batch(plan: Plan, grid: Grid, bots: Sequence[Bot], numbers: range) -> Batch:
    batch = Batch(blank(COUNTS), zeros(len(numbers)), zeros(plan["max_plies"]))
    mind = learned_mind(grid) if any(bot.is_learned for bot in bots) else mind_for(grid)
    play_games(plan, numbers.start, blank(STORY), mind, *batch)
    return batch


def _plan_of(match: Match) -> Plan:
    plan = _plan(
        match.start(), match.bots, match.starters, match.seed, match.max_plies, match.budget
    )
    plan["rotations"] = match.rotations
    return plan


def _plan(
    start: Position,
    bots: Sequence[Bot],
    starters: Sequence[str],
    seed: int,
    max_plies: int,
    budget: int,
) -> Plan:
    plan = blank(PLAN)
    plan["start"] = encode(start)
    plan["seed"], plan["max_plies"], plan["budget"] = seed, max_plies, budget
    plan["bots"][: len(bots)] = [address_of(bot) for bot in bots]
    plan["starters"][: len(starters)] = [start.order.index(family) for family in starters]
    plan["starter_count"], plan["rotations"] = len(starters), 1
    return plan


def _add(batch: Batch, match: Match, tally: Tally) -> None:
    counts, cells = batch.counts, cells_of(match.layout.grid)

    def named(names: Any, numbers: Any) -> dict[Any, int]:
        return dict(zip(names, numbers.tolist(), strict=False))

    for starter, wins in zip(match.families, counts["wins"], strict=False):
        tally.wins[starter].update(named(match.families, wins))
    for bot, wins in zip(match.bots, counts["entrant_wins"].tolist(), strict=False):
        tally.wins_by_bot[bot] += wins
    for field in ("stalemates", "unfinished", "first_out"):
        getattr(tally, field).update(named(match.families, counts[field]))
    for field in ("kills", "kills_squared"):
        getattr(tally, field).update(named(WEAPONS, counts[field]))
    for field in ("visits", "deaths"):
        getattr(tally, field).update(named(cells, counts[field][list(cells.values())]))
    tally.sniper_taken += int(counts["sniper_taken"])
    tally.sniper_won += int(counts["sniper_won"])
    tally.lengths.update(batch.lengths.tolist())
    tally.first_lengths += batch.lengths[: SAMPLE_CHOICES - len(tally.first_lengths)].tolist()

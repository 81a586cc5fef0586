"""Bots at play: one move, one game, or a whole match on every core or on a cluster."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from threading import Event
from typing import Any, NamedTuple

from tabletop.errors import RuleError
from tabletop.hexes import Grid
from tabletop.lab import settings
from tabletop.lab.batches import cut, sent_ahead, thread_batch
from tabletop.lab.cluster import Cluster, Crew
from tabletop.lab.encoding import WEAPONS, cells_of, decode, encode, mind_for
from tabletop.lab.kernel.bots import address_of
from tabletop.lab.kernel.compiler import CORES, announcing, blank, zeros
from tabletop.lab.kernel.playouts import COUNTS, PLAN, STORY, Counts, Plan, play_games
from tabletop.lab.learned import learned_mind
from tabletop.lab.match import Match, Progress
from tabletop.lab.settings import Bot
from tabletop.lab.stopping import settles
from tabletop.lab.tally import SAMPLE_CHOICES, Tally
from tabletop.wars import Move, Position

BUDGET_AT_THE_TABLE = 500  # One move at a time, search can afford to think longer.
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
    match: Match, crew: Crew = None, progress: Progress | None = None, stop: Event | None = None
) -> Tally:
    """The tally of the match's games, or of its first games if `stop` is set on the way."""
    tally = Tally()
    for tally in tally_so_far(match, crew, stop):
        if progress:
            progress(tally.games, match.games)
    return tally


def play_matches(matches: Sequence[Match], crew: Crew = None) -> Iterator[Tally]:
    """Each match's tally, in order. A cluster plays many at once: a short one would not fill it."""
    if not isinstance(crew, Cluster) or any(match.settle for match in matches):
        yield from (play_match(match, crew) for match in matches)
        return
    with closing(crew.tallies(matches, Event())) as batches:
        for match in matches:
            tally = Tally()
            while tally.games < match.games:
                tally.add(next(batches))
            yield tally


def tally_so_far(match: Match, crew: Crew = None, stop: Event | None = None) -> Iterator[Tally]:
    """One tally, again after each batch, until the match ends, settles or is stopped."""
    tally, stop = Tally(), stop or Event()
    batches = crew.tallies([match], stop) if isinstance(crew, Cluster) else _here(match, crew, stop)
    with closing(batches):
        for batch in batches:
            tally.add(batch)
            yield tally
            if settles(match, tally):
                return


def tally_of(match: Match, numbers: range) -> Tally:
    """The tally of some of a match's games, played in this thread."""
    return _counted(_play_batch(_plan_of(match), match.layout.grid, match.bots, numbers), match)


def _here(match: Match, jobs: int | None, stop: Event) -> Generator[Tally, None, None]:
    """Each batch's tally, in order, from threads of this process."""
    threads = CORES if jobs is None else settings.JOBS.checked(jobs)
    plan, grid = _plan_of(match), match.layout.grid
    with ThreadPoolExecutor(threads) as pool:
        sending = (
            pool.submit(_play_batch, plan, grid, match.bots, numbers)
            for numbers in cut(match, thread_batch(match))
        )
        try:
            for batch in sent_ahead(sending, lambda: 4 * threads):
                if not _finishes(batch, stop):
                    return
                yield _counted(batch.result(), match)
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


def _counted(batch: Batch, match: Match) -> Tally:
    tally, counts, cells = Tally(), batch.counts, cells_of(match.layout.grid)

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
    tally.first_lengths += batch.lengths[:SAMPLE_CHOICES].tolist()
    return tally

# mypy: warn-return-any=false
"""Whole games between bots, and the counts that are kept of them."""

from typing import Any, TypeAlias

import numpy as np

from tabletop.lab.kernel.bots import choose
from tabletop.lab.kernel.cells import CELLS, NOWHERE, at
from tabletop.lab.kernel.compiler import compiled, entry, inlined, spliced
from tabletop.lab.kernel.game import GAME, SEATS, SNIPER, Game, Move, is_over, parts_of, play
from tabletop.lab.kernel.mind import Mind, reseed

NOBODY = -1

Plan: TypeAlias = Any
PLAN = np.dtype(
    [
        ("start", GAME),
        ("seed", "u8"),
        ("max_plies", "i8"),
        ("budget", "i8"),
        ("bots", "u8", SEATS),  # The address of each entrant's bot.
        ("rotations", "i8"),  # How many seatings they go through, a seat further on in each.
        ("starters", "i8", SEATS),  # The seats that take turns to start.
        ("starter_count", "i8"),
        ("abandoned", "?"),  # Set from another thread.
    ],
    align=True,
)

Counts: TypeAlias = Any
COUNTS = np.dtype(
    [
        ("wins", "i8", (SEATS, SEATS)),  # By starter, then by winner.
        ("entrant_wins", "i8", SEATS),
        ("stalemates", "i8", SEATS),  # By starter.
        ("unfinished", "i8", SEATS),
        ("first_out", "i8", SEATS),
        ("kills", "i8", 3),  # By weapon.
        ("kills_squared", "i8", 3),  # Game by game, for the spread.
        ("sniper_taken", "i8"),
        ("sniper_won", "i8"),
        ("visits", "i8", CELLS),
        ("deaths", "i8", CELLS),
    ]
)

Story: TypeAlias = Any
STORY = np.dtype(  # The game in play, and what has happened in it.
    [
        ("game", GAME),
        ("starter", "i8"),
        ("entrant", "i8", SEATS),  # Who plays each seat.
        ("first_out", "i8"),
        ("first_sniper", "i8"),
        ("kills", "i8", 3),
    ],
    align=True,
)


@entry
def play_games(
    plan: Plan, first: int, story: Story, mind: Mind, counts: Counts, lengths: Any, moves: Any
) -> None:
    """Play a game for each place in `lengths`, numbered from `first`; `moves` keeps the last.

    A game depends only on the plan and its number, so it is the same whichever thread plays it.
    """
    for index in range(len(lengths)):
        _begin(story, plan, first + index)
        reseed(mind, plan.seed, first + index)
        lengths[index] = _play_out(story, plan, mind, counts, moves)
        _count_result(story, counts)


@compiled
def _begin(story: Story, plan: Plan, number: int) -> None:
    story.game = plan.start
    story.starter = story.game.turn = plan.starters[number % plan.starter_count]
    story.first_out = story.first_sniper = NOBODY
    story.kills[:] = 0
    rotation = number // plan.starter_count % plan.rotations
    for entrant in range(story.game.seats):
        story.entrant[(entrant + rotation) % story.game.seats] = entrant


@spliced
def _play_out(story: Story, plan: Plan, mind: Mind, counts: Counts, moves: Any) -> int:
    game, plies = story.game, 0
    while plies < plan.max_plies and not is_over(game) and not plan.abandoned:
        bot = plan.bots[at(story.entrant[at(game.turn)])]
        move = moves[plies] = choose(bot, game, mind, plan.budget)
        _count_move(game, move, story, counts)
        play(game, move)
        plies += 1
    return plies


@inlined
def _count_move(game: Game, move: Move, story: Story, counts: Counts) -> None:
    origin, landing, victim, take = parts_of(move)
    counts.visits[landing] += landing != origin
    if take == SNIPER and story.first_sniper == NOBODY:
        story.first_sniper = game.turn
    if victim != NOWHERE:
        counts.deaths[victim] += 1
        story.kills[game.weapon[origin]] += 1
        if story.first_out == NOBODY and game.don[game.owner[victim]] == victim:
            story.first_out = game.owner[victim]


@compiled
def _count_result(story: Story, counts: Counts) -> None:
    game, starter = story.game, story.starter
    if game.living_dons == 1:
        counts.wins[starter, game.turn] += 1
        counts.entrant_wins[story.entrant[game.turn]] += 1
        counts.sniper_won += story.first_sniper == game.turn
    elif is_over(game):
        counts.stalemates[starter] += 1
    else:
        counts.unfinished[starter] += 1
    counts.sniper_taken += story.first_sniper != NOBODY
    if story.first_out != NOBODY:
        counts.first_out[story.first_out] += 1
    for weapon in range(len(story.kills)):
        counts.kills[weapon] += story.kills[weapon]
        counts.kills_squared[weapon] += story.kills[weapon] ** 2

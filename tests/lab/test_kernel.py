"""The kernel is held to the plain engine."""

from collections import Counter
from dataclasses import fields
from itertools import product
from random import Random

import pytest
from wars_scenes import city

from tabletop.hexes import grid_of
from tabletop.lab.encoding import decode, encode, hexes_of
from tabletop.lab.kernel import game as kernel
from tabletop.lab.kernel.compiler import entry, zeros
from tabletop.lab.kernel.moves import MOST_MOVES, list_moves
from tabletop.lab.match import Match
from tabletop.lab.selfplay import bot_move, moves_of_game, play_match
from tabletop.lab.settings import Bot
from tabletop.wars import HouseRules, Layout, Position
from tabletop.wars.choices import landing

ALL_RULES = [
    HouseRules(**dict(zip((field.name for field in fields(HouseRules)), choice, strict=True)))
    for choice in product((False, True), repeat=4)
]
MOVES = zeros(MOST_MOVES)


@entry
def count_moves(game, moves):
    return 0 if kernel.is_over(game) else list_moves(game, moves)


@entry
def play(game, move):
    kernel.play(game, move)


def kernel_moves(game, grid):
    return [(decode(move, grid), move) for move in MOVES[: count_moves(game, MOVES)].tolist()]


def scattered(rng, rules, rough):
    """Anything from two lone Dons to twelve families with no room to move."""
    radius = rng.choice([2, 2, 2, 3, 3, 4, 5, rng.randint(2, 11)])
    hexes = list(grid_of(radius).hexes)
    order = list("abcdefghijkl"[: rng.choice([2, 3, 4, 5, 6, 12])])
    terrain = {"buildings": [], "water": []}
    for _ in range(min(len(hexes) - 12, int(len(hexes) * rough * rng.random()))):
        terrain[rng.choice(list(terrain))].append(hexes.pop(rng.randrange(len(hexes))))
    crowd = max(len(order), int(len(hexes) * rng.choice([0, 0.1, 0.3, 0.6, 1])))
    ranks = [f"{f} don" for f in order] + [f"{rng.choice(order)} goon" for _ in range(crowd)]
    pieces = {
        at: rank + rng.choice(["", "", " pistol", " pistol", " sniper"])
        for at, rank in zip(rng.sample(hexes, crowd), ranks, strict=False)
    }
    floor = {
        at: rng.choices(["pistol", "sniper"], k=rng.randint(1, 3))
        for at in rng.sample(hexes, rng.randint(0, len(hexes) // 2))
    }
    data = {"format": 1, "radius": radius, "order": order, "turn": rng.choice(order)}
    data["terrain"] = terrain
    return Position.from_json(data | {"pieces": pieces, "floor": floor, "rules": [*rules.names()]})


def essence(game):
    """All that a record says, whatever the order of its lists."""
    pieces = {
        (seat, cell, game["owner"][cell], game["weapon"][cell])
        for seat, size in enumerate(game["family_size"].tolist())
        for cell in game["family"][seat, :size].tolist()
    }
    whole = ("turn", "clock", "living_dons", "living_goons", "don", "contents", "stock")
    piles = sorted(game["piles"][: game["pile_count"]].tolist())
    return pieces, piles, [game[name].tobytes() for name in whole]


@pytest.mark.parametrize("rules", ALL_RULES, ids=lambda rules: "+".join(rules.names()) or "ours")
@pytest.mark.parametrize("rough", [0, 0.6], ids=["bare", "terrain"])
def test_kernel_has_the_same_moves_and_they_do_the_same(rules, rough):
    rng = Random(str(rules))
    for _ in range(12):
        position = scattered(rng, rules, rough)
        game = encode(position)
        for _ in range(25):
            moves = kernel_moves(game, position.grid)
            assert Counter(move for move, _ in moves) == Counter(position.legal_moves()), position
            if not moves:
                break
            move, packed = rng.choice(moves)
            position = position.play(move)
            play(game, packed)
        assert essence(game) == essence(encode(position)), position


def test_a_family_that_cannot_move_passes():
    position = Position.parse("radius 2; blue: Da1+S; pink: Da2 Gb1 Gb2; turn blue")
    assert {str(bot_move(position, bot)) for bot in Bot} == {"pass"}


def test_largest_board_fits_the_frame():
    assert len(hexes_of(grid_of(11))) == kernel.MOST_PIECES


def test_random_bot_gives_every_legal_move_the_same_chance():
    position = Position.parse(
        "radius 3; blue: Dd4+P Ga1 Gg4+S; pink: Dd2 Ge6+S Ga2+P; floor e5+P+S b1+P+S; turn blue"
    )
    legal = position.legal_moves()
    drawn = Counter(bot_move(position, "random", seed) for seed in range(60 * len(legal)))
    chi_squared = sum((drawn[move] - 60) ** 2 / 60 for move in legal)
    assert drawn.keys() == set(legal)
    assert chi_squared < 2 * len(legal)


def refereed(match):
    """What the plain engine counts in the kernel's games."""
    seen = Counter()
    for number in range(match.games):
        position = match.start(number)
        starter, first_out, first_sniper = position.turn, None, None
        moves = moves_of_game(match, number)
        for move in moves:
            assert move in position.legal_moves()
            if move.attack:
                seen["deaths", move.target] += 1
                seen["kills", position.pieces[move.origin].weapon] += 1
                if (victim := position.pieces[move.target]).rank == "don":
                    first_out = first_out or victim.family
            if not move.is_pass and (to := landing(position.grid, move)):
                seen["visits", to] += 1
            if move.take == "sniper":
                first_sniper = first_sniper or position.turn
            position = position.play(move)
        outcome = position.outcome()
        assert outcome or len(moves) == match.max_plies
        winner = outcome and outcome.winner
        seen[winner or ("stalemates" if outcome else "unfinished"), starter] += 1
        seen["lengths", len(moves)] += 1
        seen["first_out", first_out] += bool(first_out)
        seen["sniper_taken"] += bool(first_sniper)
        seen["sniper_won"] += bool(first_sniper) and first_sniper == winner
    return +seen


def flattened(tally):
    seen = Counter(sniper_taken=tally.sniper_taken, sniper_won=tally.sniper_won)
    for name in ("deaths", "kills", "visits", "stalemates", "unfinished", "lengths", "first_out"):
        seen.update({(name, key): count for key, count in getattr(tally, name).items()})
    for starter, wins in tally.wins.items():
        seen.update({(winner, starter): count for winner, count in wins.items()})
    return +seen


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("rules", [ALL_RULES[0], ALL_RULES[-1]], ids=["ours", "house"])
@pytest.mark.parametrize(("bot", "games"), [(Bot.RANDOM, 8), (Bot.GREEDY, 16), (Bot.SEARCH, 2)])
def test_whole_games_come_out_as_the_plain_engine_counts_them(bot, games, players, rules):
    match = Match(Layout.load(), players, games, bot, max_plies=300, budget=20, rules=rules)
    assert flattened(play_match(match)) == refereed(match)


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize(("bot", "games"), [(Bot.RANDOM, 2), (Bot.GREEDY, 4), (Bot.SEARCH, 1)])
def test_whole_games_on_terrain_come_out_as_the_plain_engine_counts_them(bot, games, players):
    rules = ALL_RULES[players * 3 - 6]
    match = Match(city(), players, games, bot, max_plies=300, budget=5, rules=rules)
    assert flattened(play_match(match)) == refereed(match)


def test_random_games_last_as_long_as_in_a_separate_implementation():
    tally = play_match(Match(Layout.load(), 4, 8_000, Bot.RANDOM, max_plies=400))
    assert tally.plies / tally.games == pytest.approx(274, abs=4)
    assert tally.unfinished.total() / tally.games == pytest.approx(0.125, abs=0.012)

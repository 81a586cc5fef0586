"""What each bot is meant to do, in the smallest position that shows it."""

import pytest

from tabletop.errors import InputError, RuleError
from tabletop.hexes import grid_of
from tabletop.lab.match import Match
from tabletop.lab.selfplay import bot_move, play_match
from tabletop.lab.settings import Bot
from tabletop.wars import Layout, Position


def choices(text, bot="greedy", seeds=30, **options):
    position = Position.parse(f"radius 5; {text}; turn blue")
    return {str(bot_move(position, bot, seed, **options)) for seed in range(seeds)}


def test_greedy_takes_a_safe_kill():
    assert choices("blue: Da1 Gf6; pink: Dk11 Gf7") == {"f6xf7"}


def test_greedy_kills_a_don_sooner_than_a_goon():
    assert choices("blue: Da1 Gf6; pink: Df5 Gf7; red: Dk11") == {"f6xf5"}


def test_greedy_does_not_kill_where_its_don_would_die_for_it():
    assert "f6xf7" not in choices("blue: Df6 Ga1; pink: Dk11 Gf7 Gf8")


def test_greedy_fetches_a_weapon():
    assert choices("blue: Da1 Gf6; pink: Dk11; floor f7+P") == {"f6-f7+P"}


def test_greedy_advances_on_an_enemy_don():
    position = Position.parse("radius 5; blue: Da1 Gb2; pink: Dk11; turn blue")
    distance = grid_of(5).distance
    moves = [bot_move(position, "greedy", seed) for seed in range(200)]
    steps = [distance(m.origin, "k11") - distance(m.target, "k11") for m in moves]
    assert steps.count(1) > len(steps) / 2
    assert steps.count(-1) == 0


@pytest.mark.parametrize("bot", ["greedy", "search"])
@pytest.mark.parametrize("attacker", ["f7", "f8+P", "f10+S"])
def test_a_don_under_threat_is_saved(bot, attacker):
    text = f"blue: Df6 Ga1; pink: Dk11 G{attacker}"
    for move in choices(text, bot, seeds=10, budget=30):
        after = Position.parse(f"radius 5; {text}; turn blue").play(move)
        assert not [
            m for m in after.legal_moves() if m.attack and after.pieces[m.target].rank == "don"
        ]


@pytest.mark.parametrize(
    ("weaker", "stronger", "games"), [(Bot.RANDOM, Bot.GREEDY, 40), (Bot.GREEDY, Bot.SEARCH, 12)]
)
def test_each_bot_beats_three_of_the_one_below(weaker, stronger, games):
    wins = 0
    for family in Layout.load().setup(4).families:
        tally = play_match(Match(Layout.load(), 4, games, weaker, guests={family: stronger}))
        wins += sum(winners[family] for winners in tally.wins.values())
    assert wins >= 0.6 * 4 * games


@pytest.mark.parametrize("players", [3, 4])
def test_greedy_games_end_by_the_rules(players):
    tally = play_match(Match(Layout.load(), players, 600, Bot.GREEDY, max_plies=400))
    assert tally.unfinished.total() <= 0.05 * tally.games


@pytest.mark.parametrize("bot", list(Bot))
def test_a_seed_decides_the_move(bot):
    start = Position.start(Layout.load(), 3, "red")
    once, again = ([bot_move(start, bot, seed, budget=2) for seed in range(8)] for _ in range(2))
    assert once == again
    assert len(set(once)) > 1


def test_there_is_no_move_once_the_game_is_over():
    won = Position.parse("radius 2; blue: Da1; pink: Da2; turn blue").play("a1xa2")
    with pytest.raises(RuleError, match="blue wins"):
        bot_move(won, "greedy")


def test_a_misspelt_bot_gets_a_suggestion():
    with pytest.raises(InputError, match="did you mean 'greedy'"):
        Bot.named("gready")

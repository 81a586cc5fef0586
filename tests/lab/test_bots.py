"""What each bot is meant to do, in the smallest position that shows it."""

from dataclasses import replace

import pytest

from tabletop.documents import check_document
from tabletop.errors import InputError, RuleError
from tabletop.hexes import grid_of
from tabletop.lab.kernel.bots import address_of
from tabletop.lab.match import Match
from tabletop.lab.selfplay import bot_move, play_match
from tabletop.lab.settings import Bot
from tabletop.wars import HouseRules, Layout, Position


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


@pytest.mark.parametrize("bot", ["greedy", "search", "trained", "master"])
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


@pytest.mark.parametrize("bot", ["trained", "master"])
def test_a_learned_bot_takes_a_win(bot):
    assert choices("blue: Da1 Gf6; pink: Df7 Gf5", bot, seeds=5, budget=5) == {"f6xf7"}


UNSEEN = {
    "duel": Match(Layout.load("duel"), 2, 80),
    "five": Match(Layout.load("big-city"), 5, 75),
    "house-rules": Match(
        Layout.load(), 3, 90, rules=HouseRules(**dict.fromkeys(vars(HouseRules()), True))
    ),
}


@pytest.mark.parametrize("match", UNSEEN.values(), ids=UNSEEN)
def test_trained_beats_greedy_and_finishes_where_it_never_trained(match):
    seats = (Bot.TRAINED, *[Bot.GREEDY] * (match.players - 1))
    wins = play_match(replace(match, seats=seats)).wins_by_bot
    assert wins[Bot.TRAINED] > 2 * wins[Bot.GREEDY] / (match.players - 1)
    assert play_match(replace(match, bot=Bot.TRAINED)).unfinished.total() <= 0.05 * match.games


def test_master_beats_trained():
    match = Match(Layout.load("duel"), 2, 40, budget=10, seats=(Bot.MASTER, Bot.TRAINED))
    wins = play_match(match).wins_by_bot
    assert wins[Bot.MASTER] > 1.5 * wins[Bot.TRAINED]


def test_a_mixed_table_counts_each_bot_s_wins_from_every_seat(tabletop):
    report = tabletop("balance", "--seats", "greedy,random,random", "--games", 90, "--json").json
    check_document(report, "balance", "report")
    assert (report["players"], report["seats"]) == (3, ["greedy", "random", "random"])
    assert sum(report["wins_by_bot"].values()) == sum(report["wins"].values())
    assert report["wins_by_bot"]["greedy"] >= 85
    assert all(25 <= wins <= 35 for wins in report["wins"].values())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--seats", "greedy,random", "--players", 4), "4 players need 4 bots"),
        (("--seats", "greedy,trainde,random"), "did you mean 'trained'"),
        (("--seats", "greedy,random,random", "--bot", "search"), "--bot"),
    ],
)
def test_seats_that_cannot_be_filled_are_refused(tabletop, options, cause):
    run = tabletop("balance", *options)
    assert run.code == 2
    assert cause in run.err


def test_only_the_bots_that_play_are_loaded(monkeypatch, tabletop):
    loaded = set()
    monkeypatch.setattr(
        "tabletop.lab.selfplay.address_of", lambda bot: loaded.add(bot) or address_of(bot)
    )
    assert tabletop("balance", "--games", 4, "--json").code == 0
    assert loaded == {Bot.GREEDY}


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

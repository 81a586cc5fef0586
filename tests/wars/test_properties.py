"""What must hold after every ply of seeded random games, under every set of house rules."""

import random
from collections import Counter
from contextlib import suppress
from itertools import combinations, pairwise

import pytest

from tabletop.wars import HouseRules, IllegalMoveError, Layout, Move, Position, Record, Weapon

NAMES = ["optional-pickup", "pistol-needs-step", "sniper-sees-through", "sniper-keeps-dagger"]
RULE_SETS = [names for count in range(5) for names in combinations(NAMES, count)]
CROWDED = Layout.from_json(
    {
        "format": 1,
        "name": "Crowded",
        "radius": 3,
        "families": {
            "blue": {"don": "g7", "goons": ["g6", "f7"]},
            "pink": {"don": "a4", "goons": ["a3", "b5"]},
            "red": {"don": "d1", "goons": ["c1", "e2"]},
        },
        "setups": {
            "3": {
                "families": ["blue", "pink", "red"],
                "pistols": ["f6", "b4", "d2", "e4"],
                "snipers": ["d4", "c3"],
            }
        },
    }
)
TABLES = [(Layout.load(), 3), (Layout.load(), 4), (CROWDED, 3)]


@pytest.fixture(scope="module", params=range(len(RULE_SETS) + 2))
def game(request):
    """A whole game. The first three use our rulings. Kills are favoured, so that it ends."""
    rng, (layout, players) = random.Random(request.param), TABLES[request.param % 3]
    rules = HouseRules.from_names(RULE_SETS[max(request.param - 2, 0)])
    record = Record.new(players, rules=rules, board="table", boards=lambda _: layout)
    while legal := record.position.legal_moves():
        weights = [20 if move.attack or move.take else 1 for move in legal]
        record = record.play(*rng.choices(legal, weights))
    return record


def guns(position):
    held = [piece.weapon for piece in position.pieces.values() if piece.weapon != Weapon.DAGGER]
    return Counter(held + [gun for pile in position.floor.values() for gun in pile])


def sample(game):
    return list(game.positions())[:: max(len(game.moves) // 12, 1)]


def test_weapons_are_conserved(game):
    assert all(guns(position) == guns(game.start) for position in game.positions())


def test_no_two_pieces_share_a_hex_so_only_a_kill_lowers_their_number(game):
    for move, (before, after) in zip(game.moves, pairwise(game.positions()), strict=True):
        assert len(after.pieces) == len(before.pieces) - move.attack


def test_every_moves_text_parses_back(game):
    for position in game.positions():
        legal = position.legal_moves()
        assert tuple(Move.parse(str(move)) for move in legal) == legal
        assert len(set(legal)) == len(legal)


def test_positions_and_records_parse_back(game):
    assert Record.parse(str(game), boards=lambda _: game.layout) == game
    for position in [*sample(game), game.position]:
        assert Position.parse(str(position)) == Position.from_json(position.to_json()) == position


def test_rotating_or_mirroring_a_position_does_the_same_to_its_moves(game):
    for index, position in enumerate(sample(game)):
        image = {"": "", None: None, **position.grid.symmetries[1 + index % 11]}
        data = position.to_json()
        for key in ("pieces", "floor"):
            data[key] = {image[at]: thing for at, thing in data[key].items()}
        assert set(Position.from_json(data).legal_moves()) == {
            Move(image[move.origin], image[move.target], move.attack, image[move.step], move.take)
            for move in position.legal_moves()
        }


def test_the_referee_completes_or_explains_any_move_at_all(game):
    rng = random.Random(0)
    for position in sample(game):
        grid, standing = position.grid, sorted(position.pieces)
        for _ in range(100):
            origin, attack = rng.choice(standing), rng.random() < 0.7
            near = grid.neighbours[origin]
            target = rng.choice(standing if attack else near)
            step = rng.choice([None, rng.choice(near)]) if attack else None
            take = rng.choice([None, Weapon.PISTOL, Weapon.SNIPER])
            with suppress(IllegalMoveError):
                move = position.resolve(Move(origin, target, attack, step, take))
                assert move in position.legal_moves()
                assert (move.origin, move.target, move.attack) == (origin, target, attack)

"""The stand-in, which plays while the bots' kernel is being compiled."""

from random import Random
from threading import Event

import pytest
from wars_scenes import scene

from tabletop.web import bots


def choices(position):
    return {str(bots.stand_in(position, Random(seed))) for seed in range(5)}


def test_the_stand_in_kills_a_don_before_a_goon():
    assert choices(scene(blue="Gf6", pink="Df7 Gf5")) == {"f6xf7"}


def test_the_stand_in_saves_its_don_before_it_kills():
    position = scene(blue="Df1 Gk9", pink="Gf6+S Gj9")
    assert choices(position) <= {"f1-e1", "f1-g2"}


def test_the_stand_in_takes_a_gun_before_it_heads_for_the_middle():
    assert choices(scene(blue="Gf3", floor="f2+P")) == {"f3-f2+P"}


def test_the_stand_in_passes_when_it_must():
    assert choices(scene(blue="Da1+S", pink="Ga2 Gb1 Gb2")) == {"pass"}


@pytest.fixture
def compiling(monkeypatch):
    """The kernel is not ready until the event that this gives is set."""
    monkeypatch.setattr(bots, "wake", lambda: None)
    monkeypatch.setattr(bots, "LOADING_SECONDS", 0)
    monkeypatch.setattr(bots, "_needed", Event())
    monkeypatch.setattr(bots, "_ready", ready := Event())
    return ready


def test_the_stand_in_plays_at_the_table_and_says_so_until_the_bots_are_ready(compiling, begin):
    game = begin("/table/games", players=3, seats=dict.fromkeys(["blue", "pink", "red"], "search"))
    assert not game.state["standIn"]
    states = [game.post("bot").json for _ in range(12)]
    assert [(s["plies"], s["standIn"]) for s in states] == [(ply, True) for ply in range(1, 13)]
    compiling.set()
    assert not game.state["standIn"]

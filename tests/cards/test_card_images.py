import shutil
from dataclasses import replace

import pytest
from jobs import run_here
from PIL import Image

from tabletop.box.components import Deck
from tabletop.making.manifest import Manifest
from tabletop.targets import gamecrafter, tabletopia
from tabletop.targets.base.built import Built

NAMES = {"mafia", "normal", "detective", "doctor", "leader", "back"}
PARTS = {"gamecrafter": gamecrafter, "tabletopia": tabletopia}


def of_the_deck(jobs):
    ours = (job for job in jobs if any(isinstance(given, Deck) for given in job.arguments))
    return [done for job in ours for done in run_here(job)]


def codes_found(target, edition, folder, entries):
    inside = {entry.path.removeprefix(f"{target}/"): entry for entry in entries}
    checks = PARTS[target].checks(Built(target, replace(edition, out=folder), inside))
    return [finding.code for finding in of_the_deck(checks)]


def images(folder):
    return {path.stem: Image.open(path).copy() for path in folder.glob("roles/*.png")}


def test_tabletopia_cards_are_true_size_with_hard_rounded_corners(built):
    cards = images(built / "tabletopia")
    assert set(cards) == NAMES
    assert {card.size for card in cards.values()} == {(635, 889)}
    assert len({card.getchannel("A").tobytes() for card in cards.values()}) == 1
    assert {alpha for _, alpha in cards["back"].getchannel("A").getcolors()} == {0, 255}


def test_game_crafter_cards_are_rgb_at_the_poker_size(built):
    cards = images(built / "gamecrafter")
    assert set(cards) == NAMES
    assert {(card.size, card.mode) for card in cards.values()} == {((825, 1125), "RGB")}


@pytest.mark.parametrize(
    ("size", "px"),
    [("bridge", (750, 1125)), ("euro", (825, 1125)), ("mini", (600, 825)), ("tarot", (900, 1500))],
)
def test_other_sizes_match_the_game_crafters_templates(edition, size, px):
    ours = edition(players=3, card_size=size)
    assert {file.px for file in of_the_deck(gamecrafter.jobs(ours))} == {px}


def test_the_upload_guide_covers_each_card_and_warns_against_take(built):
    guide = (built / "tabletopia/upload-guide.html").read_text(encoding="utf-8")
    assert all(f"<code>roles/{name}.png</code>" in guide for name in NAMES)
    assert "63.5 × 88.9 mm" in guide
    assert "Never use Take" in guide


def scratched(image):
    image.putpixel((50, 500), (255, 255, 255))
    return image


@pytest.mark.parametrize(
    ("target", "damage", "codes"),
    [
        ("gamecrafter", scratched, {"safe-zone"}),
        ("gamecrafter", lambda image: image.convert("RGBA"), {"alpha"}),
        ("tabletopia", lambda image: image.convert("RGB"), {"alpha"}),
        ("tabletopia", lambda image: image.crop((0, 0, 634, 889)), {"pixel-size"}),
    ],
)
def test_verify_finds_a_damaged_card(built, edition, tmp_path, target, damage, codes):
    shutil.copytree(built / target / "roles", tmp_path / target / "roles")
    damage(images(built / target)["mafia"]).save(tmp_path / target / "roles/mafia.png")
    entries = tuple(entry for entry in Manifest.read(built).entries if entry.target == target)
    assert set(codes_found(target, edition(), tmp_path, entries)) == codes


@pytest.mark.parametrize("target", PARTS)
def test_verify_finds_a_role_left_out(built, edition, target):
    entries = tuple(
        entry
        for entry in Manifest.read(built).entries
        if entry.target == target and "doctor" not in entry.path
    )
    assert codes_found(target, edition(), built, entries) == ["piece-count"]

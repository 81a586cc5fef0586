"""A small game with every sort of picture, and its files for the shops, made in this process."""

from dataclasses import replace
from pathlib import Path

import pytest
from jobs import files_of
from picture_games import BLUE, GOLD, disc, game_file, quartered, svg
from PIL import ImageDraw, ImageFont

from tabletop.games.pictured import PicturedGame
from tabletop.kit import Kit
from tabletop.recipes import Recipe
from tabletop.render.cmyk.profile import Press
from tabletop.targets import press

PROFILE = Path("/usr/share/color/icc/ghostscript/default_cmyk.icc")
CARD = [30, 40]
SUNSET = (
    '<linearGradient id="a"><stop stop-color="#003"/><stop offset="1" stop-color="#f80"/>'
    '</linearGradient><rect width="30" height="40" fill="url(#a)"/>'
    '<circle cx="15" cy="20" r="8" fill="#fff" opacity=".5"/>'
)


def storm():
    """Black all over its top third, and black words on white below."""
    image = quartered(CARD)
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, *image.size), "white")
    pen.rectangle((0, 0, image.width, image.height // 3), "black")
    pen.text((20, 40), "Storm", "white", ImageFont.load_default(70))
    pen.text((20, 300), "Lose a turn", "black", ImageFont.load_default(40))
    return image


@pytest.fixture(scope="session")
def fair(tmp_path_factory):
    """An order for that game."""
    coin = {"face": "heads.png", "back": "tails.png", "size_mm": 20, "shape": "circle", "count": 2}
    cards = [{"face": "storm.png", "count": 2}, {"face": "sunset.svg"}]
    components = {
        "map": {"kind": "board", "face": "map.jpg", "size_mm": [60, 50]},
        "coin": {"kind": "token", **coin},
        "tile": {"kind": "token", "face": "tile.png", "size_mm": [24, 24]},
        "events": {"kind": "deck", "back": "back.png", "size_mm": CARD, "cards": cards},
    }
    pictures = {
        "map.jpg": quartered((60, 50), 200),
        "heads.png": disc(20, GOLD),
        "tails.png": disc(20, BLUE),
        "tile.png": quartered((24, 24)),
        "back.png": quartered(CARD),
        "storm.png": storm(),
        "sunset.svg": svg(SUNSET, CARD),
    }
    kit, folder = Kit.load(), tmp_path_factory.mktemp("fair")
    game, _ = PicturedGame.load(game_file(folder, components, pictures), kit)
    return Recipe(game, kit, (), (0, 0), None).order(folder)


@pytest.fixture(scope="session")
def profile():
    if not PROFILE.exists():
        pytest.skip("needs a CMYK profile: install Debian's libgs-common")
    return PROFILE


@pytest.fixture(scope="session")
def in_rgb(fair):
    """The order, and its files by name."""
    return fair, files_of(press.jobs(fair))


@pytest.fixture(scope="session")
def in_cmyk(fair, profile):
    order = replace(fair, press=Press.load(profile))
    return order, files_of(press.jobs(order))

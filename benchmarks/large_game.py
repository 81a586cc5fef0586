"""The memory that `tabletop build --game` needs for 8,000 px pictures and a deck of 500 cards.

    python benchmarks/large_game.py [png | jpg | webp]

Every picture is grainy, so that it compresses no better than a painting. Linux only.
"""

import json
import sys
import tempfile
from pathlib import Path

from build import MOST_MB, TABLETOP, run
from PIL import Image

CARDS, LARGE_PX = 500, 8000


def painting(width: int, height: int) -> Image.Image:
    patches = [Image.effect_noise((width // n, height // n), 50) for n in (3, 12, 40)]
    return Image.merge("RGB", [patch.resize((width, height)) for patch in patches])


def write_game(folder: Path, suffix: str) -> Path:
    (folder / "cards").mkdir()
    painting(LARGE_PX, LARGE_PX).save(folder / (large := f"large.{suffix}"), compress_level=1)
    for number in range(CARDS + 1):
        painting(750, 1050).save(folder / f"cards/{number}.{suffix}", compress_level=1)
    deck = {"back": f"cards/0.{suffix}", "size_mm": [63.5, 88.9], "cards": "cards"}
    components = {
        "board": {"kind": "board", "face": large, "size_mm": 457.2},
        "coin": {"kind": "token", "face": large, "size_mm": 25.4, "shape": "circle", "count": 9},
        "cards": {"kind": "deck", **deck},
    }
    game = {"format": 1, "name": "Large", "components": components}
    (folder / "game.json").write_text(json.dumps(game))
    return folder / "game.json"


def main(suffix: str = "png") -> int:
    with tempfile.TemporaryDirectory() as name:
        game, out = str(write_game(Path(name), suffix)), f"{name}/out"
        runs = {
            "build": run([TABLETOP, "build", "--game", game, "--out", out], watch=True),
            "verify": run([TABLETOP, "verify", out], watch=True),
        }
    for command, (seconds, megabytes) in runs.items():
        print(f"{command:<8}{seconds:>6.0f} s{megabytes:>6.0f} MB  (target {MOST_MB} MB)")
    return int(any(each.megabytes > MOST_MB for each in runs.values()))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

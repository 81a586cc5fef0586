"""Targets that a build left as they were, though they no longer match it."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from tabletop.documents import Json, format_json
from tabletop.errors import Finding
from tabletop.phrases import listed

# The keys of a recipe that players would notice, and what a difference in each means.
DIFFERENCES = {
    "game": "another game",
    "board": "another board",
    "theme": "another theme",
    "language": "another language",
    "own_files": "other token files, pictures or fonts",
    "hex_mm": "another size of hex",
    "spares": "another number of spares",
    "deck": "another deck",
}


def leftovers(out: Path, recipes: Mapping[str, Json], recipe: Json) -> list[Finding]:
    """A warning for the targets in `out` that were made from another game or edition."""
    stale = defaultdict(list)
    for target, difference in differences(recipes, recipe).items():
        stale[difference].append(target)
    return [
        Finding(
            "mixed-build",
            f"{out} still holds {listed(sorted(targets))} from an earlier build, "
            f"with {difference}; build that again too, or give `out` another folder",
            "warning",
        )
        for difference, targets in stale.items()
    ]


def differences(recipes: Mapping[str, Json], recipe: Json) -> dict[str, str]:
    """The first that players would notice, for each target that has any."""
    return {
        target: DIFFERENCES[keys[0]]
        for target, other in recipes.items()
        if (keys := [key for key in DIFFERENCES if _part(other, key) != _part(recipe, key)])
    }


def _part(recipe: Json, key: str) -> str:
    """As the manifest writes it. A printer's offset makes no other deck."""
    value = recipe.get(key)
    return format_json({key: {**value, "back_offset_mm": 0} if key == "deck" and value else value})

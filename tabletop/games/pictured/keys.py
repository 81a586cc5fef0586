"""The keys that name a game's files."""

from collections.abc import Iterable
from itertools import chain, count

from tabletop.files import slug

OUR_FILES = ("board", "tokens", "standees", "calibration", "cut", "everything")
_ENDINGS = ("", "-back", "-magnetic-map")  # One thing may have a file with each.
# Windows can have no file of these names.
_DEVICES = (
    "con",
    "prn",
    "aux",
    "nul",
    *(f"{port}{n}" for port in ("com", "lpt") for n in range(10)),
)


class Keys:
    """Each key names no other thing's files, even on a disk that ignores letter case."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._stems = {*_DEVICES, *(key + ending for key in taken for ending in _ENDINGS)}

    def claim(self, name: str, otherwise: str) -> str:
        """The key nearest to this name, or to `otherwise` if it has no letter or digit."""
        wanted = slug(name) or otherwise
        keys = chain([wanted], (f"{wanted}-{n}" for n in count(2)))
        key = next(key for key in keys if self._stems.isdisjoint(key + end for end in _ENDINGS))
        self._stems.update(key + ending for ending in _ENDINGS)
        return key

"""A board file: its terrain, and where each family and weapon starts for each number of players."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Self

from tabletop.documents import FORMAT, Json, check_document, parse_json
from tabletop.errors import InputError
from tabletop.files import bundled, read_text
from tabletop.hexes import NO_TERRAIN, Grid, Hex, Terrain, grid_of
from tabletop.phrases import listed
from tabletop.wars.terrain import read_terrain, terrain_json


@dataclass(frozen=True)
class Family:
    """A family's start spaces."""

    don: Hex
    goons: tuple[Hex, ...]

    @property
    def hexes(self) -> tuple[Hex, ...]:
        return (self.don, *self.goons)


@dataclass(frozen=True)
class Setup:
    """The families, clockwise, and the weapons for one number of players."""

    families: tuple[str, ...]
    pistols: tuple[Hex, ...]
    snipers: tuple[Hex, ...]


@dataclass(frozen=True)
class Layout:
    """A board as its file describes it. Reading one does not verify it."""

    name: str
    radius: int
    families: Mapping[str, Family]
    setups: Mapping[int, Setup]
    terrain: Terrain = NO_TERRAIN
    """As the file gives it, faults and all. `grid` has it as it is played."""

    @classmethod
    def load(cls, board: str | Path = "standard") -> Self:
        """The built-in board of this name, or else the board file at this path."""
        built_in = built_in_boards()
        path = built_in.get(board.lower(), Path(board)) if isinstance(board, str) else board
        if path.name == board and not path.suffix and not path.exists():
            raise InputError(f"{board}: no such board; give a file, or {listed(built_in, 'or')}")
        return cls.from_json(parse_json(read_text(path), str(path)), str(path))

    @classmethod
    def from_json(cls, data: Any, source: str = "board") -> Self:
        """The layout in a parsed board file. Errors begin with `source`."""
        data = check_document(data, "board", source)
        families: dict[str, Family] = {}
        for name, spaces in data["families"].items():
            if _tidy(name) in families:
                raise InputError(f"{source}: repeated key {name!r} in families; keep only one")
            families[_tidy(name)] = Family(_tidy(spaces["don"]), _tidied(spaces["goons"]))
        setups = {
            int(players): Setup(
                _tidied(setup["families"]),
                _tidied(setup.get("pistols", ())),
                _tidied(setup.get("snipers", ())),
            )
            for players, setup in sorted(data["setups"].items(), reverse=True)
        }
        return cls(data["name"].strip(), int(data["radius"]), families, setups, read_terrain(data))

    def to_json(self) -> Json:
        """The contents of this layout's board file."""
        return {
            "format": FORMAT,
            "name": self.name,
            "radius": self.radius,
            **terrain_json(self.terrain),
            "families": {
                name: {"don": family.don, "goons": list(family.goons)}
                for name, family in self.families.items()
            },
            "setups": {
                str(players): {key: list(names) for key, names in vars(setup).items()}
                for players, setup in self.setups.items()
            },
        }

    @property
    def grid(self) -> Grid:
        return grid_of(self.radius, self.terrain)

    def setup(self, players: int) -> Setup:
        """The setup for this many players."""
        if players not in self.setups:
            choices = listed(sorted(self.setups), "or")
            raise InputError(f"{self.name} has no setup for {players} players; choose {choices}")
        return self.setups[players]

    def only_for(self, players: Iterable[int]) -> Self:
        """This board with only these setups, and only the families that they seat."""
        setups = {count: self.setup(count) for count in sorted(players, reverse=True)}
        seated = {name for setup in setups.values() for name in setup.families}
        families = {name: family for name, family in self.families.items() if name in seated}
        return replace(self, families=families, setups=setups)


def built_in_boards() -> dict[str, Path]:
    """The board files that come with Tabletop, by name."""
    return {path.stem: path for path in sorted(bundled("boards").glob("*.json"))}


@cache
def built_in_layouts() -> Mapping[str, Layout]:
    return {name: Layout.load(name) for name in built_in_boards()}


def built_in_name(layout: Layout) -> str | None:
    return next((name for name, known in built_in_layouts().items() if known == layout), None)


def _tidy(name: str) -> str:
    return name.strip().lower()


def _tidied(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(_tidy, names))

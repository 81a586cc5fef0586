"""Where the published rules are silent, a table may rule otherwise than we did."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Self

from tabletop.errors import InputError, suggestion


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """The rulings that a table has changed. All off gives our rulings."""

    optional_pickup: bool = False
    """A piece with only a dagger may step onto weapons and leave them."""
    pistol_needs_step: bool = False
    """A pistol cannot fire at range 2 unless a free hex lies next to both pieces."""
    sniper_sees_through: bool = False
    """No piece blocks the sniper."""
    sniper_keeps_dagger: bool = False
    """The sniper's carrier may also make a dagger kill."""

    @classmethod
    def from_names(cls, names: Iterable[str]) -> Self:
        """These house rules turned on, by their names in files, such as "optional-pickup"."""
        known = {_letters(field.name): field.name for field in fields(cls)}
        chosen = {}
        for name in names:
            if _letters(name) not in known:
                remedy = suggestion(name, map(_file_name, known.values()))
                raise InputError(f"unknown house rule {name[:40]!r}; {remedy}")
            chosen[known[_letters(name)]] = True
        return cls(**chosen)

    def names(self) -> tuple[str, ...]:
        """The house rules that are on, as files name them."""
        return tuple(_file_name(name) for name, on in vars(self).items() if on)


OUR_RULINGS = HouseRules()


def _file_name(field: str) -> str:
    return field.replace("_", "-")


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())

"""The roles as their cards show them, and the sizes that cards come in."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, Self
from zlib import crc32

from tabletop.art.party.posters import NO_PORTRAIT, POSTERS
from tabletop.documents import Json
from tabletop.errors import InputError, suggestion
from tabletop.files import slug, token_file
from tabletop.kit import Kit
from tabletop.kit.pictures import ART, picture_name
from tabletop.party.role_sheet import CELLS
from tabletop.party.role_words import CARD_WORDS
from tabletop.party.roles import STANDARD_ROLES, Role, built_in, is_listed, role_entries, role_of
from tabletop.render.colour import Colour

# For a role that names none.
COLOURS = ("#2f9bb3", "#7d9a2e", "#c9a227", "#5a6fd6", "#c2569a", "#3aa66b", "#d1703a", "#8f6bc9")


class CardSize(NamedTuple):
    width: float
    height: float


POKER = CardSize(63.5, 88.9)
CARD_SIZES = {
    "poker": POKER,
    "bridge": CardSize(57.15, 88.9),
    "euro": CardSize(63, 88),
    "mini": CardSize(44.45, 63.5),
    "tarot": CardSize(69.85, 120.65),
}


@dataclass(frozen=True)
class RoleCard:
    """A role with its look and its words."""

    role: Role
    picture: str
    colour: Colour
    goal: str
    day: str
    night: str
    in_deck: bool = True
    is_listed: bool = False  # The host's spreadsheet asks for it, even in a deck for one table.
    cells: Mapping[str, str] = field(default_factory=dict, compare=False)  # Where, by column.

    @property
    def key(self) -> str:
        return self.role.key

    @property
    def name(self) -> str:
        return self.role.name

    @property
    def copies(self) -> int:
        return self.role.copies


@dataclass(frozen=True)
class Roles:
    """Every card by its key, and the words that they share."""

    title: str
    day: str
    night: str
    cards: Mapping[str, RoleCard]

    @classmethod
    def load(cls, kit: Kit) -> Self:
        data = kit.document("roles")
        entries = role_entries(kit.folder, kit.language, partial(_picture_faults, kit))
        for key, entry in entries.items():
            for _, fault in _picture_faults(kit, key, entry):
                raise InputError(f"{token_file('roles', kit.folder)}: roles.{key}.picture: {fault}")
        ours = role_entries(None, kit.language) if kit.folder else entries
        cards = {key: _card(kit, key, e, ours.get(key, {})) for key, e in _coloured(entries)}
        return cls(data["title"], data["labels"]["day"], data["labels"]["night"], cards)

    @property
    def optional(self) -> list[str]:
        return [key for key in self.cards if key not in STANDARD_ROLES]

    @property
    def usual(self) -> list[str]:
        """The optional roles that are in the deck without being asked for."""
        return [key for key in self.optional if self.cards[key].in_deck]


def _coloured(entries: Mapping[str, Json]) -> Iterator[tuple[str, Json]]:
    """A role's key picks its colour, so that it stays the same, from those not yet picked."""
    free: list[Colour] = []
    for key, entry in entries.items():
        if "colour" in entry:
            yield key, entry
        else:
            free = free or list(COLOURS)
            yield key, entry | {"colour": free.pop(crc32(key.encode()) % len(free))}


def _card(kit: Kit, key: str, entry: Json, ours: Json) -> RoleCard:
    role, words = role_of(key, entry), {}
    for column, made in CARD_WORDS.items():
        # Our words for a role stop being true when a host changes what it does.
        is_changed = key in built_in() and [*made(role)] != [*made(built_in()[key])]
        is_stale = is_changed and entry.get(column) == ours.get(column)
        is_written = column in entry and not is_stale
        words[column] = entry[column] if is_written else " ".join(map(kit.language, made(role)))
    namesakes = (name for name in (key, slug(role.name)) if name in kit.pictures)
    return RoleCard(
        role,
        picture_name(entry.get("picture") or next(namesakes, NO_PORTRAIT)),
        entry["colour"],
        **words,
        in_deck=entry.get("in_deck", True),
        is_listed=is_listed(entry),
        cells=entry.get(CELLS, {}),
    )


def _picture_faults(kit: Kit, _key: str, entry: Json) -> Iterator[tuple[str, str]]:
    known, written = [*POSTERS, NO_PORTRAIT, *kit.pictures], entry.get("picture", NO_PORTRAIT)
    if (picture := picture_name(written)) not in known:
        fault = f"{written[:40]!r} is neither one of our portraits nor a picture in {ART}/"
        yield "picture", f"{fault}; {suggestion(picture, known)}"

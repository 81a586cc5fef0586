"""The one description of a role, and the roles that a folder of token files offers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Literal, Self

from tabletop.documents import Json
from tabletop.errors import InputError
from tabletop.files import slug, token_file
from tabletop.language import ENGLISH, Language
from tabletop.party.role_sheet import CELLS, Check, with_sheet
from tabletop.token_files import read_tokens, role_sheets

Side = Literal["town", "mafia", "alone"]
Action = Literal["block", "shield", "shoot", "check"]  # In the order in which they are called.

MAFIA, NORMAL, LEADER = "mafia", "normal", "leader"  # Every game has these, and no rule on them.
STANDARD_ROLES = (MAFIA, NORMAL, LEADER)


@dataclass(frozen=True)
class Role:
    """A row of the table under "Further roles". Files call it by `key`, and players by `name`."""

    key: str
    name: str
    copies: int = 1
    side: Side = "town"
    action: Action | None = None
    uses: int | None = None  # None is every night.
    seems: Side | None = None  # None is the default: see `appears`.
    votes: int = 1
    meets: bool = False
    wins: Literal["voted-out"] | None = None

    @classmethod
    def from_json(cls, key: str, entry: Json) -> Self:
        """The role of a sound entry. Its card's picture and words play no part."""
        return cls(key, entry.get("name", key), **{k: entry[k] for k in COLUMNS if k in entry})

    def to_json(self) -> Json:
        """Its name, and whatever sets it apart from a normal person."""
        plain = Role(self.key, "")
        values = {column: getattr(self, column) for column in ("name", *COLUMNS)}
        return {key: value for key, value in values.items() if value != getattr(plain, key)}

    @property
    def is_optional(self) -> bool:
        return self.key not in (MAFIA, NORMAL)

    @property
    def appears(self) -> Side:
        """What a check reports."""
        return self.seems or ("mafia" if self.side == "mafia" else "town")


COLUMNS = tuple(field.name for field in fields(Role) if field.name not in ("key", "name"))


def load_roles(tokens: Path | None = None, language: Language = ENGLISH) -> dict[str, Role]:
    """Every role that a player can hold, by key: mafia, normal and the optional ones."""
    entries = role_entries(tokens, language)
    return {key: role_of(key, entry) for key, entry in entries.items() if key != LEADER}


def role_entries(
    tokens: Path | None = None, language: Language = ENGLISH, further: Check | None = None
) -> dict[str, Json]:
    """What `roles.json` and then the folder's spreadsheet say of each role, the leader too.

    `further` finds more faults in a row, to be listed with ours.
    """
    source = token_file("roles", tokens)
    entries: dict[str, Json] = {}
    for written, entry in read_tokens("roles", tokens, language)["roles"].items():
        key = written.lower()
        if key in entries:
            raise InputError(f"{source}: two roles are called {key!r}; rename one")
        for _, fault in _faults(key, entry):
            raise InputError(f"{source}: roles.{key} {fault}")
        entries[key] = entry
    if not role_sheets(tokens):
        return entries
    english = {key.lower(): entry for key, entry in read_tokens("roles", tokens)["roles"].items()}
    known_as = {slug(e["name"]): key for each in (english, entries) for key, e in each.items()}
    checks = [_faults, further] if further else [_faults]
    return with_sheet(entries, tokens, {key: key for key in entries} | known_as, checks)


def is_listed(entry: Json) -> bool:
    """Whether the host's spreadsheet asks for this role."""
    return bool(entry.get("in_deck", True) and entry.get(CELLS))


def listed_roles(tokens: Path | None) -> list[str]:
    """The keys of the optional roles that the folder's spreadsheet asks for."""
    entries = role_entries(tokens).items() if role_sheets(tokens) else ()
    return [key for key, entry in entries if is_listed(entry) and key not in STANDARD_ROLES]


def role_of(key: str, entry: Json) -> Role:
    return Role.from_json(key, entry | {"side": "mafia"} if key == MAFIA else entry)


@cache
def built_in() -> Mapping[str, Role]:
    """Our own roles, which a record need not define."""
    return load_roles()


def _faults(key: str, entry: Json) -> Iterator[tuple[str, str]]:
    if key in STANDARD_ROLES:
        plain = role_of(key, {})
        for column in (column for column in (*COLUMNS, "in_deck") if column in entry):
            if column in ("copies", "in_deck"):
                yield "copies", f"takes no {column!r}; set the numbers of players and mafia"
            elif entry[column] != (plain.appears if column == "seems" else getattr(plain, column)):
                yield column, f"takes no {column!r}, as every game has it; make a role of your own"
    elif "uses" in entry and "action" not in entry:
        yield "uses", "has 'uses' but no 'action' to use; give it one, or take 'uses' out"

"""The optional roles of one game: choosing them, seating them, and calling them at night."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import get_args

from tabletop.documents import Json
from tabletop.errors import InputError, suggestion
from tabletop.files import slug
from tabletop.party.roles import MAFIA, NORMAL, Action, Role, built_in, listed_roles
from tabletop.phrases import listed, say, say_as


def chosen_roles(words: Iterable[str], offered: Mapping[str, Role]) -> tuple[Role, ...]:
    """The optional roles with these keys or names, each once and in the order of the offer."""
    optional = [role for role in offered.values() if role.is_optional]
    known = {typed_as(role): role for role in optional} | {r.key: r for r in optional}
    wanted = []
    for word in words:
        if not (role := known.get(word.strip().lower()) or known.get(slug(word))):
            remedy = suggestion(word.strip().lower(), list(map(typed_as, optional)))
            raise InputError(f"`roles`: {word.strip()[:40]!r} is not an optional role; {remedy}")
        wanted.append(role)
    return tuple(role for role in optional if role in wanted)


def deck_roles(tokens: Path | None, options: Json) -> list[str]:
    """The roles that a folder asks for: in its remembered `options`, or else in its spreadsheet."""
    if (found := options.get("roles")) is None:
        return listed_roles(tokens)
    return found if isinstance(found, list) else [found]


def words_in(parts: Iterable[str]) -> list[str]:
    """One word for each role in parts such as "jester,mayor". "none" names no role."""
    words = (word.strip() for part in parts for word in part.split(","))
    return [word for word in words if word.lower() not in ("", "none")]


def typed_as(role: Role) -> str:
    """One word for a role, as its host knows it."""
    return slug(role.name) or role.key


def in_order(roles: Iterable[Role]) -> tuple[Role, ...]:
    """Ours as we list them, then the others by key: an order that tells nothing of the seats."""
    places = {key: place for place, key in enumerate(built_in())}
    return tuple(sorted(set(roles), key=lambda role: (places.get(role.key, len(places)), role.key)))


def role_counts(players: int, mafia: int, roles: Collection[Role]) -> dict[str, int]:
    """How many players hold each role, by key. A mafia role is one of the announced mafia."""
    family = sum(role.copies for role in roles if role.side == "mafia")
    others = sum(role.copies for role in roles) - family
    plain = {MAFIA: mafia - family, NORMAL: players - mafia - others}
    return plain | {role.key: role.copies for role in roles}


def fits(players: int, mafia: int, roles: Collection[Role]) -> bool:
    """Whether each of these roles finds a seat on its side."""
    return min(role_counts(players, mafia, roles).values()) >= 0


def check_fit(players: int, mafia: int, roles: Collection[Role]) -> None:
    """Refuse roles that do not all find a seat."""
    counts = role_counts(players, mafia, roles)
    if counts[MAFIA] < 0:
        raise InputError(
            say(
                "{mafia} mafia are too few for {roles}; drop a role or add mafia",
                mafia=mafia,
                roles=listed(_name(role) for role in roles if role.side == "mafia"),
            )
        )
    if counts[NORMAL] < 0:
        raise InputError(
            say(
                "{players} players with {mafia} mafia leave too few seats for {roles}; "
                "drop a role or add players",
                players=players,
                mafia=mafia,
                roles=listed(_name(role) for role in roles if role.side != "mafia"),
            )
        )


def night_order(roles: Collection[Role]) -> list[Role]:
    """Those called after the mafia. A check comes last, as a block may take its answer away."""
    return [
        role for action in get_args(Action) for role in in_order(roles) if role.action == action
    ]


def can_turn_a_game(role: Role, has_a_use: bool) -> bool:
    """While one of the rest has a shot left or an extra vote, the game is not decided."""
    return role.votes > 1 or (role.action == "shoot" and has_a_use)


def definitions(roles: Iterable[Role]) -> Json:
    """What a file must say of these roles, to be understood without their token folder."""
    return {role.key: role.to_json() for role in roles if role != built_in().get(role.key)}


def known_role(key: str, defined: Json) -> Role:
    """The role that a file means: its own definition, or else one of ours."""
    own = {name.lower(): entry for name, entry in defined.items()}
    if (key := key.strip().lower()) in own:
        return Role.from_json(key, own[key])
    if key not in built_in():
        remedy = suggestion(key, [*own, *built_in()])
        raise InputError(f"the role {key[:40]!r} is neither ours nor in 'definitions'; {remedy}")
    return built_in()[key]


def _name(role: Role) -> str:
    """The token files' translations have our roles' names."""
    return say_as("roles", role.name)

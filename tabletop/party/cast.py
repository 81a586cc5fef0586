"""The optional roles of one game: choosing them, seating them, and calling them at night."""

from collections.abc import Collection, Iterable, Mapping
from typing import get_args

from tabletop.errors import InputError, suggestion
from tabletop.party.roles import MAFIA, NORMAL, Action, Role, built_in
from tabletop.phrases import listed, say


def chosen_roles(keys: Iterable[str], offered: Mapping[str, Role]) -> tuple[Role, ...]:
    """The optional roles with these keys, each once and in the order of the offer."""
    optional = [key for key, role in offered.items() if role.is_optional]
    wanted = [key.strip().lower() for key in keys]
    for key in wanted:
        if key not in optional:
            remedy = suggestion(key, optional)
            raise InputError(f"`roles`: {key[:40]!r} is not an optional role; {remedy}")
    return tuple(offered[key] for key in optional if key in wanted)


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
                roles=listed(role.name for role in roles if role.side == "mafia"),
            )
        )
    if counts[NORMAL] < 0:
        raise InputError(
            say(
                "{players} players with {mafia} mafia leave too few seats for {roles}; "
                "drop a role or add players",
                players=players,
                mafia=mafia,
                roles=listed(role.name for role in roles if role.side != "mafia"),
            )
        )


def night_order(roles: Collection[Role]) -> list[Role]:
    """Those called after the mafia. A check comes last, as a block may take its answer away."""
    return [
        role for action in get_args(Action) for role in in_order(roles) if role.action == action
    ]

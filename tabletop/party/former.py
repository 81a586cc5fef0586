"""The two roles that flags, routes and records knew by name before roles were data.

A game that needs no other is still written with their keys, so that older programs can read it.
"""

from collections.abc import Iterable

from tabletop.party.roles import Role, built_in

# Each role, with the key under which a night's scene held its choice.
FORMER_ROLES = {"detective": "checked", "doctor": "shielded"}


def are_former(roles: Iterable[Role]) -> bool:
    """Whether the former keys can tell a game with these roles."""
    return all(
        role.key in FORMER_ROLES and (role.copies, role.action) == (1, built_in()[role.key].action)
        for role in roles
    )

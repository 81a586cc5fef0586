"""The passages of `script.json`: their lines, their blanks, and when each line applies."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self, get_args

from tabletop.documents import Json, schema_of
from tabletop.errors import InputError, suggestion
from tabletop.files import token_file
from tabletop.language import Language
from tabletop.party.roles import Action, Role, built_in
from tabletop.party.rules import HouseRules
from tabletop.phrases import listed
from tabletop.token_files import read_tokens

BLANK = re.compile(r"\{([^{}]*)\}")
BLANKS_OF_STEP = {
    "cards": ("count",),
    "taps": ("count", "taps"),
    "meet": ("count",),
    "tie": ("names",),
    "verdict": ("name", "side"),
    "morning": ("name", "voted", "side"),
    "leave": ("name",),
    "end": ("names", "name"),
}
ROLE_BLANKS = ("Role", "role", "votes", "uses", "seems")
ACTIONS: tuple[str, ...] = get_args(Action)

# A line with one of these conditions is said once for each role in play that meets it.
ABOUT_ROLES: Mapping[str, Callable[[Role], bool]] = {
    "role": lambda role: True,
    "in-mafia": lambda role: role.side == "mafia",
    "meets": lambda role: role.meets,
    "apart": lambda role: not role.meets,
    "several": lambda role: role.copies > 1 and not role.meets,
    "limited": lambda role: role.uses is not None,
    "weighted": lambda role: role.votes != 1,
    "blocks": lambda role: role.action == "block",
    "disguised": lambda role: role.appears != replace(role, seems=None).appears,
    "seems-alone": lambda role: role.appears == "alone",
}
ABOUT_THE_CALLED = ("several", "limited")  # In a role's own passage, these ask about it alone.
# These can come about only with such a role in play.
ENDINGS: Mapping[str, Callable[[Role], bool]] = {
    "nobody-wins": lambda role: role.action == "shoot",
    "also-won": lambda role: role.wins is not None,
}
# Scripts were written before these were, so a passage that says nothing of one gets our line.
_LATER = (*ABOUT_ROLES, *ENDINGS)


@dataclass(frozen=True)
class Line:
    """Words to say aloud or, if not `spoken`, something for the leader to do."""

    text: str
    spoken: bool
    when: str | None = None
    rules: Mapping[str, str] = field(default_factory=dict)

    def holds_under(self, rules: HouseRules) -> bool:
        return all(getattr(rules, key) == value for key, value in self.rules.items())

    def filled(self, blanks: Mapping[str, str], otherwise: str | None = "…") -> Self:
        """With `otherwise` None, the other blanks stay open."""

        def filling(gap: re.Match[str]) -> str:
            return blanks.get(gap[1], gap[0] if otherwise is None else otherwise)

        return replace(self, text=BLANK.sub(filling, self.text))


@dataclass(frozen=True)
class Passage:
    """The lines of one step of the game, or those that call one `role` at night."""

    id: str
    title: str
    lines: tuple[Line, ...]
    role: Role | None = None


def steps() -> list[str]:
    """Those that every script has, in the order of play."""
    return list(schema_of("script")["properties"]["steps"]["required"])


def conditions() -> list[str]:
    return [*schema_of("script")["properties"]["conditions"]["required"], *ABOUT_ROLES]


def read_passages(
    data: Json, tokens: Path | None, language: Language, offered: Mapping[str, Role]
) -> dict[str, Passage]:
    """The steps of a script that follows its schema. One named after a role is that role's call."""
    path, ours = token_file("script", tokens), read_tokens("script", None, language)["steps"]
    roles = {key: role for key, role in {**built_in(), **offered}.items() if role.is_optional}
    actions = {key: role.action for key, role in roles.items() if role.action}
    _check_keys(data["steps"], [*steps(), *actions], "steps", path)
    _check_keys(data["conditions"], [*conditions(), *roles], "conditions", path)
    passages = {}
    for step, body in data["steps"].items():
        like = step if step in ours else actions[step]
        lines = _lines(body)
        for index, line in enumerate(lines):
            _check_line(line, like, roles, f"steps.{step}.lines[{index}]", path)
        passages[step] = Passage(step, body["title"], _completed(lines, _lines(ours[like])))
    return passages


def _lines(body: Json) -> tuple[Line, ...]:
    return tuple(
        Line(
            line.get("say") or line["do"],
            "say" in line,
            line["when"].strip().lower() if "when" in line else None,
            line.get("rules", {}),
        )
        for line in body["lines"]
    )


def _completed(theirs: tuple[Line, ...], ours: tuple[Line, ...]) -> tuple[Line, ...]:
    unmet = set(_LATER) - {line.when for line in theirs}
    last = max(len(theirs) - 1, 1)
    return (*theirs[:last], *(line for line in ours if line.when in unmet), *theirs[last:])


def _check_keys(given: Json, known: list[str], where: str, path: Path) -> None:
    for key in (key for key in given if key not in known):
        raise InputError(f"{path}: unknown key {key[:40]!r} in {where}; {suggestion(key, known)}")


def _check_line(line: Line, step: str, roles: Collection[str], where: str, path: Path) -> None:
    if line.when is not None and line.when not in (whens := [*conditions(), *roles]):
        remedy = suggestion(line.when, whens)
        raise InputError(f"{path}: {line.when[:40]!r} will not do in {where}.when; {remedy}")
    has_role = step in ACTIONS or line.when in (*ABOUT_ROLES, *roles)
    known = (*BLANKS_OF_STEP.get(step, ()), *(ROLE_BLANKS if has_role else ()))
    if unknown := [gap for gap in BLANK.findall(line.text) if gap not in known]:
        offered = listed((f"{{{gap}}}" for gap in known), "or") or "no blanks"
        raise InputError(
            f"{path}: unknown blank {{{unknown[0]}}} in {where}; this step takes {offered}"
        )

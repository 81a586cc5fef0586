"""The leader's words for a set of roles: in full for a sheet, or filled in for one moment."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from tabletop.language import ENGLISH, Language
from tabletop.party.cast import in_order, night_order
from tabletop.party.passages import (
    ABOUT_ROLES,
    ABOUT_THE_CALLED,
    ACTIONS,
    ENDINGS,
    Line,
    Passage,
    conditions,
    read_passages,
    steps,
)
from tabletop.party.roles import MAFIA, NORMAL, Role, built_in, load_roles
from tabletop.party.rules import DEFAULT_RULES, HouseRules
from tabletop.phrases import listed
from tabletop.token_files import read_tokens

__all__ = ["Line", "Passage", "Script", "role_id"]

SCREEN_STEPS = ("phone", "links")  # These mean nothing on paper.


def role_id(role: Role) -> str:
    """A role's key as a passage's id and a line's `when`, unless a script has a use for it."""
    return f"role:{role.key}" if role.key in (*steps(), *conditions()) else role.key


@dataclass(frozen=True)
class Script:
    """All that a leader says in a game with the optional roles of `cast`."""

    written: Mapping[str, Passage]
    sides: Mapping[str, str]
    labels: Mapping[str, str]
    conjunction: str
    offered: Mapping[str, Role]
    language: Language = ENGLISH
    cast: tuple[Role, ...] = ()
    # In the order of play. A line about one role has that role's id as its `when`.
    passages: Mapping[str, Passage] = field(default_factory=dict)

    @classmethod
    def load(cls, tokens: Path | None = None, language: Language = ENGLISH) -> Self:
        """Our script for the plain game, with the changes in a user's folder of token files."""
        data, offered = read_tokens("script", tokens, language), load_roles(tokens, language)
        written = read_passages(data, tokens, language, offered)
        script = cls(written, data["sides"], data["conditions"], data["and"], offered, language)
        return script.with_roles(())

    def with_roles(self, roles: Iterable[Role]) -> Self:
        """The script of a game with just these optional roles."""
        script = replace(self, cast=in_order(role for role in roles if role.is_optional))
        if script.cast == self.cast and self.passages:
            return self
        return replace(script, passages={passage.id: passage for passage in script._in_play()})

    @cached_property
    def conditions(self) -> dict[str, str]:
        """The words for each `when`, such as "If someone is out"."""
        labels = {
            role_id(role): self._about(role, self.labels.get(role_id(role), self.labels["role"]))
            for role in self.cast
        }
        return {**self.labels, **labels}

    def sheet(self, rules: HouseRules = DEFAULT_RULES, blank: str = "…") -> list[Passage]:
        """Every passage for a leader without a screen. `conditions` words each line's `when`."""
        return [
            replace(
                passage,
                lines=tuple(
                    line.filled({}, blank) for line in passage.lines if line.holds_under(rules)
                ),
            )
            for passage in self.passages.values()
            if passage.id not in SCREEN_STEPS
        ]

    def lines(
        self,
        step: str,
        rules: HouseRules,
        conditions: Collection[str] = (),
        about: Mapping[str, Iterable[str]] | None = None,
        /,
        **blanks: str,
    ) -> list[Line]:
        """The lines of a step that apply at one moment, with their blanks filled.

        A line whose `when` is in `about` is said once for each name there.
        """
        holding = {None, *conditions, *map(role_id, self.cast)}
        said = []
        for line in (line for line in self.passages[step].lines if line.holds_under(rules)):
            names = (about or {}).get(line.when or "", ())
            said += [line.filled(blanks | {"name": name}) for name in names]
            said += [line.filled(blanks)] if line.when in holding else []
        return said

    def listed(self, names: Iterable[str]) -> str:
        return listed(names, self.conjunction)

    def name(self, role: Role) -> str:
        """As its card has it. A record may bring a role that this folder does not know."""
        is_ours = role.key in built_in() and role.name == built_in()[role.key].name
        if is_ours and role.key in self.offered:
            return self.offered[role.key].name
        return self.language.lookup(role.name, "roles")

    def word(self, role: Role) -> str:
        """Its name within a sentence, which for our own roles in English is the key."""
        is_ours = role.key in built_in() and self.name(role) == built_in()[role.key].name
        return role.key if is_ours and self.language.is_english else self.name(role)

    def taps(self, role: Role) -> int:
        """Rule 2, counted on. A role with a line of its own keeps its number, in play or not."""
        own = [line.when for line in self.written["taps"].lines if self._names_a_role(line)]
        keys = dict.fromkeys([NORMAL, MAFIA, *own, *(each.key for each in self.cast)])
        return list(keys).index(role.key) + 1

    def _in_play(self) -> Iterator[Passage]:
        for passage in (self.written[step] for step in steps() if step not in ACTIONS):
            yield replace(passage, lines=tuple(self._spelt_out(passage)))
            if passage.id == "night":
                yield from map(self._call, night_order(self.cast))

    def _call(self, role: Role) -> Passage:
        passage = self.written.get(role_id(role)) or self.written[str(role.action)]
        lines = (line.filled(self._blanks(role), None) for line in self._spelt_out(passage, role))
        return Passage(role_id(role), self._about(role, passage.title), tuple(lines), role)

    def _spelt_out(self, passage: Passage, called: Role | None = None) -> Iterator[Line]:
        """Its lines, with those about roles given for each role in play and for no other."""
        own = {line.when for line in passage.lines}
        for line in passage.lines:
            if (needed := ENDINGS.get(line.when or "")) and not any(map(needed, self.cast)):
                continue
            if is_about := ABOUT_ROLES.get(line.when or ""):
                among = [called] if called and line.when in ABOUT_THE_CALLED else self.cast
                roles = [r for r in among if is_about(r) and role_id(r) not in own]
            elif self._names_a_role(line):
                roles = [role for role in self.cast if role.key == line.when]
            else:
                yield line
                continue
            for role in roles:
                when = None if role == called else role_id(role)
                yield replace(line, when=when).filled(self._blanks(role), None)

    def _names_a_role(self, line: Line) -> bool:
        return line.when is not None and line.when not in conditions()

    def _about(self, role: Role, text: str) -> str:
        return Line(text, spoken=False).filled(self._blanks(role), None).text

    def _blanks(self, role: Role) -> dict[str, str]:
        figures = {"taps": self.taps(role), "votes": role.votes, "uses": role.uses or "∞"}
        words = {"Role": self.name(role), "role": self.word(role)}
        # A brace in a name must not open a blank.
        return {key: str(n) for key, n in figures.items()} | {
            key: text.replace("{", "(").replace("}", ")")
            for key, text in {**words, "seems": self.sides[role.appears]}.items()
        }

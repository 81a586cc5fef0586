"""The leader's words, read from `script.json`: in full for a sheet, or filled in for one moment."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from tabletop.documents import Json, schema_of
from tabletop.errors import InputError
from tabletop.files import token_file
from tabletop.language import ENGLISH, Language
from tabletop.party.rules import DEFAULT_RULES, HouseRules
from tabletop.phrases import listed
from tabletop.token_files import read_tokens

BLANK = re.compile(r"\{([^{}]*)\}")
BLANKS_OF_STEP = {
    "cards": ("count",),
    "taps": ("count",),
    "meet": ("count",),
    "tie": ("names",),
    "verdict": ("name", "side"),
    "morning": ("name", "voted", "side"),
    "leave": ("name",),
    "end": ("names",),
}
SCREEN_STEPS = ("phone", "links")  # These mean nothing on paper.


@dataclass(frozen=True)
class Line:
    """Words to say aloud or, if not `spoken`, something for the leader to do."""

    text: str
    spoken: bool
    when: str | None = None
    rules: Mapping[str, str] = field(default_factory=dict)

    def holds_under(self, rules: HouseRules) -> bool:
        return all(getattr(rules, key) == value for key, value in self.rules.items())

    def filled(self, blanks: Mapping[str, str], otherwise: str = "…") -> Self:
        return replace(self, text=BLANK.sub(lambda gap: blanks.get(gap[1], otherwise), self.text))


@dataclass(frozen=True)
class Passage:
    """The lines of one step of the game."""

    id: str
    title: str
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Script:
    """All that a leader says, in the order of play."""

    passages: Mapping[str, Passage]
    sides: Mapping[str, str]
    conditions: Mapping[str, str]
    conjunction: str
    language: Language = ENGLISH

    @classmethod
    def load(cls, tokens: Path | None = None, language: Language = ENGLISH) -> Self:
        """Our script, with the changes in a user's folder of token files."""
        data, path = read_tokens("script", tokens, language), token_file("script", tokens)
        in_order = schema_of("script")["properties"]["steps"]["required"]
        passages = {step: _passage(step, data["steps"][step], path) for step in in_order}
        return cls(passages, data["sides"], data["conditions"], data["and"], language)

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
        self, step: str, rules: HouseRules, conditions: Collection[str] = (), **blanks: str
    ) -> list[Line]:
        """The lines of a step that apply at one moment, with their blanks filled."""
        return [
            line.filled(blanks)
            for line in self.passages[step].lines
            if line.holds_under(rules) and (line.when is None or line.when in conditions)
        ]

    def listed(self, names: Iterable[str]) -> str:
        return listed(names, self.conjunction)


def _passage(step: str, body: Json, path: Path) -> Passage:
    lines = tuple(
        Line(line.get("say") or line["do"], "say" in line, line.get("when"), line.get("rules", {}))
        for line in body["lines"]
    )
    known = BLANKS_OF_STEP.get(step, ())
    for index, line in enumerate(lines):
        if unknown := [gap for gap in BLANK.findall(line.text) if gap not in known]:
            offered = listed((f"{{{gap}}}" for gap in known), "or") or "no blanks"
            raise InputError(
                f"{path}: unknown blank {{{unknown[0]}}} in steps.{step}.lines[{index}]; "
                f"this step takes {offered}"
            )
    return Passage(step, body["title"], lines)

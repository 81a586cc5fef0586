"""The rules in words, from `tokens/rulebook.json`: one wording for paper, modules and pages."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from tabletop.language import ENGLISH, Language
from tabletop.phrases import say
from tabletop.token_files import read_tokens


@dataclass(frozen=True)
class Rule:
    """A rule, and our ruling where its published text is silent."""

    title: str
    text: str
    ruling: str | None = None


@dataclass(frozen=True)
class Wording:
    """Plain text throughout: whoever shows it must escape it."""

    goal: str
    turn: str
    passing: str
    rules: Mapping[int, Rule]
    house_rules: Mapping[str, Rule]
    credit: str
    language: Language = ENGLISH

    @classmethod
    def load(cls, folder: Path | None = None, language: Language = ENGLISH) -> Self:
        """Our wording, with the changes in this folder of token files."""
        book = read_tokens("rulebook", folder, language)
        rules = {number: Rule(**rule) for number, rule in enumerate(book["rules"], start=1)}
        house_rules = {name: Rule(**rule) for name, rule in book["house_rules"].items()}
        return cls(
            book["goal"],
            book["turn"],
            book["passing"],
            rules,
            house_rules,
            book["credit"],
            language,
        )

    def paragraphs(self) -> list[str]:
        """All that a player needs, with our rulings marked, and then the credit."""
        numbered = [
            self._ruled(f"{number}. {rule.title}. {rule.text}", rule.ruling)
            for number, rule in self.rules.items()
        ]
        return [self.goal, self._ruled(self.turn, self.passing), *numbered, self.credit]

    def _ruled(self, text: str, ruling: str | None) -> str:
        return (
            self.language(say("{text} Our ruling: {ruling}", text=text, ruling=ruling))
            if ruling
            else text
        )

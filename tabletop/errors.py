"""The two ways that input goes wrong, and the findings of a verifier."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

from tabletop.phrases import listed


class TabletopError(Exception):
    """A fault in what the user gave us. The message says where, what and how to mend it."""

    @property
    def phrase(self) -> str:
        """The message as it was given. Unlike `str(error)`, it can still be translated."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


class InputError(TabletopError):
    """The input could not be read, or the call is wrong. Commands exit with 2."""


class RuleError(TabletopError):
    """The input was read and breaks a rule. Commands exit with 1."""


@dataclass(frozen=True)
class Finding:
    """One thing that a verifier found wrong, and the hexes to look at."""

    code: str
    message: str
    severity: Literal["error", "warning"] = "error"
    hexes: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.severity} [{self.code}] {self.message}"


def suggestion(word: str, known: Iterable[str]) -> str:
    """The remedy for an unknown word: its nearest match, or else all the choices."""
    choices = list(known)
    if close := get_close_matches(word.lower(), choices, n=1):
        return f"did you mean {close[0]!r}?"
    return f"use {listed(map(repr, choices), 'or')}"

"""What comes of reading a list: its names, what was passed over, or a question."""

from dataclasses import dataclass, field

from tabletop.errors import InputError
from tabletop.phrases import listed

SHOWN = 40  # Characters of a line that is quoted.


@dataclass
class NameList:
    """The names in order, and the texts that were passed over, by what they were taken for."""

    source: str
    names: list[str] = field(default_factory=list)
    passed_over: dict[str, list[str]] = field(default_factory=dict)

    def pass_over(self, what: str, text: str) -> None:
        if text not in (texts := self.passed_over.setdefault(what, [])):
            texts.append(text)

    @property
    def note(self) -> str:
        """What was passed over, in words, or nothing."""
        phrases = [
            f"the {what}{'s' if texts[1:] else ''} {listed(map(quoted, texts))}"
            for what, texts in self.passed_over.items()
        ]
        return f"Passed over: {'; '.join(phrases)}" if phrases else ""

    def doubt(self, line: int, question: str) -> InputError:
        return InputError(f"{self.source}, line {line}: {question}")


def quoted(text: str) -> str:
    return repr(text if len(text) <= SHOWN else text[:SHOWN] + "...")

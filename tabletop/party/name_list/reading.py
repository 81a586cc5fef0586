"""What comes of reading a list: its names, what was passed over, or a question."""

from dataclasses import dataclass, field

from tabletop.errors import InputError

SHOWN = 40  # Characters of a line that is quoted.


@dataclass
class NameList:
    """The names in order, and a phrase for each thing that was passed over."""

    source: str
    names: list[str] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)

    def pass_over(self, what: str, text: str) -> None:
        if (phrase := f"the {what} {quoted(text)}") not in self.passed_over:
            self.passed_over.append(phrase)

    def doubt(self, line: int, question: str) -> InputError:
        return InputError(f"{self.source}, line {line}: {question}")


def quoted(text: str) -> str:
    return repr(text if len(text) <= SHOWN else text[:SHOWN] + "...")

"""What comes of reading a list: its names, what was passed over, or a question."""

from dataclasses import dataclass, field
from functools import reduce

from tabletop.errors import InputError
from tabletop.phrases import listed, say, say_n

SHOWN = 40  # Characters of a line that is quoted.


@dataclass
class NameList:
    """The names in order, and the texts that were passed over, by what they were taken for."""

    source: str
    names: list[str] = field(default_factory=list)
    passed_over: dict[str, list[str]] = field(default_factory=dict)
    unsure: list[str] = field(default_factory=list)  # They answered no or maybe, but are listed.

    def pass_over(self, what: str, text: str) -> None:
        if text not in (texts := self.passed_over.setdefault(what, [])):
            texts.append(text)

    @property
    def note(self) -> str:
        """What was passed over, in words, or nothing."""
        if not self.passed_over:
            return ""
        kinds = [_taken_for(what, texts) for what, texts in self.passed_over.items()]
        things = reduce(lambda some, more: say("{some}; {more}", some=some, more=more), kinds)
        if self.unsure:
            return say(
                "Passed over: {things}. Take out whoever is not playing: "
                "the list has no or maybe for {names}",
                things=things,
                names=listed(self.unsure),
            )
        return say("Passed over: {things}", things=things)

    def doubt(self, line: int, question: str) -> InputError:
        return InputError(
            say(
                "{source}, line {line}: {question}",
                source=self.source,
                line=line,
                question=question,
            )
        )


def _taken_for(what: str, texts: list[str]) -> str:
    n, shown = len(texts), listed(map(quoted, texts))
    return {
        "title": say_n("the title {texts}", "the titles {texts}", n, texts=shown),
        "header": say_n("the header {texts}", "the headers {texts}", n, texts=shown),
        "heading": say_n("the heading {texts}", "the headings {texts}", n, texts=shown),
        "open place": say_n("the open place {texts}", "the open places {texts}", n, texts=shown),
        "count": say_n("the count {texts}", "the counts {texts}", n, texts=shown),
        "remark": say_n("the remark {texts}", "the remarks {texts}", n, texts=shown),
        "label": say_n("the label {texts}", "the labels {texts}", n, texts=shown),
        "detail": say_n("the detail {texts}", "the details {texts}", n, texts=shown),
        "column": say_n("the column {texts}", "the columns {texts}", n, texts=shown),
        "sheet": say_n("the sheet {texts}", "the sheets {texts}", n, texts=shown),
        "nameless row": say_n(
            "the nameless row {texts}", "the nameless rows {texts}", n, texts=shown
        ),
    }[what]


def quoted(text: str) -> str:
    return repr(text if len(text) <= SHOWN else text[:SHOWN] + "...")

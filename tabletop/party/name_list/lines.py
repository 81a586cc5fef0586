"""Names from a list that is no table: each line is read on its own merits, then in its place."""

import re
from collections.abc import Sequence

from tabletop.errors import InputError
from tabletop.party.name_list import words
from tabletop.party.name_list.line import Kind, Line, lines_of
from tabletop.party.name_list.reading import NameList, quoted
from tabletop.phrases import say


def read_lines(text: str, source: str) -> NameList:
    """The names in a text of one name a line, or of one line of names."""
    found, lines = NameList(source), lines_of(text, source)
    _trust_quotes(lines)
    start = _start(lines)
    for line in lines[:start]:
        found.pass_over("title" if line.kind is Kind.NAME else line.kind.value, line.text)
    named = [line for line in lines[start:] if line.kind is Kind.NAME]
    under_name = start > 0 and lines[start - 1].text in words.NAME | words.PLAYER
    for line in lines[start:]:
        line.under_header = start > 0 and lines[start - 1].kind is Kind.HEADER
        if line.kind is Kind.NAME:
            found.names += _names(line, named, under_name, found)
        elif not (line.under_header and line.text == lines[start - 1].text):  # As on a new page.
            _pass_over(line, named, found)
    return found


def _trust_quotes(lines: Sequence[Line]) -> None:
    """Quotes mark a name, unless a spreadsheet has put them round everything."""
    if not all(line.in_quotes for line in lines):
        for line in lines:
            line.kind = Kind.NAME if line.in_quotes else line.kind


def _start(lines: Sequence[Line]) -> int:
    """Where the list begins, below its titles and its header."""
    named = [at for at, line in enumerate(lines) if line.kind is Kind.NAME]
    if not named:
        return 0
    marked = [at for at in named if lines[at].mark]
    if len(marked) > 1 and lines[marked[0]].is_first and marked[0] <= 2 * len(marked):
        return marked[0]
    if len(runs := [at for at in named if len(lines[at].cells) > 2]) == 1 and runs == named[-1:]:
        return _below(runs[0], lines)
    headers = [at for at, line in enumerate(lines[: named[-1]]) if line.kind is Kind.HEADER]
    if headers and _are_titles(lines[: headers[0]], lines[headers[0]]):
        return next(at for at in named if at > headers[0])
    return _below(marked[0] if 2 * len(marked) > len(named) else named[0], lines)


def _below(start: int, lines: Sequence[Line]) -> int:
    """`start`, unless what stands above it may be players."""
    above = [at for at, line in enumerate(lines[:start]) if line.kind is Kind.NAME]
    return next((at for at in above if not lines[at].is_of_an_occasion), start)


def _are_titles(above: Sequence[Line], header: Line) -> bool:
    """Whether these lines are titles, and not players above one who is called "Player"."""
    named = [line for line in above if line.kind is Kind.NAME and not line.is_of_an_occasion]
    if not named:
        return True
    phrases = all(" " in line.text for line in named) and header.text not in words.PLAYER
    return len(named) <= 2 and (phrases or header.after_gap)


def _pass_over(line: Line, named: Sequence[Line], found: NameList) -> None:
    among_names = bool(named) and line.number < named[-1].number
    if among_names and line.kind in (Kind.HEADING, Kind.HEADER):
        raise found.doubt(
            line.number,
            say(
                "is {text} a heading, and do those under it play? Take out the heading "
                "and whoever does not, or if it is one player's name put it in double quotes",
                text=quoted(line.text),
            ),
        )
    amid = among_names and line.kind is Kind.REMARK and not line.text.startswith("#")
    if amid or (line.kind is Kind.HEADER and line.text in words.PLAYER and named):
        raise _doubt(line, say("is {text} a remark or a player?", text=quoted(line.text)), found)
    found.pass_over(line.kind.value, line.text)


def _names(line: Line, named: Sequence[Line], under_name: bool, found: NameList) -> list[str]:
    """The names on a line, or else a question."""
    if len(named) == 1 and line.heads_columns:
        raise found.doubt(
            line.number,
            say("{text} is a header with no names under it; add them", text=quoted(line.text)),
        )
    if line.label and line.label not in words.HEADER and not _is_alone(line, named):
        raise found.doubt(
            line.number,
            say(
                "who plays, of {text}? Leave only the name, or take the line out",
                text=quoted(line.text),
            ),
        )
    if line.label:
        found.pass_over("label", line.label)
    for detail in line.details:
        found.pass_over("detail", detail)
    if len(line.cells) > 1 and not _is_run(line, named):
        if under_name and len(line.cells) == 2 and "," in line.text:
            return [", ".join(line.cells)]
        raise found.doubt(
            line.number,
            say(
                "cannot tell which column has the names, {one} or {other}; "
                "head it 'Name', or put one name on each line",
                one=quoted(line.cells[0]),
                other=quoted(line.cells[1]),
            ),
        )
    if len(line.cells) == 1 and not line.in_quotes and (question := _question(line, named)):
        raise _doubt(line, question, found)
    return line.cells


def _doubt(line: Line, question: str, found: NameList) -> InputError:
    return found.doubt(
        line.number,
        say(
            "{question} Mend it or take it out, or if it is one player's name "
            "put it in double quotes",
            question=question,
        ),
    )


def _is_alone(line: Line, named: Sequence[Line]) -> bool:
    return len(named) == 1 and len(line.cells) > 1 and line.label not in words.ABSENT


def _is_run(line: Line, named: Sequence[Line]) -> bool:
    return len(named) == 1 or bool(line.label)


def _question(line: Line, named: Sequence[Line]) -> str | None:
    """What is in doubt about a line that would otherwise be one name."""
    name, others = line.cells[0], [other for other in named if other is not line]
    text = quoted(line.text)
    if re.search(r"\s(and|und|&|\+|/)\s|\+ ?\d\b", name):
        return say("is {text} one player or more?", text=text)
    if name.endswith("?") or re.search(r"^~.*~$|[❌✗✘]", name):
        return say("is {text} playing or not?", text=text)
    if name.count('"') == 1 and any(other.text.count('"') == 1 for other in others):
        return say("is {text} a player, or the start of a cell of several lines?", text=text)
    if line.mark or not others:
        return None
    if line is named[0]:
        set_apart = others[0].after_gap and not any(other.after_gap for other in others[1:])
        set_apart &= not line.under_header
        odd = line.is_of_an_occasion or (set_apart and " " in name) or others[0].mark
        return say("is {text} a title or a player?", text=text) if odd else None
    among_marks = 2 * sum(bool(other.mark) for other in others) > len(others)
    at_the_foot = line is named[-1] and line.is_of_an_occasion
    if at_the_foot or (among_marks and (line.after_gap or (" " in name and not name.istitle()))):
        return say("is {text} a remark or a player?", text=text)
    return None

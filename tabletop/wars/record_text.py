"""A game record's text as people type it, taken apart into headers and moves."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from tabletop.errors import InputError, suggestion
from tabletop.files import MAX_BYTES
from tabletop.phrases import say
from tabletop.wars.move import NOTATION, Move

HEADERS = ("board", "players", "first", "rules")

_HEADER = re.compile(r"([^\W\d][^:=]{0,30})[:=](.*)")
_NO_COLON = re.compile(rf"(?i)(?:house.)?(rules)\b|({'|'.join(HEADERS)})[\s,;]++\S+$")
_ANY_HEADER = re.compile(rf"(?i)\b({'|'.join(HEADERS)})\s*+[:=]")
_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_TOKEN = re.compile(
    rf"""[\s,;]+
       | [0-9]{{1,9}} [.)…]+
       | ^[0-9]{{1,9}} [:\s,;]  # A spreadsheet's first column.
       | (?P<move>{NOTATION.pattern}) \.? (?![^\s,;])
       | (?P<unknown>[^\s,;]+)""",
    re.VERBOSE,
)


@dataclass
class Transcript:
    """What a record says, and on which line. Nobody has checked it against the rules yet."""

    source: str
    headers: dict[str, tuple[int, str]] = field(default_factory=dict)
    moves: list[tuple[int, Move]] = field(default_factory=list)

    @contextmanager
    def header(self, name: str) -> Iterator[str | None]:
        """A header's value, if it has one. A fault found in it is given its line."""
        line, value = self.headers.get(name, (1, ""))
        with _on_line(self.source, line):
            yield value or None


def is_record(text: str) -> bool:
    """Whether this text is meant as a record, and not as JSON."""
    return not text.lstrip().startswith("{") and bool(_ANY_HEADER.search(text))


def transcribe(text: str, source: str) -> Transcript:
    """All of a record, so that unreadable text is reported before illegal play."""
    if len(text) > MAX_BYTES:
        raise InputError(f"{source}: over the limit of {MAX_BYTES:,} characters for a record")
    if re.match(r'\s*+{\s*+"', text):
        raise InputError(f"{source}: this is JSON, as a position is; give a game record")
    transcript = Transcript(source)
    for number, line in enumerate(_LINE_END.split(text.removeprefix("\ufeff")), start=1):
        if words := line.partition("#")[0].strip():
            with _on_line(source, number):
                _read_line(transcript, number, words)
    return transcript


def _read_line(transcript: Transcript, number: int, words: str) -> None:
    if header := _HEADER.match(words):
        name = _header_name(transcript, header[1])
        if another := _ANY_HEADER.search(header[2]):
            raise InputError(f"each header needs a line of its own; move {another[0]!r} down")
        transcript.headers[name] = number, header[2].strip(" \t\xa0,;\"'“”")
    elif bare := _NO_COLON.match(words):
        name = (bare[1] or bare[2]).title()
        raise InputError(f"a header needs a colon; write '{name}: ...' (a remark begins with #)")
    elif transcript.headers or transcript.moves or NOTATION.search(words.lower()):
        transcript.moves += [(number, move) for move in _moves(words)]
    # Any other line stands above the headers and holds no move: it is a title.


def _header_name(transcript: Transcript, written: str) -> str:
    name = re.sub(r"^house[-_ ]?", "", written.strip().lower())
    if name not in HEADERS:
        remedy = suggestion(name, HEADERS)
        raise InputError(f"unknown header {written.strip()!r}; {remedy} (a remark begins with #)")
    if transcript.moves:
        raise InputError(f"the {name.title()} header follows a move; headers come first")
    if name in transcript.headers:
        raise InputError(f"a second {name.title()} header; keep only one")
    return name


def _moves(words: str) -> Iterator[Move]:
    for token in _TOKEN.finditer(words.lower()):
        if written := token["move"] or token["unknown"]:
            yield Move.parse(written)


@contextmanager
def _on_line(source: str, line: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        placed = say("{file}, line {line}: {fault}", file=source, line=line, fault=error.phrase)
        raise InputError(placed) from None

"""A line taken apart: its number or bullet, its cells, and what in them is no name."""

import csv
import io
import re
from collections.abc import Iterator

from tabletop.errors import InputError
from tabletop.party.name_list.words import PLAYERS, TOTAL

SEPARATORS = "\t;,|"

_NUMBER = r"""
    \(? \#? \d{1,3} \ ? (?: [.):\]–—-]++ (?!\d) | (?=[\t;,|]) )   # 1.  (1)  1 -  and a first column
  | \#\d{1,3} \b | (?: \d \ufe0f? \u20e3 )++ | [①-⑳❶-❿🔟] | [a-z]\)"""
_BULLET = r"""
    [-–—](?!-) | [*+>](?=\s) | \[[\ xX]?\] | [•·‣∙▪▫■□●○◦►▶➤➡→☐☑✓✔✅🔹🔸👉] \ufe0f?"""
MARK = re.compile(rf"(?: (?: (?P<number>{_NUMBER}\n) | {_BULLET} ) \s*+ )+", re.VERBOSE)

# A number, a date, a telephone number or an address.
_DETAIL = re.compile(r"[-+(#$€£]*\d[-\d\s.,:/()%$€£]*+|[^\s@]++@\w[^\s@]*+")
_RULE = re.compile(r"[-\s=_~*`.…?!:;,|+#–—─━\[\]()\"]*+|```\w+")


def rows_of(text: str, separator: str, source: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's cells, with the number of its line."""
    # A quote that is never closed would swallow every name after it.
    quote = None if text.count('"') % 2 else '"'
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, quotechar=quote, skipinitialspace=True
    )
    try:
        for row in reader:
            yield reader.line_num, [re.sub("[ \xa0]+", " ", cell).strip() for cell in row]
    except csv.Error as error:
        raise InputError(f"{source}, line {reader.line_num}: {error}; is it a list?") from None


def is_rule(text: str) -> bool:
    """Whether there is nothing here but punctuation."""
    return bool(_RULE.fullmatch(text))


def is_worded(cell: str) -> bool:
    """Whether this cell could be a name, being neither punctuation nor a detail."""
    return not (is_rule(cell) or _DETAIL.fullmatch(cell))


def is_count(text: str) -> bool:
    """Whether this is such as "Total", "Total: 5 players" or "5 players"."""
    before, *after = re.split(r"\d+", text, maxsplit=1)
    return before in TOTAL or (bool(after) and is_rule(before) and after[0] in PLAYERS)


def undressed(name: str) -> str:
    """A name without a chat's @ or emphasis, or the address that a mail program puts after it."""
    name = re.sub(r"(?<=\S) ?<[^<>@]++@[^<>]++>$|^[@~]\s*(?=\w[^~]*$)", "", name)
    stressed = re.fullmatch(r"(\*\*?|__)([^*]+?)\1", name)
    return (stressed[2] if stressed else name).strip()

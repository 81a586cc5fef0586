"""The words inside a module: how to use it, and then the rules or the leader's script."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from tabletop.kit import Kit
from tabletop.party.script import Line, Script
from tabletop.wars.wording import Wording

PARTY_GOAL = (
    "A few of you are mafia and know each other. The rest know nothing. By day everybody votes "
    "one player out; by night the mafia try to agree on a victim. The last side left wins."
)
_OFF_THE_TABLE = ("taps", "leave")


class Section(NamedTuple):
    title: str
    paragraphs: Sequence[str]


def wars_rules(kit: Kit) -> list[Section]:
    *rules, credit = Wording.load(kit.folder).paragraphs()
    return [Section("The rules", rules), Section("Credit", [credit])]


def leaders_script(kit: Kit) -> list[Section]:
    return list(script_sections(Script.load(kit.folder)).values())


def script_sections(script: Script) -> dict[str, Section]:
    """The passages by step. Words to say aloud are in quotation marks."""

    def written(line: Line) -> str:
        text = f"“{line.text}”" if line.spoken else line.text
        return f"{script.conditions[line.when]}: {text}" if line.when else text

    return {
        passage.id: Section(passage.title, [written(line) for line in passage.lines])
        for passage in script.sheet()
        if passage.id not in _OFF_THE_TABLE
    }


def as_html(sections: Iterable[Section]) -> str:
    """Markup in plain ASCII, which every platform decodes alike."""
    parts = (
        f"<h3>{escape(title)}</h3>" + "".join(f"<p>{escape(text)}</p>" for text in paragraphs)
        for title, paragraphs in sections
    )
    # VirtualTabletop would take "${...}" for a property.
    return "".join(parts).replace("$", "&#36;").encode("ascii", "xmlcharrefreplace").decode()

"""The box of the Mafia party game."""

from functools import partial

from tabletop.art.party.roles import Roles
from tabletop.box import Box, Section
from tabletop.games.party.deck import DeckOrder, role_deck
from tabletop.games.party.sheets import how_to_play, leader_sheets
from tabletop.games.party.table import party_tables
from tabletop.kit import Kit
from tabletop.language import ENGLISH, Language
from tabletop.party.script import Line, Script
from tabletop.phrases import say

SUMMARY = say(
    "A few of you are mafia and know each other. The rest know nothing. By day everybody votes "
    "one player out; by night the mafia try to agree on a victim. The last side left wins."
)
_OFF_THE_TABLE = ("taps", "leave")


def party_box(kit: Kit, roles: Roles, order: DeckOrder) -> Box:
    deck = role_deck(kit, roles, order)
    # A virtual table has every role at poker size, whichever deck is being printed.
    whole = deck if order == DeckOrder() else role_deck(kit, roles, DeckOrder())
    return Box(
        key="mafia-party",
        name=roles.title,
        summary=kit.language(SUMMARY),
        is_heavy=kit.is_heavy,
        contents=(deck, leader_sheets(kit, roles, order), how_to_play(kit, roles, order, deck)),
        tables=party_tables(kit, roles, order, whole),
        rules=partial(_leaders_script, kit),
    )


def _leaders_script(kit: Kit) -> list[Section]:
    return list(script_sections(Script.load(kit.folder, kit.language), kit.language).values())


def script_sections(script: Script, language: Language = ENGLISH) -> dict[str, Section]:
    """The passages by step. Words to say aloud are in quotation marks."""

    def written(line: Line) -> str:
        text = say("“{words}”", words=line.text) if line.spoken else line.text
        if line.when:
            text = say("{condition}: {words}", condition=script.conditions[line.when], words=text)
        return language(text)

    return {
        passage.id: Section(passage.title, [written(line) for line in passage.lines])
        for passage in script.sheet()
        if passage.id not in _OFF_THE_TABLE
    }

"""The box of the Mafia party game."""

from collections.abc import Sequence
from functools import partial

from tabletop.art.party.cover import draw_cover
from tabletop.art.party.roles import Roles
from tabletop.art.theirs import largest_logo
from tabletop.box import Box, Covers, Section
from tabletop.games.party.deck import DeckOrder, role_deck
from tabletop.games.party.extras import reference_cards, tent_cards
from tabletop.games.party.sheets import how_to_play, leader_sheets, settled
from tabletop.games.party.table import online_order, party_tables
from tabletop.kit import Kit
from tabletop.language import ENGLISH, Language
from tabletop.party.roles import Role
from tabletop.party.script import Line, Script
from tabletop.phrases import say

SUMMARY = say(
    "A few of you are mafia and know each other. The rest know nothing. By day everybody votes "
    "one player out; by night the mafia try to agree on a victim. The last side left wins."
)
_OFF_THE_TABLE = ("taps", "leave")


def party_box(kit: Kit, roles: Roles, order: DeckOrder, names: Sequence[str] = ()) -> Box:
    """`names` go on the tent cards, the tally and the score sheet."""
    deck, online = role_deck(kit, roles, order), online_order(roles, order)
    is_same = order.size == online.size and order.counts(roles) == online.counts(roles)
    return Box(
        key="mafia-party",
        name=roles.title,
        summary=kit.language(SUMMARY),
        is_heavy=kit.is_heavy,
        contents=(
            deck,
            how_to_play(kit, roles, order, deck),
            leader_sheets(kit, roles, order, names),
            *reference_cards(kit, roles, order),
            tent_cards(kit, roles, order, names),
        ),
        tables=party_tables(kit, roles, order, deck if is_same else role_deck(kit, roles, online)),
        covers=Covers(
            cover=partial(draw_cover, kit, roles),
            title=partial(largest_logo, kit, roles.title, name="party-logo"),
            players=tuple(order.tables(roles)),
        ),
        rules=partial(_leaders_script, kit, online.cast(roles)),
    )


def _leaders_script(kit: Kit, cast: Sequence[Role]) -> list[Section]:
    script = Script.load(kit.folder, kit.language).with_roles(cast)
    return list(script_sections(script, kit.language).values())


def script_sections(script: Script, language: Language = ENGLISH) -> dict[str, Section]:
    """The passages by step. Words to say aloud are in quotation marks."""

    def written(line: Line) -> str:
        text = say("“{words}”", words=line.text) if line.spoken else line.text
        if line.when:
            text = say("{condition}: {words}", condition=script.conditions[line.when], words=text)
        return language(text)

    return {
        passage.id: Section(passage.title, [written(line) for line in passage.lines])
        for passage in settled(script).sheet()
        if passage.id not in _OFF_THE_TABLE
    }

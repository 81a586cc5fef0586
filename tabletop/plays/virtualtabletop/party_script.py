"""The leader's script at this table, where chips and clicks stand for hands and nods."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tabletop.box import Section
from tabletop.games.party import script_sections
from tabletop.kit import Kit
from tabletop.party.cast import night_order
from tabletop.party.roles import Role
from tabletop.party.script import Line, Script, role_id
from tabletop.phrases import say
from tabletop.targets.online.words import as_html

COUNT, NAME = say("[number]"), say("[name]")
BLANKS = {"name": NAME, "names": say("[names]"), "voted": NAME, "side": say("[side]")}
_DEALT = "\ue000"  # Stands for the number of mafia. No language uses this character.


def _aloud(text: str) -> Line:
    return Line(text, spoken=True)


def _do(text: str) -> Line:
    return Line(text, spoken=False)


_WAIT = _do(say("Call and wait even if the {role} is out."))
AT_THIS_TABLE = {
    "cards": (
        _do(say("When everybody has a seat, press Deal.")),
        _aloud(say("Point at your card to enlarge it, and tell nobody what it is.")),
    ),
    "meet": (
        _aloud(say("Mafia, you can see each other’s cards.")),
        Line(say("Each {role}, you can see each other’s cards."), spoken=True, when="meets"),
        _aloud(say("The mafia among you number {count}.")),
    ),
    "vote": (
        _aloud(say("Time to vote. Drag your chip to the player you want out.")),
        _do(say("Count the chips, and put an Out marker on the player who is out.")),
    ),
    "night": (
        _do(say("Press Start the night.")),
        _aloud(say("Night falls. Mafia, drag your chips to your victim. Only I can see them.")),
        _do(say("A player is out only if every living mafia member’s chip is there.")),
    ),
    "block": (
        _aloud(say("{Role}, drag your chip to the one you keep busy tonight.")),
        _do(say("That player’s chip is void, unless it also blocks.")),
        _WAIT,
    ),
    "shield": (
        _aloud(say("{Role}, drag your chip to the one you shield tonight.")),
        _do(say("Never the same player two nights running.")),
        _WAIT,
    ),
    "shoot": (
        _aloud(say("{Role}, drag your chip to the one you shoot, or leave it where it is.")),
        _do(say("That player is out, unless shielded.")),
        _WAIT,
    ),
    "check": (
        _aloud(say("{Role}, drag your chip to the one you suspect.")),
        _do(say("Click that player’s card to answer.")),
        Line(say("If the {role} kept them busy, give no answer."), spoken=False, when="blocks"),
        _WAIT,
    ),
}
# These lines of the script, about the roles in play, hold at any table.
KEPT = ("in-mafia", "weighted", "limited")
DAWN = _do(say("Note where the chips are, and press Start the day."))


class DeskScript(NamedTuple):
    """Markup that reads its widget's properties: `mafia`, and one for each role's passage."""

    html: str
    passages: dict[str, str]


def table_script(kit: Kit, cast: Sequence[Role], count: str) -> dict[str, Section]:
    """The script by step. A passage that the user has reworded stays as they wrote it."""
    language = kit.language
    script, ours = Script.load(kit.folder, language), Script.load(None, language).written
    blanks = {key: language(words) for key, words in {**BLANKS, "count": count}.items()}
    reworded = {**AT_THIS_TABLE, "morning": (DAWN, *ours["morning"].lines)}
    written = {}
    for step, passage in script.written.items():
        lines = passage.lines
        if step in reworded and lines == ours[step].lines:
            lines = (*reworded[step], *(line for line in lines if line.when in KEPT))
        filled = (replace(line, text=language(line.text)).filled(blanks, None) for line in lines)
        written[step] = replace(passage, lines=tuple(filled))
    unspelt = replace(script, written=written, passages={})
    return script_sections(unspelt.with_roles(cast), language)


def desk_script(kit: Kit, cast: Sequence[Role]) -> DeskScript:
    """The script in which Deal fills in the number of mafia, and drops the roles not in play."""
    script = table_script(kit, cast, _DEALT)
    html = {step: as_html([section], kit.language) for step, section in script.items()}
    keys = {role_id(role): passage_key(role.key) for role in night_order(cast)}
    passages = {key: html[step] for step, key in keys.items()}
    parts = (f"${{PROPERTY {keys[step]}}}" if step in keys else html[step] for step in script)
    return DeskScript("".join(parts).replace(f"&#{ord(_DEALT)};", "${PROPERTY mafia}"), passages)


def passage_key(role: str) -> str:
    return f"passage-{role}"

"""The leader's script at this table, where chips and clicks stand for hands and nods."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from tabletop.box import Section
from tabletop.games.party import script_sections
from tabletop.kit import Kit
from tabletop.party.script import Line, Script
from tabletop.targets.online.words import as_html

COUNT = "[number]"
BLANKS = {"count": COUNT, "name": "[name]", "names": "[names]", "voted": "[name]", "side": "[side]"}


def _say(text: str) -> Line:
    return Line(text, spoken=True)


def _do(text: str) -> Line:
    return Line(text, spoken=False)


AT_THIS_TABLE = {
    "cards": (
        _do("When everybody has a seat, press Deal."),
        _say("Point at your card to enlarge it, and tell nobody what it is."),
    ),
    "meet": (
        _say("Mafia, you can see each other’s cards."),
        _say("The mafia among you number {count}."),
    ),
    "vote": (
        _say("Time to vote. Drag your chip to the player you want out."),
        _do("Count the chips, and put an Out marker on the player who is out."),
    ),
    "night": (
        _do("Press Start the night."),
        _say("Night falls. Mafia, drag your chips to your victim. Only I can see them."),
        _do("A player is out only if every living mafia member’s chip is there."),
    ),
    "doctor": (
        _say("Doctor, drag your chip to the one you shield tonight."),
        _do("Never the same player two nights running. Call and wait even if the doctor is out."),
    ),
    "detective": (
        _say("Detective, drag your chip to the one you suspect."),
        _do("Click that player’s card to answer. Call and wait even if the detective is out."),
    ),
}
DAWN = _do("Note where the chips are, and press Start the day.")


class DeskScript(NamedTuple):
    """Markup that reads its widget's properties: `mafia`, and one for each role's passage."""

    html: str
    passages: dict[str, str]


def table_script(kit: Kit) -> dict[str, Section]:
    """The script by step. A passage that the user has reworded stays as they wrote it."""
    script, ours = Script.load(kit.folder), Script.load().passages
    reworded = {**AT_THIS_TABLE, "morning": (DAWN, *ours["morning"].lines)}
    passages = {}
    for step, passage in script.passages.items():
        is_ours = passage.lines == ours[step].lines
        lines = reworded.get(step, passage.lines) if is_ours else passage.lines
        passages[step] = replace(passage, lines=tuple(line.filled(BLANKS) for line in lines))
    return script_sections(replace(script, passages=passages))


def desk_script(script: dict[str, Section], roles: Iterable[str]) -> DeskScript:
    """The script in which Deal fills in the number of mafia, and drops the roles not in play."""
    passages = {passage_key(role): as_html([script[role]]) for role in roles if role in script}
    parts = (
        f"${{PROPERTY {key}}}" if (key := passage_key(step)) in passages else as_html([section])
        for step, section in script.items()
    )
    return DeskScript("".join(parts).replace(COUNT, "${PROPERTY mafia}"), passages)


def passage_key(role: str) -> str:
    return f"passage-{role}"

"""The leader's script at this table, where chips and clicks stand for hands and nods."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from tabletop.box import Section
from tabletop.games.party import script_sections
from tabletop.kit import Kit
from tabletop.party.script import Line, Script
from tabletop.phrases import say
from tabletop.targets.online.words import as_html

COUNT, NAME = say("[number]"), say("[name]")
BLANKS = {"name": NAME, "names": say("[names]"), "voted": NAME, "side": say("[side]")}
_DEALT = "\ue000"  # Stands for the number of mafia. No language uses this character.


def _aloud(text: str) -> Line:
    return Line(text, spoken=True)


def _do(text: str) -> Line:
    return Line(text, spoken=False)


AT_THIS_TABLE = {
    "cards": (
        _do(say("When everybody has a seat, press Deal.")),
        _aloud(say("Point at your card to enlarge it, and tell nobody what it is.")),
    ),
    "meet": (
        _aloud(say("Mafia, you can see each other’s cards.")),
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
    "doctor": (
        _aloud(say("Doctor, drag your chip to the one you shield tonight.")),
        _do(
            say(
                "Never the same player two nights running. Call and wait even if the doctor is out."
            )
        ),
    ),
    "detective": (
        _aloud(say("Detective, drag your chip to the one you suspect.")),
        _do(say("Click that player’s card to answer. Call and wait even if the detective is out.")),
    ),
}
DAWN = _do(say("Note where the chips are, and press Start the day."))


class DeskScript(NamedTuple):
    """Markup that reads its widget's properties: `mafia`, and one for each role's passage."""

    html: str
    passages: dict[str, str]


def table_script(kit: Kit, count: str) -> dict[str, Section]:
    """The script by step. A passage that the user has reworded stays as they wrote it."""
    language = kit.language
    script, ours = Script.load(kit.folder, language), Script.load(None, language).passages
    blanks = {key: language(words) for key, words in {**BLANKS, "count": count}.items()}
    reworded = {**AT_THIS_TABLE, "morning": (DAWN, *ours["morning"].lines)}
    passages = {}
    for step, passage in script.passages.items():
        is_ours = passage.lines == ours[step].lines
        lines = reworded.get(step, passage.lines) if is_ours else passage.lines
        filled = (replace(line, text=language(line.text)).filled(blanks) for line in lines)
        passages[step] = replace(passage, lines=tuple(filled))
    return script_sections(replace(script, passages=passages), language)


def desk_script(kit: Kit, roles: Iterable[str]) -> DeskScript:
    """The script in which Deal fills in the number of mafia, and drops the roles not in play."""
    script = table_script(kit, _DEALT)
    html = {step: as_html([section], kit.language) for step, section in script.items()}
    passages = {passage_key(role): html[role] for role in roles if role in script}
    parts = (
        f"${{PROPERTY {key}}}" if (key := passage_key(step)) in passages else html[step]
        for step in script
    )
    return DeskScript("".join(parts).replace(f"&#{ord(_DEALT)};", "${PROPERTY mafia}"), passages)


def passage_key(role: str) -> str:
    return f"passage-{role}"

"""The sheets that go with the cards: the leader's, and one page on how to play."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict
from fractions import Fraction
from functools import partial
from pathlib import Path

from tabletop.art.party.banner import draw_banner
from tabletop.art.party.roles import Roles
from tabletop.box.components import Deck, Document
from tabletop.documents import Json
from tabletop.files import token_file
from tabletop.games.party.deck import TABLES, DeckOrder
from tabletop.games.styled import TEXT_WIDTH_MM, typeset_styled
from tabletop.kit import Kit
from tabletop.party.odds import choices, town_chance
from tabletop.party.rules import OPTIONAL_ROLES
from tabletop.party.script import Script
from tabletop.phrases import say
from tabletop.render.drawing import Drawing
from tabletop.render.paper import Paper
from tabletop.render.pdf import to_pdf

HERE = Path(__file__).parent
WORDS = "party-sheets"
BLANK = "___"  # The template draws this as a line to fill in.
ROUNDS = 10
BANNER_MM = 54.0
SHOWN_CARDS = 5

# The step of the script with which each part of the leader's sheet begins.
PARTS = {"cards": "before", "day": "by_day", "night": "by_night", "leave": "after"}


def leader_sheets(kit: Kit, roles: Roles, order: DeckOrder) -> Document:
    odds = (_percent(town_chance(players, mafia)) for players, mafia in order.tables.items())
    return Document(
        key="leader",
        name=kit.language(say("The leader’s sheets")),
        about=say(
            "For the party game's leader: the words to say, the odds, a tally and a score sheet."
        ),
        typeset=partial(_leader_sheets, kit, roles, order),
        facts=dict.fromkeys(odds, "odds"),
    )


def how_to_play(kit: Kit, roles: Roles, order: DeckOrder, deck: Deck) -> Document:
    return Document(
        key="how-to-play",
        name=kit.language(say("How to play")),
        about=say("The party game on one page, with tips for each side. Read this first."),
        typeset=partial(_how_to_play, kit, roles, order, deck),
        pages=1,
    )


def _leader_sheets(
    kit: Kit, roles: Roles, order: DeckOrder, papers: Sequence[Paper]
) -> Iterator[bytes]:
    words, script = kit.document(WORDS)["leader"], Script.load(kit.folder, kit.language)
    data = {
        "words": words,
        "day": roles.day,
        "night": roles.night,
        "script": _script(script, {*OPTIONAL_ROLES} - order.counts(roles).keys()),
        "blank": BLANK,
        "odds": [_odds(players) for players in TABLES],
        "exact": _exact_odds(order),
        "seats": max(*order.tables, max(TABLES)),
        "rounds": ROUNDS,
    }
    title = kit.language(say("{game}: {part}", game=roles.title, part=words["title"]))
    return (typeset_styled(HERE / "leader.typ", kit, paper, title, data, {}) for paper in papers)


def _how_to_play(
    kit: Kit, roles: Roles, order: DeckOrder, deck: Deck, papers: Sequence[Paper]
) -> Iterator[bytes]:
    document, shown = kit.document(WORDS), deck.cards[:SHOWN_CARDS]
    words = document["how_to_play"]
    data = {
        "words": words,
        "has_optional": any(card.key in roles.optional for card in deck.cards),
        "cards": {"count": len(shown), "size": deck.outline.size, "corner": deck.outline.corner},
        "table": [[document["leader"]["players"], *order.tables], *_dealt(roles, order, deck)],
    }
    pictures: dict[str, Drawing | bytes] = {
        "cards.pdf": to_pdf([card.face(0) for card in shown]),
        "banner.pdf": to_pdf(
            [draw_banner(kit, roles.title, words["title"], TEXT_WIDTH_MM, BANNER_MM)]
        ),
    }
    title = kit.language(say("{game}: {part}", game=roles.title, part=words["title"]))
    for paper in papers:
        data["too_long"] = (
            f"{token_file(WORDS, kit.folder)}: how_to_play does not fit one page of "
            f"{paper.label}; shorten it"
        )
        yield typeset_styled(HERE / "how-to-play.typ", kit, paper, title, data, pictures)


def _dealt(roles: Roles, order: DeckOrder, deck: Deck) -> list[list[str | int]]:
    """Each role's name, and how many of it are dealt at each table that the deck serves."""
    if order.players:
        return [[card.name, card.copies] for card in deck.cards if card.is_secret]
    cards, tables = roles.cards, order.tables
    return [
        [cards["mafia"].name, *tables.values()],
        [cards["normal"].name, *(players - mafia for players, mafia in tables.items())],
    ]


def _script(script: Script, absent: Collection[str]) -> Json:
    """The passages in their parts, without the lines for roles that this deck lacks."""
    parts: Json = {}
    part: list[Json] = []
    for passage in script.sheet(blank=BLANK):
        if passage.id in PARTS:
            part = parts[PARTS[passage.id]] = []
        lines = [
            {**asdict(line), "when": line.when and script.conditions[line.when]}
            for line in passage.lines
            if line.when not in absent
        ]
        if passage.id not in absent:
            when = script.conditions[passage.id] if passage.id in OPTIONAL_ROLES else None
            part.append({"title": passage.title, "when": when, "lines": lines})
    return parts


def _odds(players: int) -> Json:
    cells = [
        {"share": float(each.town), "label": _percent(each.town), "advised": each.advised}
        for each in choices(players)
    ]
    return {"players": players, "choices": cells}


def _exact_odds(order: DeckOrder) -> Json | None:
    if not order.players:
        return None
    mafia = order.tables[order.players]
    label = _percent(town_chance(order.players, mafia))
    return {"players": order.players, "mafia": mafia, "label": label}


def _percent(chance: Fraction) -> str:
    return f"{float(chance):.0%}" if chance > Fraction(1, 200) else "<1%"

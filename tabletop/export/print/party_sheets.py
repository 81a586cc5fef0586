"""The sheets that go with the cards: the leader's, and one page on how to play."""

from collections.abc import Iterator
from dataclasses import asdict
from fractions import Fraction

from tabletop.art.party.banner import draw_banner
from tabletop.art.party.roles import CORNER_MM
from tabletop.documents import Json
from tabletop.errors import Finding
from tabletop.export.built import Built
from tabletop.export.deck_order import TABLES, Deck, DeckOrder
from tabletop.export.edition import Edition
from tabletop.export.file import File
from tabletop.export.screen_cards import Artwork
from tabletop.export.styled import TEXT_WIDTH_MM, typeset_styled
from tabletop.files import token_file
from tabletop.party.odds import choices, town_chance
from tabletop.party.rules import OPTIONAL_ROLES
from tabletop.party.script import Script
from tabletop.render.paper import Paper
from tabletop.render.pixels import page_sizes, texts_within

WORDS = "party-sheets"
BLANK = "___"  # The template draws this as a line to fill in.
ROUNDS = 10
BANNER_MM = 54.0
SHOWN_CARDS = 5

# The step of the script with which each part of the leader's sheet begins.
PARTS = {"cards": "before", "day": "by_day", "night": "by_night", "leave": "after"}


def leader_sheet(edition: Edition, paper: Paper) -> list[File]:
    kit, order, deck = edition.kit, edition.deck, edition.deck.fill(edition.kit)
    words = kit.document(WORDS)["leader"]
    data = {
        "words": words,
        "day": deck.roles.day,
        "night": deck.roles.night,
        "script": _script(Script.load(kit.folder), deck),
        "blank": BLANK,
        "odds": [_odds(players) for players in TABLES],
        "exact": _exact_odds(order),
        "seats": max(*order.tables, max(TABLES)),
        "rounds": ROUNDS,
    }
    title = f"{deck.roles.title}: {words['title']}"
    pdf = typeset_styled("leader.typ", kit, paper, title, data, {})
    about = "For the party game's leader: the words to say, the odds, a tally and a score sheet."
    return [File.pdf(_leader_path(paper), pdf, about, paper.size)]


def how_to_play(edition: Edition, art: Artwork, paper: Paper) -> list[File]:
    kit, deck = edition.kit, art.deck
    document = kit.document(WORDS)
    words, tables = document["how_to_play"], edition.deck.tables
    data = {
        "words": words,
        "has_optional": bool(deck.optional),
        "cards": {
            "pages": list(range(len(deck.counts)))[:SHOWN_CARDS],
            "size": deck.size,
            "art": art.size,
            "corner": CORNER_MM,
        },
        "table": [[document["leader"]["players"], *tables], *_dealt(edition.deck, deck)],
        "too_long": f"{token_file(WORDS, kit.folder)}: how_to_play does not fit one page of "
        f"{paper.label}; shorten it",
    }
    banner = draw_banner(kit, deck.roles.title, words["title"], TEXT_WIDTH_MM, BANNER_MM)
    title = f"{deck.roles.title}: {words['title']}"
    pdf = typeset_styled(
        "how-to-play.typ", kit, paper, title, data, {"cards.pdf": art.pdf, "banner.svg": banner}
    )
    about = "The party game on one page, with tips for each side. Read this first."
    return [File.pdf(_how_to_play_path(paper), pdf, about, paper.size)]


def check_party_sheets(built: Built, paper: Paper) -> Iterator[Finding]:
    """How to play is one page, and the leader's sheet has the true odds."""
    path = _how_to_play_path(paper)
    if (pages := len(page_sizes((built.folder / path).read_bytes()))) != 1:
        yield built.finding("page-count", path, f"has {pages} pages, not 1")
    path = _leader_path(paper)
    pdf, whole = (built.folder / path).read_bytes(), [(0, 0, *paper.size)]
    words = {
        word
        for page in range(len(page_sizes(pdf)))
        for word in texts_within(pdf, page, whole)[0].split()
    }
    for players, mafia in built.edition.deck.tables.items():
        if _percent(town_chance(players, mafia)) not in words:
            yield built.finding("odds", path, f"lacks the odds for {players} players")


def _leader_path(paper: Paper) -> str:
    return f"leader-{paper.name}.pdf"


def _how_to_play_path(paper: Paper) -> str:
    return f"how-to-play-{paper.name}.pdf"


def _dealt(order: DeckOrder, deck: Deck) -> list[list[str | int]]:
    """Each role's name, and how many of it are dealt at each table that the deck serves."""
    if order.players:
        return [[card.name, count] for card, count in deck.counts.items() if card.key != "leader"]
    cards, tables = deck.roles.cards, order.tables
    return [
        [cards["mafia"].name, *tables.values()],
        [cards["normal"].name, *(players - mafia for players, mafia in tables.items())],
    ]


def _script(script: Script, deck: Deck) -> Json:
    """The passages in their parts, without the lines for roles that this deck lacks."""
    absent = set(OPTIONAL_ROLES) - set(deck.optional)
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

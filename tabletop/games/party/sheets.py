"""The sheets that go with the cards: the leader's, and one page on how to play."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from tabletop.art.party.banner import draw_banner
from tabletop.art.party.roles import Roles
from tabletop.box.components import Deck, Document
from tabletop.documents import Json
from tabletop.files import token_file
from tabletop.games.party.charts import odds_charts, promised_odds, sets_to_try
from tabletop.games.party.deck import TABLES, DeckOrder
from tabletop.games.styled import TEXT_WIDTH_MM, typeset_styled
from tabletop.kit import Kit
from tabletop.party.cast import can_turn_a_game
from tabletop.party.roles import MAFIA, NORMAL, Role
from tabletop.party.script import Line, Script, role_id
from tabletop.phrases import listed, say
from tabletop.render.drawing import Drawing
from tabletop.render.paper import Paper
from tabletop.render.pdf import to_pdf
from tabletop.token_files import read_tokens

HERE = Path(__file__).parent
WORDS = "party-sheets"
BLANK = "___"  # The template draws this as a line to fill in.
ROUNDS = 10
BANNER_MM = 54.0
SHOWN_CARDS = 5
ROLES_ON_ONE_PAGE = 2

# The step of the script with which each part of the leader's sheet begins.
PARTS = {"cards": "before", "day": "by_day", "night": "by_night", "leave": "after"}
# Folders that were copied from an earlier release still hold this, of a chart that is gone.
FORMER_NOTE = "Take the framed number of mafia."


def leader_sheets(kit: Kit, roles: Roles, order: DeckOrder, names: Sequence[str]) -> Document:
    return Document(
        key="leader",
        name=kit.language(say("The leader’s sheets")),
        about=say(
            "For the party game's leader: the words to say, the odds, a tally and a score sheet."
        ),
        typeset=partial(_leader_sheets, kit, roles, order, names),
        facts=dict.fromkeys(promised_odds(roles, order), "odds"),
        is_light=True,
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
    kit: Kit, roles: Roles, order: DeckOrder, names: Sequence[str], papers: Sequence[Paper]
) -> Iterator[bytes]:
    words, script = kit.document(WORDS)["leader"], Script.load(kit.folder, kit.language)
    note, tables = words.get("odds_note", ""), order.tables(roles)
    data = {
        "words": words | {"odds_note": "" if FORMER_NOTE in note else note},
        "day": roles.day,
        "night": roles.night,
        "script": _script(script.with_roles(order.cast(roles)), tables.get(order.players or 0)),
        "is_long": len(order.cast(roles)) > ROLES_ON_ONE_PAGE,
        "blank": BLANK,
        "odds": odds_charts(kit.language, roles, order),
        "sets": sets_to_try(kit.language, roles, order),
        "seats": max(*tables, *TABLES, len(names)),
        "names": names,
        "rounds": ROUNDS,
    }
    title = kit.language(say("{game}: {part}", game=roles.title, part=words["title"]))
    return (typeset_styled(HERE / "leader.typ", kit, paper, title, data, {}) for paper in papers)


def _how_to_play(
    kit: Kit, roles: Roles, order: DeckOrder, deck: Deck, papers: Sequence[Paper]
) -> Iterator[bytes]:
    document, shown = kit.document(WORDS), deck.cards[:SHOWN_CARDS]
    words, cast, tables = document["how_to_play"], order.cast(roles), order.tables(roles)
    is_plain = not order.players and all(role.side == "town" and not role.wins for role in cast)
    notes = [words["optional"]] if is_plain else map(kit.language, _places(cast, order))
    data = {
        "words": words | {"steps": _steps(kit, words["steps"], cast)},
        "roles_note": " ".join(notes) if cast else "",
        "cards": {"count": len(shown), "size": deck.outline.size, "corner": deck.outline.corner},
        "table": [[document["leader"]["players"], *tables], *_dealt(roles, order, deck)],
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
    cards, tables = roles.cards, order.tables(roles)
    return [
        [cards[MAFIA].name, *tables.values()],
        [cards[NORMAL].name, *(players - mafia for players, mafia in tables.items())],
    ]


def _places(cast: Sequence[Role], order: DeckOrder) -> Iterator[str]:
    """Whose side each optional role is on."""
    names = {side: [r.name for r in cast if r.side == side] for side in ("town", "mafia", "alone")}
    if not order.players:
        yield say("The other roles are optional: deal each in place of a card of its side.")
    if names["town"]:
        yield say("With the normal people: {roles}.", roles=listed(names["town"]))
    if names["mafia"]:
        yield say("Counted among the mafia: {roles}.", roles=listed(names["mafia"]))
    if names["alone"]:
        alone = listed(names["alone"])
        yield say("In a normal person’s place, but sharing nobody’s win: {roles}.", roles=alone)
    yield say("Where a card says more than these steps, follow the card.")


def _steps(kit: Kit, steps: list[Json], cast: Sequence[Role]) -> list[Json]:
    """Our last step lets the players stop early, which does not hold with every role."""
    if not any(map(_can_turn_it, cast)):
        return steps
    ours = read_tokens(WORDS, None, kit.language)["how_to_play"]["steps"][-1]["text"]
    text = kit.language(
        say("Days and nights go on until one side is gone, and everyone on the other side wins.")
    )
    return [step | {"text": text} if step["text"] == ours else step for step in steps]


def _can_turn_it(role: Role) -> bool:
    """Whether mafia who outnumber the rest could still lose to this role."""
    return role.side != "mafia" and can_turn_a_game(role, has_a_use=True)


def settled(script: Script, mafia: int | None = None) -> Script:
    """With the number of mafia filled in, and with a word on who can still beat a majority."""
    count = {"count": str(mafia)} if mafia else {}
    lines = {step: [*passage.lines] for step, passage in script.passages.items()}
    if names := [role.name for role in script.cast if _can_turn_it(role)]:
        unless = say("Not while a shot or an extra vote is left: {roles}.", roles=listed(names))
        lines["decided"].insert(0, Line(script.language(unless), spoken=False))
    passages = {
        step: replace(passage, lines=tuple(line.filled(count, None) for line in lines[step]))
        for step, passage in script.passages.items()
    }
    return replace(script, passages=passages)


def _script(script: Script, mafia: int | None) -> Json:
    """The passages in their parts. A deck with its number of `mafia` needs no "With a ..."."""
    parts: Json = {"calls": []}
    labels = script.conditions | ({role_id(role): "" for role in script.cast} if mafia else {})
    for passage in settled(script, mafia).sheet(blank=BLANK):
        if passage.id in PARTS:
            part = parts[PARTS[passage.id]] = []
        lines = [{**asdict(line), "when": labels.get(line.when or "")} for line in passage.lines]
        when = labels[passage.id] if passage.role else None
        written = {"title": passage.title, "when": when, "lines": lines}
        (parts["calls"] if passage.role else part).append(written)
    return parts

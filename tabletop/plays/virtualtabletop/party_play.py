"""What the leader's buttons do at the party game's table."""

from collections.abc import Iterable

from tabletop.documents import Json
from tabletop.games.party.table import PartyTable
from tabletop.party.cast import night_order
from tabletop.party.deal import most_mafia
from tabletop.party.roles import LEADER, MAFIA, NORMAL, Role
from tabletop.party.rules import MIN_PLAYERS
from tabletop.phrases import say, say_n
from tabletop.plays import words
from tabletop.plays.virtualtabletop.party_script import passage_key
from tabletop.targets.online.words import Blank
from tabletop.targets.virtualtabletop.routines import (
    Routine,
    ask,
    call,
    count,
    drop,
    each,
    go_home,
    put,
    read,
    refuse,
    select,
    step,
    when,
)


def table_routines(table: PartyTable) -> Json:
    """The shared routines, and what Deal asks and says for each number."""
    numbers = range(MIN_PLAYERS, len(table.seats) + 1)
    return {
        "questions": {str(players): _questions(table, players) for players in numbers},
        "headers": {str(n): say_n("Deal to {n} player", "Deal to {n} players", n) for n in numbers},
        "ofPlayers": {str(n): words.players(n) for n in numbers},
        "ofMafia": {str(n): words.mafia(n) for n in range(1, most_mafia(numbers[-1]) + 1)},
        "dayRoutine": _day(),
        "cardClickedRoutine": _card_clicked(table),
    }


def deal(table: PartyTable) -> Routine:
    dealing = (
        _clear_table()
        + _make_deck(table)
        + each("players", _deal_one())
        + _meet(side="mafia")
        + [step for role in table.lodges for step in _meet(cardType=role.key)]
        + put(["numbers"], text="${ofPlayers.$players} · ${ofMafia.$mafia}")
        + _fit_script(table)
    )
    seating = when("${roles}", ">", "${players}", refuse(words.TOO_MANY_ROLES), dealing)
    lists = ("questions", "headers", "ofPlayers", "ofMafia")
    asking = (
        step("VAR", variables={name: read(name, "table") for name in lists})
        + ask("${headers.$players}", words.DEAL, "${questions.$players}")
        + _choose_roles(table)
        + when("${family}", ">", "${mafia}", refuse(words.TOO_FEW_MAFIA), seating)
    )
    return (
        select("players", role="player")
        + drop("players", "player", "")
        + count("players")
        + when("${players}", "<", MIN_PLAYERS, refuse(words.TOO_FEW), asking)
    )


def day_or_night() -> Routine:
    """Rule 7: at night a marker shows only to its owner and the leader, and no pointer shows."""
    night = (
        clear_votes()
        + each("votes", put("DEFAULT", onlyVisibleForSeat=read("confidants", "$widgetID")))
        + put(["table"], hidePlayerCursors=True)
        + put(["dark"], display=True)
        + put(["phase"], text=say("Night"))
        + put(["day-or-night"], text=words.START_DAY)
    )
    return when(read("display", "dark"), "==", True, call("day"), night)


def clear_votes() -> Routine:
    return select("votes", role="vote") + go_home("votes")


def _day() -> Routine:
    return (
        clear_votes()
        + put("votes", onlyVisibleForSeat=None)
        + go_home(["table", "dark", "day-or-night", "whisper"])
        + put(["phase"], text=say("Day"))
    )


def _questions(table: PartyTable, players: int) -> list[Json]:
    mafia = {
        "type": "select",
        "label": words.HOW_MANY,
        "variable": "mafia",
        "options": [{"value": str(n)} for n in range(1, most_mafia(players) + 1)],
        "value": str(table.suggested_mafia(players)),
    }
    extras = (
        {
            "type": "checkbox",
            "label": card.name,
            "variable": f"with-{card.key}",
            "value": card.key in table.offer,
        }
        for card in table.optional
    )
    return [mafia, *extras]


def _clear_table() -> Routine:
    return (
        step("RECALL", holder="box")
        + select("everything", resets=True)
        + go_home("everything")
        + call("day")
    )


def _cards(key: str, most: int | str, name: str, mode: str = "add") -> Routine:
    return step("SELECT", property="cardType", value=key, max=most, collection=name, mode=mode)


def _ticked(roles: Iterable[Role], name: str) -> Routine:
    """Adds the cards of those that were ticked to a selection, and counts it."""
    adding = (
        when(f"${{with-{role.key}}}", "==", True, _cards(role.key, role.copies, name))
        for role in roles
    )
    return [step for steps in adding for step in steps] + count(name)


def _choose_roles(table: PartyTable) -> Routine:
    """Selects the mafia's own roles as `family`, and a card for each special seat as `roles`."""
    others = (role for role in table.optional if role not in table.family)
    return (
        select("family", cardType=LEADER)  # None is in the box, so this starts empty.
        + _ticked(table.family, "family")
        + _cards(MAFIA, "${mafia}", "roles", "set")
        + _ticked(others, "roles")
    )


def _make_deck(table: PartyTable) -> Routine:
    """One card for each player. A mafia role takes the place of a plain mafia card."""

    def fill(name: str, to: str) -> Routine:
        return step("MOVE", collection=name, to="draw", fillTo=to)

    return (
        when("${family}", ">", 0, fill("family", "${mafia}"))
        + _cards(MAFIA, "${mafia}", "plain", "set")
        + fill("plain", "${mafia}")
        + drop("roles", "cardType", MAFIA)
        + count("roles")
        + when("${roles}", ">", 0, fill("roles", "${players}"))
        + _cards(NORMAL, len(table.seats), "plain", "set")
        + fill("plain", "${players}")
        + step("SHUFFLE", holder="draw")
    )


def _deal_one() -> Routine:
    move = step("MOVE", **{"from": "draw"}, to="${widgetID}", count=1)
    return move + put([read("back", "$widgetID")], display=True)


def _fit_script(table: PartyTable) -> Routine:
    steps = put(["script"], mafia="${mafia}")
    for role in night_order(table.optional):
        leave_out = put(["script"], **{passage_key(role.key): ""})
        steps += when(f"${{with-{role.key}}}", "==", False, leave_out)
    return steps


def _dealt(**equal: str) -> Routine:
    """Selects the cards in play that have these properties, and counts them, as `dealt`."""
    return select("dealt", **equal) + drop("dealt", "parent", "box") + count("dealt")


def _holders() -> Routine:
    """Sets `hands` to where the `dealt` cards are, and `seats` to their players and the leader."""
    return (
        step("GET", collection="dealt", property="parent", aggregation="array", variable="hands")
        + step("SELECT", property="id", relation="in", value="${hands}", collection="hands")
        + step("SELECT", property="id", value=LEADER, mode="add", collection="hands")
        + step("GET", collection="hands", property="seat", aggregation="array", variable="seats")
    )


def _meet(**equal: str) -> Routine:
    """Rule 1: the mafia see each other's cards. So do the holders of a role that meets."""
    see = _holders() + put("${hands}", onlyVisibleForSeat="${seats}")
    return _dealt(**equal) + when("${dealt}", ">", 0, see)


def _answer(table: PartyTable, player: Blank) -> Routine:
    """Whispers a side to whoever checks. If several can, the leader says which of them asked."""
    answers = {
        "mafia": say("{player} is mafia", player=player),
        "town": say("{player} is not mafia", player=player),
        "alone": say("{player} is on nobody’s side", player=player),
    }
    tell = _holders() + put(["whisper"], onlyVisibleForSeat="${seats}")
    for side, answer in answers.items():
        tell += when("${seems}", "==", side, put(["whisper"], text=answer))
    tell += put(["whisper"], display=True)
    question, yes = say("Answer the check on {player}?", player=player), say("Answer")
    seats = [{"value": f"hand-{seat.key}", "text": seat.key} for seat in table.seats]
    who = {"type": "select", "label": say("Who asks?"), "variable": "asker", "options": seats}
    to_one_of_several = (
        ask(question, yes, [who | {"value": seats[0]["value"]}])
        + _dealt(action="check", parent="${asker}")
        + when("${dealt}", ">", 0, tell, refuse(say("That player has no check.")))
    )
    return when("${dealt}", ">", 1, to_one_of_several, ask(question, yes) + tell)


def _card_clicked(table: PartyTable) -> Routine:
    """The leader clicked the card in `hand`, whose role `seems` to be on a side.

    Each moment has one thing to offer, so a hasty answer at night cannot show a card to the room.
    """
    hand, player = ["${hand}"], Blank(read("name", "$hand"))
    seen_by = read("onlyVisibleForSeat", "$hand")
    show = ask(
        say("Show the card of {player} to everybody?", player=player), say("Show to everybody")
    ) + put(hand, seenBy=seen_by, onlyVisibleForSeat=None)
    hide = ask(say("Hide the card of {player} again?", player=player), say("Hide")) + put(
        hand, onlyVisibleForSeat=read("seenBy", "$hand")
    )
    tell = _answer(table, player)
    not_now = refuse(say("No card is shown at night. Start the day first."))
    by_day = when(seen_by, "==", None, hide, show)
    at_night = when("${dealt}", ">", 0, tell, when(seen_by, "==", None, hide, not_now))
    return _dealt(action="check") + when(read("display", "dark"), "==", True, at_night, by_day)

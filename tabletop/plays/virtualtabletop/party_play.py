"""What the leader's buttons do at the party game's table."""

from tabletop.documents import Json
from tabletop.games.party.table import LEADER, PartyTable
from tabletop.party.deal import most_mafia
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
        "cardClickedRoutine": _card_clicked(),
    }


def deal(table: PartyTable) -> Routine:
    dealing = (
        _clear_table()
        + _make_deck(table)
        + each("players", _deal_one())
        + _mafia_meet()
        + put(["numbers"], text="${ofPlayers.$players} · ${ofMafia.$mafia}")
        + _fit_script(table)
    )
    lists = ("questions", "headers", "ofPlayers", "ofMafia")
    asking = (
        step("VAR", variables={name: read(name, "table") for name in lists})
        + ask("${headers.$players}", words.DEAL, "${questions.$players}")
        + _choose_roles(table)
        + when("${roles}", ">", "${players}", refuse(words.TOO_MANY_ROLES), dealing)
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


def _choose_roles(table: PartyTable) -> Routine:
    """Selects the mafia's cards and those of the roles that were ticked, as `roles`."""

    def cards(key: str, most: int | str, mode: str) -> Routine:
        return step(
            "SELECT", property="cardType", value=key, max=most, collection="roles", mode=mode
        )

    steps = cards("mafia", "${mafia}", "set")
    for card in table.optional:
        steps += when(f"${{with-{card.key}}}", "==", True, cards(card.key, card.copies, "add"))
    return steps + count("roles")


def _make_deck(table: PartyTable) -> Routine:
    """One card for each player: the `roles`, and normal people."""
    return (
        step("MOVE", collection="roles", to="draw", fillTo="${players}")
        + step("SELECT", property="cardType", value="normal", max=len(table.seats))
        + step("MOVE", to="draw", fillTo="${players}")
        + step("SHUFFLE", holder="draw")
    )


def _deal_one() -> Routine:
    move = step("MOVE", **{"from": "draw"}, to="${widgetID}", count=1)
    return move + put([read("back", "$widgetID")], display=True)


def _fit_script(table: PartyTable) -> Routine:
    steps = put(["script"], mafia="${mafia}")
    for card in table.optional:
        leave_out = put(["script"], **{passage_key(card.key): ""})
        steps += when(f"${{with-{card.key}}}", "==", False, leave_out)
    return steps


def _dealt(role: str) -> Routine:
    """Selects the cards of this role that are in play, and counts them, as `dealt`."""
    return select("dealt", cardType=role) + drop("dealt", "parent", "box") + count("dealt")


def _holders() -> Routine:
    """Sets `hands` to where the `dealt` cards are, and `seats` to their players and the leader."""
    return (
        step("GET", collection="dealt", property="parent", aggregation="array", variable="hands")
        + step("SELECT", property="id", relation="in", value="${hands}", collection="hands")
        + step("SELECT", property="id", value=LEADER, mode="add", collection="hands")
        + step("GET", collection="hands", property="seat", aggregation="array", variable="seats")
    )


def _mafia_meet() -> Routine:
    """Rule 1: the mafia see each other's cards."""
    return _dealt("mafia") + _holders() + put("${hands}", onlyVisibleForSeat="${seats}")


def _card_clicked() -> Routine:
    """The leader clicked the card in `hand`, whose role is on `side`.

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
    is_mafia = put(["whisper"], text=say("{player} is mafia", player=player))
    is_not = put(["whisper"], text=say("{player} is not mafia", player=player))
    tell = (
        ask(
            say("Tell the detective which side {player} is on?", player=player),
            say("Tell the detective"),
        )
        + _holders()
        + put(["whisper"], onlyVisibleForSeat="${seats}")
        + when("${side}", "==", "mafia", is_mafia, is_not)
        + put(["whisper"], display=True)
    )
    not_now = refuse(say("No card is shown at night. Start the day first."))
    by_day = when(seen_by, "==", None, hide, show)
    at_night = when("${dealt}", ">", 0, tell, when(seen_by, "==", None, hide, not_now))
    return _dealt("detective") + when(read("display", "dark"), "==", True, at_night, by_day)

"""What the leader's buttons do at the party game's table."""

from tabletop.documents import Json
from tabletop.export.party_table import PartyTable, most_mafia
from tabletop.export.virtualtabletop.routines import (
    Routine,
    ask,
    call,
    count,
    drop,
    each,
    go_home,
    put,
    read,
    select,
    step,
    when,
)
from tabletop.party.rules import MIN_PLAYERS

LEADER = "leader"


def table_routines(table: PartyTable) -> Json:
    """The shared routines, and the questions that Deal asks for each number of players."""
    numbers = range(MIN_PLAYERS, table.seats + 1)
    return {
        "questions": {str(players): _questions(table, players) for players in numbers},
        "dayRoutine": _day(),
        "showRoutine": _show(),
    }


def deal(table: PartyTable) -> Routine:
    too_few = ask(f"The game needs {MIN_PLAYERS} players or more in the seats.", "OK")
    dealing = (
        step("VAR", variables={"questions": read("questions", "table")})
        + step(
            "INPUT",
            header="Deal to ${players} players",
            confirmButtonText="Deal",
            fields="${questions.$players}",
        )
        + _clear_table()
        + _make_deck(table)
        + each("players", _deal_one())
        + _mafia_meet()
        + put(["numbers"], text="${players} players · ${mafia} mafia")
    )
    return (
        select("players", role="player")
        + drop("players", "player", "")
        + count("players")
        + when("${players}", "<", MIN_PLAYERS, too_few, dealing)
    )


def day_or_night() -> Routine:
    """Rule 7: at night a marker shows only to its owner and the leader, and no pointer shows."""
    night = (
        clear_votes()
        + each("votes", put("DEFAULT", onlyVisibleForSeat=read("confidants", "$widgetID")))
        + put(["table"], hidePlayerCursors=True)
        + put(["dark"], display=True)
        + put(["phase"], text="Night")
        + put(["day-or-night"], text="Start the day")
    )
    return when(read("display", "dark"), "==", True, call("day"), night)


def clear_votes() -> Routine:
    return select("votes", role="vote") + go_home("votes")


def _day() -> Routine:
    return (
        clear_votes()
        + put("votes", onlyVisibleForSeat=None)
        + go_home(["table", "dark", "day-or-night", "whisper"])
        + put(["phase"], text="Day")
    )


def _questions(table: PartyTable, players: int) -> list[Json]:
    mafia = {
        "type": "select",
        "label": "How many are mafia?",
        "variable": "mafia",
        "options": [{"value": str(n)} for n in range(1, most_mafia(players) + 1)],
        "value": str(table.suggested_mafia(players)),
    }
    extras = (
        {
            "type": "checkbox",
            "label": card.name,
            "variable": f"with-{card.key}",
            "value": card.key in table.extras,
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


def _make_deck(table: PartyTable) -> Routine:
    """One card for each player: the mafia, the roles that were ticked, and normal people."""

    def add(key: str, most: int | str) -> Routine:
        chosen = step("SELECT", property="cardType", value=key, max=most)
        return chosen + step("MOVE", to="draw", fillTo="${players}")

    steps = add("mafia", "${mafia}")
    for card in table.optional:
        steps += when(f"${{with-{card.key}}}", "==", True, add(card.key, card.copies))
    return steps + add("normal", table.seats) + step("SHUFFLE", holder="draw")


def _deal_one() -> Routine:
    move = step("MOVE", **{"from": "draw"}, to="${widgetID}", count=1)
    return move + put([read("back", "$widgetID")], display=True)


def _mafia_meet() -> Routine:
    """Rule 1: the mafia see each other's cards."""
    return (
        select("gang", cardType="mafia")
        + drop("gang", "parent", "box")
        + step("GET", collection="gang", property="parent", aggregation="array", variable="hands")
        + step("SELECT", property="id", relation="in", value="${hands}", collection="hands")
        + step("SELECT", property="id", value=LEADER, mode="add", collection="hands")
        + step("GET", collection="hands", property="seat", aggregation="array", variable="seats")
        + put("${hands}", onlyVisibleForSeat="${seats}")
    )


def _show() -> Routine:
    """The leader clicked the card in `hand`, whose role is on `side`."""
    options = [
        {"value": "all", "text": "Show the card to everybody"},
        {"value": "detective", "text": "Tell the detective which side it is on"},
    ]
    tell = (
        select("sleuth", cardType="detective")
        + drop("sleuth", "parent", "box")
        + each(
            "sleuth",
            step("GET", property="parent")
            + put(["whisper"], onlyVisibleForSeat=read("confidants", "$parent"))
            + put(["whisper"], text=f"{read('name', '$hand')} is ${{side}}", display=True),
        )
    )
    choice = {"type": "select", "variable": "audience", "options": options}
    return ask(f"The card of {read('name', '$hand')}", "OK", choice) + when(
        "${audience}", "==", "all", put(["${hand}"], onlyVisibleForSeat=None), tell
    )

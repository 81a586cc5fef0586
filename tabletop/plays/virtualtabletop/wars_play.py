"""What happens at the Mafia Wars table when a button is pressed."""

from tabletop.phrases import say, say_as
from tabletop.plays.virtualtabletop.wars_recruit import recruit, undo_recruit
from tabletop.plays.virtualtabletop.wars_weapons import weapon_routines
from tabletop.targets.online.words import Blank, to_move
from tabletop.targets.virtualtabletop.routines import (
    Routine,
    call,
    count,
    each,
    go_home,
    put,
    read,
    select,
    step,
    when,
)
from tabletop.wars.situation import MOVES_EACH

STOP = say("Stop countdown")


def table_routines() -> dict[str, Routine]:
    """The routines that pieces and buttons share."""
    return {
        **weapon_routines(),
        "recruitRoutine": recruit(),
        "undoRecruitRoutine": undo_recruit(),
        "fiveEachRoutine": _five_each(),
        "passTurnRoutine": _pass_turn(),
        "announceRoutine": _announce(),
    }


def next_turn() -> Routine:
    """Rule 11: a turn with a kill in it restores everybody's moves, and any other uses one up."""
    counting = read("counting", "table")
    after_a_kill = (
        put(["table"], killed=False)
        + select("goons", kind="goon", parent=None)
        + count("goons")
        + when("${goons}", "==", 0, call("fiveEach"))
        + when(counting, "==", True, call("fiveEach"))
    )
    left = read("text", "$moves")
    use_a_move = _to_move() + when(left, ">", 0, put(["${moves}"], "-", text=1))
    return (
        select("seats", type="seat")
        + put("seats", hadTurn=None)  # Undoing a recruiting no longer gives the turn back.
        + when(read("killed", "table"), "==", True, after_a_kill, use_a_move)
        + call("passTurn")
        + call("announce")
    )


def countdown() -> Routine:
    stop = (
        select("moves", role="moves")
        + go_home("moves")
        + go_home(["countdown"])
        + put(["table"], counting=False)
    )
    return when(read("counting", "table"), "==", True, stop, call("fiveEach")) + call("announce")


def _five_each() -> Routine:
    return (
        select("moves", role="moves")
        + put("moves", text=MOVES_EACH)
        + put(["table"], counting=True)
        + put(["countdown"], text=STOP)
    )


def _to_move() -> Routine:
    """Sets `seat` to the seat whose turn it is, and `moves` to its counter."""
    return (
        select("turn", type="seat", turn=True)
        + step("GET", collection="turn", property="id", variable="seat")
        + step("GET", collection="turn", property="moves")
    )


def _pass_turn() -> Routine:
    """The platform's own TURN would skip an empty seat, whose family is still on the board."""
    later = step(
        "SELECT", source="next", property="index", relation=">", value=read("index", "$seat")
    )
    return (
        _to_move()
        + put(["${seat}"], turn=False)
        + select("next", type="seat", skipTurn=False)
        + later
        + step("COUNT", variable="later")
        + when("${later}", ">", 0, _give_turn("DEFAULT"), _give_turn("next"))
    )


def _give_turn(seats: str) -> Routine:
    first = step("GET", collection=seats, property="index", aggregation="min")
    return first + select("first", type="seat", index="${index}") + put("first", turn=True)


def _announce() -> Routine:
    stalemate = when(read("text", "$moves"), "==", 0, put(["status"], text=say("Stalemate")))
    playing = each("living", put([read("recruit", "$widgetID")], display=True))
    won = (
        step("GET", collection="living", property="name")
        + put(["status"], text=say_as("status", "{seat} wins", seat=Blank("${name}")))
        + select("buttons", role="recruit")
        + put("buttons", display=False)
    )
    return (
        _to_move()
        + put(["status"], text=to_move(Blank(read("name", "$seat"))))
        + when(read("counting", "table"), "==", True, stalemate)
        + select("living", type="seat", skipTurn=False)
        + count("living")
        + when("${living}", "==", 1, won, playing)
    )

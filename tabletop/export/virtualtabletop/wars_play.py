"""What happens at the Mafia Wars table when a piece is moved or a button is pressed."""

from tabletop.export.virtualtabletop.routines import (
    Routine,
    ask,
    call,
    count,
    drop,
    each,
    go_home,
    put,
    put_all,
    read,
    select,
    step,
    when,
)
from tabletop.wars.situation import MOVES_EACH

FIGURE = ["${figure}"]
X, Y = read("_centerAbsoluteX", "$figure"), read("_centerAbsoluteY", "$figure")
STOOD_X, STOOD_Y = read("stoodX", "$figure"), read("stoodY", "$figure")


def table_routines() -> dict[str, Routine]:
    """The routines that pieces and buttons share."""
    return {
        "dragRoutine": _drag(),
        "swapRoutine": _swap(),
        "pickUpRoutine": _pick_up(),
        "layDownRoutine": _lay_down(),
        "recruitRoutine": _recruit(),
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
        when(read("killed", "table"), "==", True, after_a_kill, use_a_move)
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


def reset() -> Routine:
    return (
        ask("Put every piece back and start again?", "Reset")
        + select("everything", resets=True)
        + go_home("everything")
    )


def _stand() -> Routine:
    return put(FIGURE, stoodX=X, stoodY=Y)


def _drag() -> Routine:
    """Rule 3: a figure that lands on a weapon takes it. Rule 5: one taken off leaves its own."""
    take = call("pickUp", unwanted=None)
    landed = when(X, "!=", STOOD_X, take, when(Y, "!=", STOOD_Y, take))
    dropped = when(read("hoverTarget", "$figure"), "==", None, landed, call("layDown"))
    return when("${value}", "==", None, dropped, _stand())


def _swap() -> Routine:
    """Rule 4: a figure puts its weapon down, and takes one of another kind if there is one."""
    return (
        step("VAR", variables={"unwanted": None})
        + select("held", parent="${figure}")
        + each("held", step("GET", property="kind", variable="unwanted"))
        + _stand()
        + call("layDown")
        + call("pickUp")
    )


def _pick_up() -> Routine:
    take = (
        select("lying", role="weapon", parent=None, _centerAbsoluteX=X, _centerAbsoluteY=Y)
        + drop("lying", "kind", "${unwanted}", keep=1)
        + put("lying", parent="${figure}")
    )
    return select("held", parent="${figure}") + count("held") + when("${held}", "==", 0, take)


def _lay_down() -> Routine:
    radius = read("radius", "$widgetID")
    to_floor = put("DEFAULT", parent=None, x=STOOD_X, y=STOOD_Y)
    to_centre = put("DEFAULT", "-", x=radius, y=radius)
    return select("held", parent="${figure}") + each("held", to_floor + to_centre)


def _recruit() -> Routine:
    """Rule 10, for the family whose Don is `figure` and whose seat is `loser`."""
    family = read("family", "$figure")
    killer = {
        "type": "choose",
        "source": "rivals",
        "variable": "killer",
        "value": read("don", "$seat"),
        "min": 1,
        "scale": read("portraitScale", "table"),
    }
    return (
        _to_move()
        + select("rivals", kind="don", beaten=False)
        + drop("rivals", "family", family)
        + ask(f"Who killed the {read('name', '$figure')}?", "Recruit", killer)
        + select("goons", kind="goon", parent=None, family=family)
        + put_all("goons", read("goon", "$killer"))
        + _stand()
        + call("layDown")
        + step("MOVE", collection=FIGURE, to="morgue")
        + put(FIGURE, beaten=True)
        + put(["${loser}"], skipTurn=True, classes="beaten")
        + put([read("moves", "$loser"), read("recruit", "$loser")], display=False)
        + when(read("turn", "$loser"), "==", True, call("passTurn"))
        + call("announce")
    )


def _five_each() -> Routine:
    return (
        select("moves", role="moves")
        + put("moves", text=MOVES_EACH)
        + put(["table"], counting=True)
        + put(["countdown"], text="Stop countdown")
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
    stalemate = when(read("text", "$moves"), "==", 0, put(["status"], text="Stalemate"))
    won = (
        step("GET", collection="living", property="name")
        + put(["status"], text="${name} wins")
        + select("buttons", role="recruit")
        + put("buttons", display=False)
    )
    return (
        _to_move()
        + put(["status"], text=f"{read('name', '$seat')} to move")
        + when(read("counting", "table"), "==", True, stalemate)
        + select("living", type="seat", skipTurn=False)
        + count("living")
        + when("${living}", "==", 1, won)
    )

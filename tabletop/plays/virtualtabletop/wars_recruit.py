"""Rule 10 at the Mafia Wars table: recruiting a dead Don's goons, and taking that back.

Both routines are for the family whose Don is `figure` and whose seat is `loser`.
"""

from tabletop.phrases import say, say_as
from tabletop.plays.virtualtabletop.wars_weapons import (
    FIGURE,
    STOOD_X,
    STOOD_Y,
    carry,
    spread_where_it_stood,
    stand,
)
from tabletop.targets.online.words import Blank
from tabletop.targets.virtualtabletop.routines import (
    Routine,
    ask,
    call,
    count,
    drop,
    put,
    put_all,
    read,
    select,
    step,
    when,
)

LOSER = ["${loser}"]
UNDO = read("undo", "$loser")
DON = Blank(read("name", "$figure"))


def recruited_from(seat: str) -> str:
    """A property of the goons that this seat lost. A goon may change sides many times."""
    return f"recruited-from-{seat}"


def recruit() -> Routine:
    """No killer is preselected: the turn may have moved on since the kill."""
    family = read("family", "$figure")
    killer = {
        "type": "choose",
        "source": "rivals",
        "variable": "killer",
        "min": 1,
        "scale": read("portraitScale", "table"),
    }
    return (
        select("rivals", kind="don", beaten=False)
        + drop("rivals", "family", family)
        + ask(say("Who killed the {don}?", don=DON), say_as("button", "Recruit"), [killer])
        + select("goons", kind="goon", parent=None, family=family)
        + put_all("goons", read("goon", "$killer"))
        + _mark("goons", True)
        + when(read("parent", "$figure"), "==", None, _carry_off())
        + put(FIGURE, beaten=True)
        + put(LOSER, skipTurn=True, classes="beaten", hadTurn=read("turn", "$loser"))
        + put([read("moves", "$loser"), read("recruit", "$loser")], display=False)
        + _offer_undo()
        + when(read("turn", "$loser"), "==", True, call("passTurn"))
        + call("announce")
    )


def undo_recruit() -> Routine:
    give_turn_back = select("seats", type="seat") + put("seats", turn=False) + put(LOSER, turn=True)
    return (
        ask(say("Give the {don} his goons back?", don=DON), say("Give them back"))
        + select("goons", **{recruited_from("${loser}"): True})
        + put_all("goons", read("goon", "$figure"))
        + _mark("goons", None)
        + when(read("carriedOff", "$figure"), "==", True, _carry_back())
        + put(FIGURE, beaten=False, carriedOff=None)
        + put(LOSER, skipTurn=False, classes="")
        + put([read("moves", "$loser"), read("earlierUndo", "$loser")], display=True)
        + put([UNDO], display=False)
        + put(["table"], undo=read("earlierUndo", "$loser"))
        + when(read("hadTurn", "$loser"), "==", True, give_turn_back)
        + call("announce")
    )


def _mark(goons: str, recruited: bool | None) -> Routine:
    return step("SET", collection=goons, property=recruited_from("${loser}"), value=recruited)


def _offer_undo() -> Routine:
    """Only the latest recruiting can be undone, and then the one before it."""
    return (
        put(LOSER, earlierUndo=read("undo", "table"))
        + put([read("undo", "table")], display=False)
        + put(["table"], undo=UNDO)
        + put([UNDO], display=True)
    )


def _carry_off() -> Routine:
    return (
        stand()
        + select("held", parent="${figure}")
        + step("GET", collection="held", property="id", aggregation="array", variable="held")
        + put(FIGURE, carriedOff=True, held="${held}", afterAKill=read("killed", "table"))
        + call("layDown")
        + step("MOVE", collection=FIGURE, to="morgue")
        + spread_where_it_stood()
    )


def _carry_back() -> Routine:
    """A Don whom `recruit` took off the board returns, unless his hex has been taken."""
    radius = read("radius", "$figure")
    back = (
        put(FIGURE, parent=None, x=STOOD_X, y=STOOD_Y)
        + put(FIGURE, "-", x=radius, y=radius)
        + step("SELECT", property="id", relation="in", value=read("held", "$figure"))
        + step("SELECT", source="DEFAULT", property="hexX", value=STOOD_X)
        + step("SELECT", source="DEFAULT", property="hexY", value=STOOD_Y)
        + carry("DEFAULT")
        + when(read("afterAKill", "$figure"), "==", False, put(["table"], killed=False))
        + spread_where_it_stood()
    )
    return (
        select("there", role="figure", _centerAbsoluteX=STOOD_X, _centerAbsoluteY=STOOD_Y)
        + count("there")
        + when("${there}", "==", 0, back)
    )

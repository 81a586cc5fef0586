"""Weapons at the Mafia Wars table: taking them, dropping them and keeping each in sight.

A lying weapon knows its hex by the centre, `hexX` and `hexY`, since it may be shown off centre.
"""

from cmath import rect
from math import pi, sin

from tabletop.documents import Json
from tabletop.targets.virtualtabletop.routines import (
    Routine,
    call,
    count,
    drop,
    each,
    put,
    read,
    select,
    step,
    when,
)

LYING, CARRIED, HEAPED, UNDERFOOT = range(4)  # A weapon's faces.
MOST_SPREAD = 9  # Any more on one hex would be too small to tell apart.
UNDERFOOT_SCALE = 0.55

FIGURE, WEAPON = ["${figure}"], ["${weapon}"]
X, Y = read("_centerAbsoluteX", "$figure"), read("_centerAbsoluteY", "$figure")
STOOD_X, STOOD_Y = read("stoodX", "$figure"), read("stoodY", "$figure")


def weapon_routines() -> dict[str, Routine]:
    return {
        "dragRoutine": _drag_figure(),
        "dragWeaponRoutine": _drag_weapon(),
        "swapRoutine": _swap(),
        "pickUpRoutine": _pick_up(),
        "layDownRoutine": _lay_down(),
        "spreadRoutine": _spread(),
    }


def spreads(pitch: float, size: float) -> Json:
    """Where each number of weapons lies on a hex: in a ring, or along the rim of a figure."""

    def spot(distance: float, angle: float, scale: float) -> Json:
        shift = rect(distance, angle) - complex(size, size) / 2
        return {"x": round(shift.real), "y": round(shift.imag), "scale": round(scale, 2)}

    def ring(weapons: int) -> list[Json]:
        if weapons == 1:
            return [spot(0, 0, 1)]
        distance = pitch / 2 / (1 + sin(pi / weapons))
        scale = min(1, 0.92 * (pitch - 2 * distance) / size)
        return [spot(distance, pi + 2 * pi * n / weapons, scale) for n in range(weapons)]

    def rim(weapons: int) -> list[Json]:
        """Opposite the badge of a carried weapon."""
        gap = min(0.28 * pi, 1.4 * pi / weapons)
        angles = (1.25 * pi + gap * (n - (weapons - 1) / 2) for n in range(weapons))
        return [spot(0.4 * pitch, angle, UNDERFOOT_SCALE) for angle in angles]

    numbers = range(1, MOST_SPREAD + 1)
    return {"rings": [[], *map(ring, numbers)], "rims": [[], *map(rim, numbers)]}


def stand() -> Routine:
    """`figure` remembers where it is, for when it has been moved."""
    return put(FIGURE, stoodX=X, stoodY=Y)


def carry(weapons: str) -> Routine:
    return put(weapons, hexX=None, hexY=None, parent="${figure}")


def spread_where_it_stood() -> Routine:
    return call("spread", hexX=STOOD_X, hexY=STOOD_Y)


def _drag_figure() -> Routine:
    """Rule 3: a figure that lands on a weapon takes it. Rule 5: one taken off leaves its own."""
    take = call("pickUp", unwanted=None) + call("spread", hexX=X, hexY=Y)
    landed = when(X, "!=", STOOD_X, take, when(Y, "!=", STOOD_Y, take))
    dropped = when(read("hoverTarget", "$figure"), "==", None, landed, call("layDown"))
    return when("${value}", "==", None, dropped + spread_where_it_stood(), stand())


def _drag_weapon() -> Routine:
    hex_x, hex_y = read("hexX", "$weapon"), read("hexY", "$weapon")
    x, y = read("_centerAbsoluteX", "$weapon"), read("_centerAbsoluteY", "$weapon")
    lifted = (
        step("VAR", variables={"hexX": hex_x, "hexY": hex_y})
        + put(WEAPON, hexX=None, hexY=None, scale=1)
        + call("spread")
    )
    laid = put(WEAPON, hexX=x, hexY=y) + call("spread", hexX=x, hexY=y)
    dropped = when(read("hoverTarget", "$weapon"), "==", None, laid)
    return when("${value}", "==", None, dropped, lifted)


def _swap() -> Routine:
    """Rule 4: a figure puts its weapon down, and takes one of another kind if there is one."""
    return (
        step("VAR", variables={"unwanted": None})
        + select("held", parent="${figure}")
        + each("held", step("GET", property="kind", variable="unwanted"))
        + stand()
        + call("layDown")
        + call("pickUp")
        + spread_where_it_stood()
    )


def _pick_up() -> Routine:
    take = (
        select("lying", hexX=X, hexY=Y)
        + drop("lying", "kind", "${unwanted}", keep=1)
        + carry("lying")
    )
    return select("held", parent="${figure}") + count("held") + when("${held}", "==", 0, take)


def _lay_down() -> Routine:
    radius = read("radius", "$widgetID")
    to_floor = put("DEFAULT", parent=None, hexX=STOOD_X, hexY=STOOD_Y, x=STOOD_X, y=STOOD_Y)
    to_centre = put("DEFAULT", "-", x=radius, y=radius)
    return select("held", parent="${figure}") + each("held", to_floor + to_centre)


def _spread() -> Routine:
    """Lays out the weapons on the hex at `hexX` and `hexY`, so that nothing hides one."""

    def lay_out(face: int, shapes: str) -> Routine:
        spots = step("VAR", variables={"spots": read(shapes, "$weapon")})
        return put("lying", activeFace=face) + spots

    place_one = (
        step("GET", collection="lying", property="id", variable="weapon")
        + put(WEAPON, x="${hexX}", y="${hexY}", scale="${value.scale}")
        + put(WEAPON, "+", x="${value.x}", y="${value.y}")
        + drop("lying", "id", "${weapon}")
    )
    in_the_open = when("${lying}", "==", 1, lay_out(LYING, "rings"), lay_out(HEAPED, "rings"))
    place_all = (
        step("GET", collection="lying", property="id", variable="weapon")
        + select("figures", role="figure", _centerAbsoluteX="${hexX}", _centerAbsoluteY="${hexY}")
        + count("figures")
        + when("${figures}", "==", 0, in_the_open, lay_out(UNDERFOOT, "rims"))
        + step("FOREACH", **{"in": "${spots.$lying}"}, loopRoutine=place_one)
    )
    return (
        select("lying", hexX="${hexX}", hexY="${hexY}")
        + drop("lying", "hexX", None, keep=MOST_SPREAD)
        + count("lying")
        + when("${lying}", ">", 0, place_all)
    )

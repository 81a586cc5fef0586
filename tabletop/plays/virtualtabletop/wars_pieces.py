"""What makes a plain piece a figure or a weapon."""

from tabletop.art.wars.plaques import BADGE_OFFSET, BADGE_SCALE, POOL, POOL_ALPHA
from tabletop.documents import Json
from tabletop.plays.virtualtabletop.wars_weapons import CARRIED, LYING, spreads
from tabletop.render.colour import Colour
from tabletop.render.paths import Point
from tabletop.targets.virtualtabletop.routines import call, put, when


def as_figure(size: int, weapon_size: int) -> Json:
    badge = round(size * (0.5 + BADGE_OFFSET) - weapon_size / 2)
    return {
        "role": "figure",
        "layer": 2,
        "css": {"box-shadow": "0 2px 4px #0009"},
        "dropTarget": {"role": "weapon"},
        "dropLimit": 1,
        "alignChildren": True,
        "dropOffsetX": badge,
        "dropOffsetY": badge,
        "draggingChangeRoutine": call("drag", figure="${thisID}"),
        "clickRoutine": call("swap", figure="${thisID}"),
    }


def as_weapon(metal: Colour, pitch: int, size: int, at: Point) -> Json:
    """A weapon has four faces. Grabbing it on a figure, carried or not, moves the figure."""
    pool = round((pitch * POOL - size) / 2)
    lying = {
        "box-shadow": f"0 0 0 {pool}px {metal}{POOL_ALPHA:02x}",
        "outline": f"2px solid {metal}",
        "outline-offset": f"{pool - 2}px",
    }
    carried = {
        "css": {"box-shadow": f"0 0 0 2px {metal}, 0 2px 6px 2px #000"},
        "scale": BADGE_SCALE,
        "movable": False,
        "clickable": True,
    }
    glow = {"box-shadow": f"0 0 0 2px {metal}, 0 0 {pool // 2}px 2px {metal}"}
    underfoot = {"css": {**glow, "pointer-events": "none"}, "layer": 3}
    lie, carry = (put("thisButton", activeFace=face) for face in (LYING, CARRIED))
    return {
        "role": "weapon",
        "hexX": at[0],
        "hexY": at[1],
        "clickable": False,
        "faces": [{"css": lying}, carried, {"css": glow}, underfoot],
        **spreads(pitch, size),
        "parentChangeRoutine": when("${value}", "==", None, lie, carry),
        "draggingChangeRoutine": call("dragWeapon", weapon="${thisID}"),
        "clickRoutine": call("swap", figure="${PROPERTY parent}"),
    }

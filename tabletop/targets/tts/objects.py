"""The things in a save. A unit is about an inch; x runs right, y up, and z away from the south."""

import json
from collections.abc import Iterable, Sequence
from itertools import count
from math import cos, radians, sin, sqrt
from typing import Any

from tabletop.box import Section
from tabletop.documents import Json
from tabletop.render.colour import Colour, channels
from tabletop.render.paths import Point

SURFACE = 0.96  # Of the table.
BOARD_THICKNESS = 0.1
BOARD_TOP = SURFACE + BOARD_THICKNESS
SQUARE, CIRCLE = 0, 2
TOKEN_SIDE, CARD_HEIGHT = 3.7, 3.1  # At a scale of 1.
HAND_X, HAND_Z = 30.2, 20.0  # How far from the middle the hands are, along each side.
PLAYER_COLOURS = {
    "White": "#ffffff",
    "Brown": "#713b17",
    "Red": "#da1918",
    "Orange": "#f4641d",
    "Yellow": "#e7e52c",
    "Green": "#31b32b",
    "Teal": "#21b19b",
    "Blue": "#1e87ff",
    "Purple": "#a020f0",
    "Pink": "#f570ce",
}

Triple = tuple[float, float, float]


def plain(text: str) -> str:
    """Users' text, without the square brackets that the game would take for formatting."""
    return text.replace("[", "(").replace("]", ")")


def above(at: Point, y: float = BOARD_TOP) -> Triple:
    """The point in space over a place on the table as drawn, with its y running down."""
    return at[0], y, -at[1]


class Workshop:
    """Makes the objects of one save, each with an id of its own."""

    def __init__(self) -> None:
        self._ids = count(0xA00001)

    def thing(
        self,
        kind: str,
        name: str,
        at: Triple,
        scale: Triple = (1, 1, 1),
        turn: Triple = (0, 180, 0),
        colour: Colour = "#ffffff",
        **keys: Any,
    ) -> Json:
        parts = {"pos": at, "rot": turn, "scale": scale}
        return {
            "GUID": f"{next(self._ids):06x}",
            "Name": kind,
            "Nickname": plain(name),
            "Description": "",
            "Transform": {
                f"{part}{axis}": round(value, 4) + 0.0
                for part, values in parts.items()
                for axis, value in zip("XYZ", values, strict=True)
            },
            "ColorDiffuse": _tint(colour),
            "Locked": False,
            "Grid": False,
            "Snap": True,
            "Autoraise": True,
            "Sticky": True,
            "Tooltip": True,
            "Hands": False,
            **keys,
        }

    def tile(
        self, name: str, urls: Sequence[str], at: Triple, size: Triple, shape: int, **keys: Any
    ) -> Json:
        """`size` is its width, thickness and depth. Its images must be square."""
        form = {"Type": shape, "Thickness": round(size[1], 3), "Stackable": False, "Stretch": True}
        scale, image = (size[0] / 2, 1, size[2] / 2), _image(urls, CustomTile=form)
        return self.thing("Custom_Tile", name, at, scale, CustomImage=image, **keys)

    def cut_token(
        self, name: str, urls: Sequence[str], at: Triple, size: Triple, upright: bool, **keys: Any
    ) -> Json:
        """The game cuts this along its image's transparency, and gives every one the same area."""
        form = {"Thickness": round(size[1], 3), "MergeDistancePixels": 15, "Stackable": False}
        side, image = (
            sqrt(size[0] * size[2]) / TOKEN_SIDE,
            _image(urls, CustomToken={**form, "StandUp": upright}),
        )
        return self.thing("Custom_Token", name, at, (side, 1, side), CustomImage=image, **keys)

    def bag(
        self, name: str, at: Triple, colour: Colour, things: Iterable[Json], kind: str = "Bag"
    ) -> Json:
        inside: Json = {"ContainedObjects": list(things), "MaterialIndex": -1, "MeshIndex": -1}
        return self.thing(kind, name, at, colour=colour, Locked=True, Snap=False, **inside)

    def hand(self, colour: str, towards: Point, width: float = 11.7) -> Json:
        """A seat at the side of the table that is nearest to this place, facing the middle."""
        x, _, z = above(towards)
        if HAND_X - abs(x) < HAND_Z - abs(z):
            facing, x = (90, -HAND_X) if x < 0 else (270, HAND_X)
        else:
            facing, z = (0, -HAND_Z) if z < 0 else (180, HAND_Z)
        zone = ((x, 4.81, z), (width, 9.2, 4.9), (0, facing, 0))
        return self.thing("HandTrigger", "", *zone, FogColor=colour, Locked=True)


def table_edge(bearing: float) -> Point:
    """The place among the hands in this direction, clockwise from the north."""
    x, y = sin(radians(bearing)), -cos(radians(bearing))
    reach = max(abs(x) / HAND_X, abs(y) / HAND_Z)
    return x / reach, y / reach


def save(
    name: str, note: str, guide: Sequence[Section], things: Iterable[Json], **keys: Any
) -> bytes:
    """A save file. Each section of the guide is a page of the notebook."""
    pages = {
        str(n): {
            "title": plain(title),
            "body": plain("\n\n".join(paragraphs)),
            "color": "Grey",
            "visibleColor": _tint("#808080"),
            "id": n,
        }
        for n, (title, paragraphs) in enumerate(guide)
    }
    whole = {
        "SaveName": plain(name),
        "GameMode": plain(name),
        "Date": "",
        "VersionNumber": "v13.1.1",
        "Gravity": 0.5,
        "PlayArea": 0.5,
        "Table": "Table_RPG",
        "Sky": "Sky_Museum",
        "Note": plain(note),
        "TabStates": pages,
        "Hands": {"Enable": True, "DisableUnused": False, "Hiding": 0},
        "LuaScript": "",
        "LuaScriptState": "",
        "XmlUI": "",
        **keys,
        "ObjectStates": list(things),
    }
    return json.dumps(whole, indent=1).encode()


def _tint(colour: Colour) -> Json:
    return {key: round(part / 255, 3) for key, part in zip("rgb", channels(colour), strict=True)}


def _image(urls: Sequence[str], **form: Json) -> Json:
    """With no second image, the first shows underneath too."""
    sides = {"ImageURL": urls[0], "ImageSecondaryURL": urls[1] if urls[1:] else ""}
    return {**sides, "ImageScalar": 1, "WidthScale": 0, **form}

"""Figures and weapons as widgets, each with the lattices that it snaps to."""

from collections.abc import Mapping
from itertools import groupby
from math import floor
from typing import Any

from tabletop.art.party.markers import BADGE_OFFSET, BADGE_SCALE, POOL, POOL_ALPHA
from tabletop.art.party.mat import around
from tabletop.art.wars.tokens import TokenFace
from tabletop.documents import Json
from tabletop.export.file import Picture
from tabletop.export.table import Table
from tabletop.export.virtualtabletop.routines import call, put, when
from tabletop.export.virtualtabletop.wars_recruit import recruited_from
from tabletop.export.virtualtabletop.wars_weapons import CARRIED, LYING, spreads
from tabletop.export.virtualtabletop.widgets import HEIGHT, WIDTH, Furniture, widget, with_home
from tabletop.render.paths import Point

FAR = 10_000  # A pitch that puts only one row of a lattice in the room.


class Pieces:
    """One setup's pieces. Hexes and tokens have whole widths, so that places compare exactly."""

    def __init__(self, make: Furniture, table: Table, tokens: Mapping[TokenFace, Picture]) -> None:
        self.theme, self.table = make.theme, table
        self.images = {token: make.image(picture.png) for token, picture in tokens.items()}
        self.pitch = floor(round(HEIGHT * table.plan.hex_mm / table.plan.width, 6))
        self.scale = self.pitch / table.plan.hex_mm
        self.sizes = {
            token.kind: 2 * round(part.size_mm * self.scale / 2)
            for token, part in table.components.items()
        }
        self.grids = {size: self._grid(size) for size in self.sizes.values()}

    def point(self, at: Point) -> Point:
        """Where a place on the board is in the room."""
        x, y = (side * self.scale for side in self.table.from_centre(at))
        return round((WIDTH / 2 + x) * 2) / 2, round((HEIGHT / 2 + y) * 2) / 2

    def piece(self, name: str, token: TokenFace, at: Point, **keys: Any) -> Json:
        size = self.sizes[token.kind]
        if token.family:
            own = self._as_figure(token)
            marks = [recruited_from(f"seat-{seat.family}") for seat in self.table.seats]
            changing = ["beaten", "carriedOff", *marks]
        else:
            own, changing = self._as_weapon(size, at), ["hexX", "hexY", "scale", "activeFace"]
        piece = widget(
            name,
            around(at, (size, size)),
            kind=token.kind,
            radius=size // 2,
            borderRadius="50%",
            grid=self.grids[size],
            **self._looks(token),
            **own,
            **keys,
        )
        return with_home(piece, "parent", "x", "y", *changing, *self._looks(token))

    def _grid(self, size: int) -> list[Json]:
        """A lattice for each row of hexes, which ends where the row does."""
        corners = (around(self.point(at), (size, size)) for at in self.table.snap_points.values())
        rows = {y: [box[0] for box in row] for y, row in groupby(corners, key=lambda box: box[1])}
        reach = self.pitch / 2 - 0.25  # Short of the next hex, and never 0, which means no bound.
        return [
            {"x": self.pitch, "offsetX": xs[0], "minX": xs[0] - reach, "maxX": xs[-1] + reach}
            | {"y": FAR, "offsetY": y, "minY": y - reach, "maxY": y + reach}
            for y, xs in rows.items()
        ]

    def _looks(self, token: TokenFace) -> Json:
        name = self.table.components[token].name
        return {"name": name, "family": token.family, "image": self.images[token]}

    def _as_figure(self, token: TokenFace) -> Json:
        weapon = self.sizes.get("pistol") or self.sizes.get("sniper", 0)
        badge = round(self.sizes[token.kind] * (0.5 + BADGE_OFFSET) - weapon / 2)
        goon = TokenFace("goon", token.family)
        recruits = self._looks(goon) if goon in self.images else {}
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
            **({"beaten": False, "goon": recruits} if token.kind == "don" else {}),
        }

    def _as_weapon(self, size: int, at: Point) -> Json:
        """A weapon has four faces. Grabbing it on a figure, carried or not, moves the figure."""
        metal, pool = self.theme.metal, round((self.pitch * POOL - size) / 2)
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
            **spreads(self.pitch, size),
            "parentChangeRoutine": when("${value}", "==", None, lie, carry),
            "draggingChangeRoutine": call("dragWeapon", weapon="${thisID}"),
            "clickRoutine": call("swap", figure="${PROPERTY parent}"),
        }

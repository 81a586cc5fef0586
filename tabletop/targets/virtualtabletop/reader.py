"""Reading a `.vtt` file back, as the server and the browser would."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any
from zipfile import ZipFile

from tabletop.box.tables import Table
from tabletop.documents import Json
from tabletop.errors import Finding
from tabletop.render.paths import Point
from tabletop.targets.base.built import Built
from tabletop.targets.online.archive import Problem, repeated_ids
from tabletop.targets.online.reading import Found, Reading, compare_tables
from tabletop.targets.virtualtabletop.snapping import snap_points
from tabletop.targets.virtualtabletop.widgets import asset_name

VERSION = 16  # Later servers convert it; earlier ones would refuse anything newer.
MAX_ASSET_BYTES = 10 * 2**20
MAX_VARIANT_BYTES = 20 * 2**20

Variant = dict[str, Json]


def check(built: Built, path: str, tables: Sequence[Table]) -> Iterator[Finding]:
    with ZipFile(built.folder / path) as archive:
        variants = {
            name: archive.read(name) for name in archive.namelist() if name.endswith(".json")
        }
        problems = list(_check_entries(archive, variants))
    problems += compare_tables([read_table(json.loads(data)) for data in variants.values()], tables)
    return (built.finding(code, path, problem) for code, problem in problems)


def read_table(variant: Variant) -> Reading:
    def centre(widget: Json) -> Point:
        """Of the widget, or of the holder that it lies in."""
        if parent := variant.get(widget.get("parent", "")):
            return centre(parent)
        return widget["x"] + widget["width"] / 2, widget["y"] + widget["height"] / 2

    def is_private(seat: Json) -> bool:
        hand = variant.get(seat.get("hand", "hand"), {})
        seeing = [other for other in seats if other["id"] in hand.get("onlyVisibleForSeat", ())]
        return hand.get("childrenPerOwner") or seeing == [seat]

    widgets = list(variant.values())
    pieces = [widget for widget in widgets if "component" in widget]
    seats = sorted(
        (w for w in widgets if w.get("type") == "seat" and "name" in w), key=lambda w: w["index"]
    )
    movers = [*pieces, *(widget["cardDefaults"] for widget in widgets if "cardDefaults" in widget)]
    return Reading(
        centre(variant["board"]),
        variant["board"]["width"],
        [Found(piece["name"], centre(piece)) for piece in pieces if not piece.get("parent")],
        _snap_points(variant, movers),
        [Found(piece["name"], centre(piece)) for piece in pieces if piece.get("parent")],
        [Found(card["cardType"], centre(card)) for card in widgets if "cardType" in card],
        [seat["name"] for seat in seats],
        sum(map(is_private, seats)),
    )


def _snap_points(variant: Variant, movers: Sequence[Json]) -> list[Point]:
    """Where pieces snap differently, this reads the one that is least like the rest."""
    lattices = {}
    for mover in movers:
        if not any("grid" in variant[source] for source in mover.get("inheritFrom", ())):
            own = mover.get("grid", []), (mover["width"], mover["height"])
            lattices[json.dumps(own)] = own
    snaps = [
        {(round(x, 1), round(y, 1)) for x, y in snap_points(*own)} for own in lattices.values()
    ]
    return sorted(min(snaps, key=snaps.count, default=set()))


def _check_entries(archive: ZipFile, variants: dict[str, bytes]) -> Iterator[Problem]:
    images = {asset_name(archive.read(name)) for name in archive.namelist() if name not in variants}
    for entry in archive.infolist():
        name, size = entry.filename, entry.file_size
        if size >= (limit := MAX_VARIANT_BYTES if name in variants else MAX_ASSET_BYTES):
            yield "limit", f"{name} has {size:,} bytes, and must have under {limit:,}"
    for name, data in variants.items():
        for image in sorted(set(re.findall(r'"/(assets/-?\d+_\d+)"', data.decode())) - images):
            yield "missing-image", f"{name} shows {image}, which is not in the file"
        yield from ((code, f"in {name}, {text}") for code, text in _check_widgets(data))


def _check_widgets(data: bytes) -> Iterator[Problem]:
    """The browser drops a faulty widget without a word."""
    members: list[tuple[str, Any]] = json.loads(data, object_pairs_hook=list)
    variant = json.loads(data)
    if (version := variant["_meta"]["version"]) != VERSION:
        yield "limit", f"the version is {version}, not {VERSION}"
    yield from repeated_ids([dict(keys).get("id", key) for key, keys in members])
    for key, widget in variant.items():
        if key != "_meta" and widget.get("id") != key:
            yield "reference", f"the widget {key!r} has another id"
        for link in ("parent", "deck"):
            if widget.get(link) and widget[link] not in variant:
                yield "reference", f"the {link} of {key!r} does not exist"
        kinds = variant.get(widget.get("deck"), {}).get("cardTypes", {})
        if "cardType" in widget and widget["cardType"] not in kinds:
            yield "reference", f"the card {key!r} is of no kind in its deck"

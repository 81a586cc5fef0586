"""Reading a `.vtt` file back, as the server and the browser would."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from math import ceil, floor
from typing import Any

from tabletop.documents import Json
from tabletop.errors import Finding
from tabletop.export.built import Built
from tabletop.export.edition import Edition
from tabletop.export.online.archive import Problem, repeated_ids, unzipped
from tabletop.export.online.reading import (
    Found,
    PartyReading,
    WarsReading,
    compare_party,
    compare_setups,
)
from tabletop.export.party_table import LARGE, SMALL
from tabletop.export.virtualtabletop.widgets import HEIGHT, WIDTH, asset_name
from tabletop.render.paths import Point

WARS_FILE, PARTY_FILE = "mafia-wars.vtt", "mafia-party.vtt"
VERSION = 16  # Later servers convert it; earlier ones would refuse anything newer.
MAX_ASSET_BYTES = 10 * 2**20
MAX_VARIANT_BYTES = 20 * 2**20

Variant = dict[str, Json]


def check(built: Built) -> Iterator[Finding]:
    games: dict[str, Callable[[list[Variant], Edition], Iterator[Problem]]]
    games = {WARS_FILE: _check_wars, PARTY_FILE: _check_party}
    for path, check_game in games.items():
        entries = unzipped(built.folder / path)
        variants = [json.loads(data) for name, data in entries.items() if name.endswith(".json")]
        for code, problem in (*_check_entries(entries), *check_game(variants, built.edition)):
            yield built.finding(code, path, problem)


def read_setup(variant: Variant) -> WarsReading:
    widgets = list(variant.values())
    pieces = [widget for widget in widgets if widget.get("role") in ("figure", "weapon")]
    seats = sorted((w for w in widgets if w.get("type") == "seat"), key=lambda w: w["index"])
    lattices = {json.dumps([p["width"], p.get("grid", [])]): p for p in pieces}
    snaps = [frozenset(_snap_points(piece)) for piece in lattices.values()]
    # Where pieces snap differently, read the one that is least like the rest.
    return WarsReading(
        _centre(variant["board"]),
        variant["board"]["width"],
        [Found(p["name"], _centre(p)) for p in pieces if not p.get("parent")],
        sorted(min(snaps, key=lambda points: sum(points == other for other in snaps))),
        [Found(p["name"], _centre(variant[p["parent"]])) for p in pieces if p.get("parent")],
        [seat["name"] for seat in seats],
    )


def read_party(variant: Variant) -> PartyReading:
    widgets = list(variant.values())
    roles = [widget.get("role") for widget in widgets]
    hands = (
        variant.get(seat.get("hand", ""), {}).get("onlyVisibleForSeat") == [seat["id"], "leader"]
        for seat in widgets
        if seat.get("role") == "player"
    )
    cards = [widget["cardType"] for widget in widgets if widget.get("type") == "card"]
    return PartyReading(sum(hands), cards, roles.count("vote"), roles.count("out"))


def _check_wars(variants: list[Variant], edition: Edition) -> Iterator[Problem]:
    setups = {int(v["_meta"]["info"]["players"]): read_setup(v) for v in variants}
    return compare_setups(setups, edition)


def _check_party(variants: list[Variant], edition: Edition) -> Iterator[Problem]:
    for variant, seats in zip(variants, (SMALL, LARGE), strict=True):
        yield from compare_party(read_party(variant), seats)


def _check_entries(entries: Mapping[str, bytes]) -> Iterator[Problem]:
    images = {asset_name(data) for name, data in entries.items() if name.startswith("assets/")}
    for name, data in entries.items():
        is_variant = name.endswith(".json")
        if len(data) >= (limit := MAX_VARIANT_BYTES if is_variant else MAX_ASSET_BYTES):
            yield "limit", f"{name} has {len(data):,} bytes, and must have under {limit:,}"
        if is_variant:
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


def _centre(widget: Json) -> Point:
    return widget["x"] + widget["width"] / 2, widget["y"] + widget["height"] / 2


def _snap_points(piece: Json) -> Iterator[Point]:
    """Every place in the room where this piece's centre can come to rest."""
    for lattice in piece.get("grid", []):
        for x in _stops(lattice, "X", WIDTH):
            for y in _stops(lattice, "Y", HEIGHT):
                yield _centre({**piece, "x": x, "y": y})


def _stops(lattice: Json, axis: str, room: int) -> list[float]:
    """The lattice's points along one axis that are the nearest to somewhere in its bounds."""
    pitch, offset = lattice[axis.lower()], lattice[f"offset{axis}"]
    low, high = lattice.get(f"min{axis}") or 0, lattice.get(f"max{axis}") or room
    first, last = ceil((low - offset) / pitch - 0.5), floor((high - offset) / pitch + 0.5)
    return [offset + n * pitch for n in range(first, last + 1)]

"""Reading a save back, as far as that can be done without the game."""

import json
from collections.abc import Iterable, Iterator
from math import atan2, tau

from tabletop.box.tables import Table
from tabletop.documents import Json
from tabletop.errors import Finding
from tabletop.render.paths import Point
from tabletop.targets.base.built import Built
from tabletop.targets.online.archive import Problem, image_size, repeated_ids
from tabletop.targets.online.reading import Found, Reading, compare_tables
from tabletop.targets.tts.images import FOLDER, LOCAL, MAX_PX, MAX_SHEET, local_path
from tabletop.targets.tts.objects import PLAYER_COLOURS, plain
from tabletop.targets.tts.save import per_mm


def check(built: Built, path: str, table: Table) -> Iterator[Finding]:
    save = json.loads((built.folder / path).read_bytes())
    things = list(_unpacked(save["ObjectStates"]))
    problems = [
        *repeated_ids([thing["GUID"] for thing in things]),
        *_check_images(built, things),
        *compare_tables([read_table(save, table.size[0] * per_mm(table))], [table], plain),
        *_check_turns(save),
        *_check_cards(things),
    ]
    return (built.finding(code, path, problem) for code, problem in dict.fromkeys(problems))


def read_table(save: Json, width: float = 0) -> Reading:
    """`width` is that of the room to play in, for a table with no board to measure."""
    things, hands = save["ObjectStates"], _clockwise(save)
    centre, width = next(
        ((_place(board), 2 * board["Transform"]["scaleX"]) for board in _tagged(things, "board")),
        ((0, 0), width),
    )
    bags, endless = ([t for t in things if t["Name"] == kind] for kind in ("Bag", "Infinite_Bag"))
    stacks = [thing for thing in things if "CustomDeck" in thing]
    is_private = save["Hands"]["Enable"] and save["Hands"]["Hiding"] == 0
    return Reading(
        centre,
        width,
        [Found(piece["Nickname"], _place(piece)) for piece in _tagged(things, "piece")],
        [(point["Position"]["x"], -point["Position"]["z"]) for point in save.get("SnapPoints", ())],
        [Found(each["Nickname"], _place(bag)) for bag in bags for each in bag["ContainedObjects"]],
        [Found(c["GMNotes"], _place(s)) for s in stacks for c in s.get("ContainedObjects", [s])],
        [hand["GMNotes"] for hand in hands],
        len({hand["FogColor"] for hand in hands} & PLAYER_COLOURS.keys()) * is_private,
        [bag["ContainedObjects"][0]["GMNotes"] for bag in endless],
    )


def _unpacked(things: Iterable[Json]) -> Iterator[Json]:
    for thing in things:
        yield thing
        yield from _unpacked(thing.get("ContainedObjects", ()))


def _tagged(things: Iterable[Json], tag: str) -> list[Json]:
    return [thing for thing in things if tag in thing.get("Tags", ())]


def _place(thing: Json) -> Point:
    return thing["Transform"]["posX"], -thing["Transform"]["posZ"]


def _clockwise(save: Json) -> list[Json]:
    """The hands as they lie round the table, from the first."""
    hands = [thing for thing in save["ObjectStates"] if thing["Name"] == "HandTrigger"]
    angles = {hand["FogColor"]: atan2(*reversed(_place(hand))) for hand in hands}
    first = next(iter(angles.values()), 0)
    return sorted(hands, key=lambda hand: (angles[hand["FogColor"]] - first) % tau)


def _check_turns(save: Json) -> Iterator[Problem]:
    if "Turns" in save and save["Turns"]["TurnOrder"] != [
        hand["FogColor"] for hand in _clockwise(save)
    ]:
        yield "seat", "the turns do not go clockwise round the seats"


def _check_images(built: Built, things: list[Json]) -> Iterator[Problem]:
    faces = (thing["CustomImage"] for thing in things if "CustomImage" in thing)
    tiles = {face[side] for face in faces for side in ("ImageURL", "ImageSecondaryURL")} - {""}
    sheets = (sheet for thing in things for sheet in thing.get("CustomDeck", {}).values())
    for address in sorted(tiles | {s[side] for s in sheets for side in ("FaceURL", "BackURL")}):
        name = f"{FOLDER}/{address.rpartition('/')[2]}"
        if not (built.folder / name).is_file():
            yield "missing-image", f"shows {name}, which is not in the folder"
        elif max(image_size((built.folder / name).read_bytes())) > MAX_PX:
            yield "limit", f"{name} is more than {MAX_PX} px across"
        elif address.startswith(LOCAL) and not local_path(address).is_file():
            yield "moved", f"looks for its images in {local_path(address).parent}; build again here"


def _check_cards(things: list[Json]) -> Iterator[Problem]:
    for card in (thing for thing in things if "CardID" in thing):
        number, cell = divmod(card["CardID"], 100)
        sheet = card["CustomDeck"].get(str(number), {"NumWidth": 0, "NumHeight": 0})
        if sheet["NumWidth"] > MAX_SHEET[0] or sheet["NumHeight"] > MAX_SHEET[1]:
            yield "limit", f"a sheet has more than {MAX_SHEET[0]} by {MAX_SHEET[1]} cards"
        if cell >= sheet["NumWidth"] * sheet["NumHeight"]:
            yield "reference", f"card {card['CardID']} is on no sheet"
        elif not sheet["BackIsHidden"]:
            yield "deck", "a card in a hand would show a face to the other players"
    for deck in (thing for thing in things if "DeckIDs" in thing):
        if deck["DeckIDs"] != [card["CardID"] for card in deck["ContainedObjects"]]:
            yield "reference", "a deck's list of ids is not that of its cards"

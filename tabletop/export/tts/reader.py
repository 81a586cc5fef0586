"""Reading a save back, as far as that can be done without the game."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import atan2, tau

from tabletop.documents import Json
from tabletop.errors import Finding
from tabletop.export.built import Built
from tabletop.export.online.archive import Problem, image_size, repeated_ids
from tabletop.export.online.reading import (
    Found,
    PartyReading,
    WarsReading,
    compare_party,
    compare_setup,
)
from tabletop.export.party_table import SMALL, lay_party_table
from tabletop.export.table import Table, lay_table
from tabletop.export.tts.images import FOLDER, LOCAL, MAX_PX, MAX_SHEET, local_path
from tabletop.export.tts.objects import PLAYER_COLOURS, plain
from tabletop.render.paths import Point

PARTY_FILE = "mafia-party.json"


def wars_file(players: int) -> str:
    return f"mafia-wars-{players}-players.json"


def check(built: Built) -> Iterator[Finding]:
    edition = built.edition
    setups = {wars_file(players): players for players in edition.layout.setups}
    for path in (*setups, PARTY_FILE):
        save = json.loads((built.folder / path).read_bytes())
        things = list(_unpacked(save["ObjectStates"]))
        problems = [*repeated_ids([thing["GUID"] for thing in things])]
        problems += _check_images(built, things)
        if path in setups:
            table = lay_table(edition.layout, edition.kit, setups[path])
            problems += [*compare_setup(read_setup(save), _as_written(table)), *_check_turns(save)]
        else:
            problems += [*compare_party(read_party(save), SMALL), *_check_cards(things)]
            problems += _check_deck(built, things)
        yield from (built.finding(code, path, problem) for code, problem in dict.fromkeys(problems))


def read_setup(save: Json) -> WarsReading:
    things = save["ObjectStates"]
    (board,) = _tagged(things, "board")
    pieces = _tagged(things, "figure") + _tagged(things, "weapon")
    bags = [thing for thing in things if thing["Name"] == "Bag"]
    return WarsReading(
        _place(board),
        2 * board["Transform"]["scaleX"],
        [Found(piece["Nickname"], _place(piece)) for piece in pieces],
        [(point["Position"]["x"], -point["Position"]["z"]) for point in save["SnapPoints"]],
        [Found(goon["Nickname"], _place(bag)) for bag in bags for goon in bag["ContainedObjects"]],
        [hand["GMNotes"] for hand in _clockwise(save)],
    )


def read_party(save: Json) -> PartyReading:
    things = save["ObjectStates"]
    is_private = save["Hands"]["Enable"] and save["Hands"]["Hiding"] == 0
    hands = {hand["FogColor"] for hand in _hands(save)} & PLAYER_COLOURS.keys()
    endless = [t["ContainedObjects"][0]["GMNotes"] for t in things if t["Name"] == "Infinite_Bag"]
    votes, outs = (len(_tagged(things, tag)) for tag in ("vote", "out"))
    return PartyReading(len(hands) * is_private, (), votes, outs, endless)


def _as_written(table: Table) -> Table:
    """The table with its pieces named as a save has to name them."""
    parts = {token: replace(c, name=plain(c.name)) for token, c in table.components.items()}
    bags = tuple(bag._replace(name=plain(bag.name)) for bag in table.bags)
    return replace(table, components=parts, bags=bags)


def _unpacked(things: Iterable[Json]) -> Iterator[Json]:
    for thing in things:
        yield thing
        yield from _unpacked(thing.get("ContainedObjects", ()))


def _tagged(things: Iterable[Json], tag: str) -> list[Json]:
    return [thing for thing in things if tag in thing.get("Tags", ())]


def _place(thing: Json) -> Point:
    return thing["Transform"]["posX"], -thing["Transform"]["posZ"]


def _hands(save: Json) -> list[Json]:
    return [thing for thing in save["ObjectStates"] if thing["Name"] == "HandTrigger"]


def _clockwise(save: Json) -> list[Json]:
    """The hands as they lie round the table, from that of whoever starts."""
    hands = _hands(save)
    angles = {hand["FogColor"]: atan2(*reversed(_place(hand))) for hand in hands}
    first = angles.get(save["Turns"]["TurnColor"], 0)
    return sorted(hands, key=lambda hand: (angles[hand["FogColor"]] - first) % tau)


def _check_turns(save: Json) -> Iterator[Problem]:
    if save["Turns"]["TurnOrder"] != [hand["FogColor"] for hand in _clockwise(save)]:
        yield "seat", "the turns do not go clockwise round the seats"


def _check_images(built: Built, things: list[Json]) -> Iterator[Problem]:
    tiles = {thing["CustomImage"]["ImageURL"] for thing in things if "CustomImage" in thing}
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


def _check_deck(built: Built, things: list[Json]) -> Iterator[Problem]:
    (deck,) = (thing for thing in things if "DeckIDs" in thing)
    cards = deck["ContainedObjects"]
    if deck["DeckIDs"] != [card["CardID"] for card in cards]:
        yield "reference", "the deck's list of ids is not that of its cards"
    table = lay_party_table(built.edition, SMALL)
    mafia = sum(card["GMNotes"] == "mafia" for card in cards)
    if (len(cards), mafia) != (table.players, table.mafia):
        wanted = f"{table.players} and {table.mafia}"
        yield "deck", f"the deck has {len(cards)} cards and {mafia} mafia, not {wanted}"

"""The `virtualtabletop` target: one `.vtt` file for each game."""

import json
from collections.abc import Iterable, Iterator

from tabletop.art.wars.tokens import TokenFace
from tabletop.documents import Json
from tabletop.export import screen
from tabletop.export.edition import Edition
from tabletop.export.file import File, Picture
from tabletop.export.jobs import Job
from tabletop.export.online.archive import zipped
from tabletop.export.online.covers import PARTY_COVER, WARS_COVER
from tabletop.export.online.guide import PARTY_GOAL, Section, as_html, wars_rules
from tabletop.export.party_table import LARGE, MATS, SMALL, MatPictures, every_card, lay_party_table
from tabletop.export.screen_cards import CardPictures
from tabletop.export.table import lay_table
from tabletop.export.virtualtabletop import party, wars
from tabletop.export.virtualtabletop.party_script import table_script
from tabletop.export.virtualtabletop.reader import PARTY_FILE, VERSION, WARS_FILE, check
from tabletop.export.virtualtabletop.widgets import Furniture
from tabletop.party.rules import MIN_PLAYERS

__all__ = ["check", "jobs"]

LOADING = "In a room, choose Add game, then Upload files."


def jobs(edition: Edition) -> Iterator[Job]:
    yield Job(wars_module, (screen.BOARD, screen.TOKENS, WARS_COVER))
    yield Job(party_module, (MATS, every_card(edition), PARTY_COVER))


def wars_module(
    edition: Edition, board: Picture, tokens: dict[TokenFace, Picture], cover: bytes
) -> list[File]:
    layout, make, rules = edition.layout, Furniture(edition.kit.theme), wars_rules(edition.kit)
    variants = []
    for players in layout.setups:
        room = wars.WarsRoom(make, lay_table(layout, edition.kit, players), board, tokens)
        own = {"players": str(players), "variant": f"{players} players", "mode": "vs"}
        variants.append((own, list(room.widgets([wars.HOW_TO, *rules]))))
    info = _shelf_entry(layout.name, rules[0].paragraphs[0], wars.HOW_TO, rules)
    about = f"Mafia Wars, with every setup. {LOADING}"
    return [_module(WARS_FILE, about, make, cover, info, variants)]


def party_module(
    edition: Edition, mats: MatPictures, cards: CardPictures, cover: bytes
) -> list[File]:
    make, script = Furniture(edition.kit.theme), table_script(edition.kit)
    variants = []
    for seats in (SMALL, LARGE):
        table = lay_party_table(edition, seats)
        own = {
            "players": f"{MIN_PLAYERS + 1}-{seats + 1}",
            "variant": f"A leader and up to {seats} players",
            "mode": "teams",
        }
        variants.append((own, list(party.party_room(make, table, mats, cards, script))))
    info = _shelf_entry(table.roles.title, PARTY_GOAL, party.HOW_TO, list(script.values()))
    about = f"The party game, for up to {LARGE} players and a leader. {LOADING}"
    return [_module(PARTY_FILE, about, make, cover, info, variants)]


def _shelf_entry(name: str, description: str, how_to: Section, rules: list[Section]) -> Json:
    return {
        "name": name,
        "description": description,
        "language": "en-US",
        "ruleText": as_html(rules),
        "helpText": as_html([how_to]),
    }


def _module(
    path: str,
    about: str,
    make: Furniture,
    cover: bytes,
    info: Json,
    variants: Iterable[tuple[Json, list[Json]]],
) -> File:
    shared = {**info, "image": make.image(cover)}
    rooms = {
        f"{n}.json": json.dumps(
            {
                "_meta": {"version": VERSION, "info": {**shared, **own}},
                **{widget["id"]: widget for widget in widgets},
            },
            separators=(",", ":"),
        )
        for n, (own, widgets) in enumerate(variants)
    }
    return File(path, zipped({**rooms, **make.assets}), about, preview=cover)

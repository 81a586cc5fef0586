"""The `virtualtabletop` target: one `.vtt` file for each game, with a room for each table."""

import json
from collections.abc import Iterator

from tabletop.phrases import say
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import File
from tabletop.targets.base.job import Job
from tabletop.targets.base.order import Order
from tabletop.targets.online.archive import zipped
from tabletop.targets.online.stage import Stage, stage
from tabletop.targets.online.words import as_html
from tabletop.targets.virtualtabletop.reader import VERSION, check
from tabletop.targets.virtualtabletop.room import Room
from tabletop.targets.virtualtabletop.routines import worded
from tabletop.targets.virtualtabletop.widgets import Furniture


def jobs(order: Order) -> Iterator[Job]:
    return (Job(_module, (stage(box, order.look),)) for box in order.on_screen)


def checks(built: Built) -> Iterator[Job]:
    return (Job(check, (built, f"{box.key}.vtt", box.tables)) for box in built.order.on_screen)


def _module(staged: Stage) -> Iterator[File]:
    box, language, rooms = staged.box, staged.look.language, {}
    make = Furniture(staged.look.theme, language)
    for n, table in enumerate(box.tables):
        room: Room = box.plays.get("virtualtabletop", Room)(make, staged, table)
        info = {
            "name": box.name,
            "description": staged.summary,
            "language": "en-US" if language.code == "en" else language.code,
            "ruleText": as_html(room.rules, language),
            "helpText": as_html([room.how_to], language),
            "image": make.image(staged.cover),
            "players": "-".join(map(str, dict.fromkeys([table.players[0], table.players[-1]]))),
            "variant": table.name,
            "mode": room.mode,
        }
        widgets = {widget["id"]: widget for widget in room.widgets()}
        whole = {"_meta": {"version": VERSION, "info": info}, **widgets}
        rooms[f"{n}.json"] = json.dumps(worded(whole, language), separators=(",", ":"))
    about = say(
        "{game}, with every setup. In a room, choose Add game, then Upload files.", game=box.name
    )
    archive = zipped({**rooms, **make.assets})
    yield File(f"{box.key}.vtt", archive, about, preview=staged.cover, lead=box.name)

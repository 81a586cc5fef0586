"""The `tts` target: a Tabletop Simulator save for each table, and the images that they load."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from tabletop.box import Box
from tabletop.box.tables import Table
from tabletop.phrases import say
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import File
from tabletop.targets.base.job import Job
from tabletop.targets.base.order import Order
from tabletop.targets.online.stage import Stage, stage
from tabletop.targets.tts.images import FOLDER, LOCAL, Images, address_of
from tabletop.targets.tts.objects import PLAYER_COLOURS
from tabletop.targets.tts.reader import check
from tabletop.targets.tts.save import Save


def jobs(order: Order) -> Iterator[Job]:
    base = address_of(order)
    return (Job(_saves, (stage(box, order.look), base), 0.2) for box in order.on_screen)


def checks(built: Built) -> Iterator[Job]:
    for box in built.order.on_screen:
        yield from (Job(check, (built, path, table)) for path, table in _tables(box).items())


def _tables(box: Box) -> dict[str, Table]:
    """Those that the game has enough colours for, by the names of their saves."""
    tables = (table for table in box.tables if len(table.seats) <= len(PLAYER_COLOURS))
    return {f"{'-'.join(filter(None, [box.key, table.key]))}.json": table for table in tables}


def _saves(staged: Stage, base: str) -> Iterator[File]:
    box, images = staged.box, Images(base)
    sharing = say("First put the files of the {folder} folder at {url}/.", folder=FOLDER, url=base)
    if base.startswith(LOCAL):
        sharing = say(
            "Only you see its images until you choose Modding, Cloud Manager, Upload All."
        )
    elif urlsplit(base).hostname in ("127.0.0.1", "localhost"):
        sharing = say(
            "Only you see its images, and only while {server} serves them, "
            "until you choose Modding, Cloud Manager, Upload All.",
            server=urlsplit(base).netloc,
        )
    for path, table in _tables(box).items():
        save: Save = box.plays.get("tts", Save)(staged, table, images)
        about = say("{game}: {setup}. {sharing}", game=box.name, setup=table.name, sharing=sharing)
        lead = say("{game}: {part}", game=box.name, part=table.name) if table.key else box.name
        yield File(path, save.to_bytes(), about, preview=staged.cover, lead=lead)
    yield from images.files.values()

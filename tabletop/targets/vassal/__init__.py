"""The `vassal` target: one `.vmod` file for each game, with a board for each table."""

from collections.abc import Iterator

from tabletop.phrases import say
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import File
from tabletop.targets.base.job import Job
from tabletop.targets.base.order import Order
from tabletop.targets.online.stage import Stage, stage
from tabletop.targets.vassal.module import Module
from tabletop.targets.vassal.reader import check


def jobs(order: Order) -> Iterator[Job]:
    return (Job(_module, (stage(box, order.look),), 0.3) for box in order.on_screen)


def checks(built: Built) -> Iterator[Job]:
    return (Job(check, (built, f"{box.key}.vmod", box.tables)) for box in built.order.on_screen)


def _module(staged: Stage) -> Iterator[File]:
    box = staged.box
    about = say(
        "{game}, with every setup. In VASSAL 3.7 or later, choose File, then Open Module.",
        game=box.name,
    )
    module: Module = box.plays.get("vassal", Module)(staged)
    yield File(f"{box.key}.vmod", module.archive(), about, preview=staged.cover, lead=box.name)

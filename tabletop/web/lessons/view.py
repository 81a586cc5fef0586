"""A lesson and a try at it, shaped like the table's state so that its scripts can show them."""

from functools import lru_cache

from tabletop.art.wars.field import hex_names
from tabletop.art.wars.positions import frame_round, on_hexes
from tabletop.documents import Json
from tabletop.hexes import Grid, Hex
from tabletop.kit import Kit
from tabletop.render.svg import to_svg
from tabletop.wars import Move
from tabletop.wars.commentary import narrate, standing, then
from tabletop.web import pictures
from tabletop.web.lessons.course import Lesson
from tabletop.web.table.game import Moment
from tabletop.web.table.happenings import happening
from tabletop.web.table.view import option, scene


def opening(kit: Kit, name: str, lesson: Lesson) -> Json:
    state = _state(kit, name, lesson, _start(lesson))
    in_view = [
        move for move in state["moves"] if {move["origin"], move["target"]} <= {*lesson.hexes}
    ]
    return {
        "goal": lesson.goal,
        "rules": list(lesson.rules),
        "solution": option(lesson.position, lesson.solution),
        "state": {**state, "moves": in_view},
    }


def tried(kit: Kit, name: str, lesson: Lesson, move: Move) -> Json:
    moment, story = _start(lesson).after(move), narrate(lesson.position, move)
    after = moment.position
    matters = after.outcome() or after.turns_left is not None
    return {
        "solved": lesson.is_solved_by(move),
        "story": then(story, standing(after)) if matters else story,
        "state": {**_state(kit, name, lesson, moment), "moves": []},
    }


@lru_cache
def backdrop(kit: Kit, grid: Grid, hexes: tuple[Hex, ...]) -> str:
    return to_svg(on_hexes(kit.on_screen(), grid, hexes, hex_names(kit, grid, hexes)))


def _start(lesson: Lesson) -> Moment:
    return Moment(lesson.position, written="", checksum=0)


def _state(kit: Kit, name: str, lesson: Lesson, moment: Moment) -> Json:
    grid = lesson.position.grid
    left, top, width, height = frame_round(grid, lesson.hexes)
    stage = {
        **pictures.places(grid, lesson.hexes),
        "picture": f"lessons/{name}.svg",
        "size": (width, height),
        "corner": (left, top),
    }
    return {
        **scene(kit, moment),
        "plies": moment.ply,
        "mark": f"{name} {moment.checksum}",
        "happenings": [happening(moment)] if moment.last else [],
        "stage": stage,
    }

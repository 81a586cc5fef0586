"""One link opens the lessons to every guest. They save nothing, and know of no game."""

from flask import Blueprint, Response, abort, render_template

from tabletop.documents import Json
from tabletop.wars import Layout
from tabletop.wars.wording import Wording
from tabletop.web import bots, pictures
from tabletop.web.asking import asked
from tabletop.web.lessons import view
from tabletop.web.lessons.course import Lesson, lessons
from tabletop.web.links import guest_path, guests
from tabletop.web.site import site
from tabletop.web.table.page import token_names
from tabletop.web.table.view import ruling

blueprint = Blueprint(
    "lessons",
    __name__,
    template_folder="templates",
    static_folder="static",
    static_url_path="/static/lessons",
)
for_guests = guests("lessons")

EASY_BOT = "greedy"


@blueprint.get("/learn", strict_slashes=False)
def page() -> str:
    return _page(host=True)


@blueprint.get("/learn/<key>")
@for_guests
def guests_page() -> str:
    return _page(host=False)


@blueprint.app_template_global()
def lessons_for_guests() -> str:
    return guest_path("lessons.guests_page")


@blueprint.get("/learn/<key>/<name>")
@for_guests
def lesson(name: str) -> Json:
    return view.opening(site().kit, name, _lesson(name))


@blueprint.post("/learn/<key>/<name>/referee")
@for_guests
def referee(name: str) -> Json:
    return ruling(_lesson(name).position, asked("move", str))


@blueprint.post("/learn/<key>/<name>/move")
@for_guests
def move(name: str) -> Json:
    found = _lesson(name)
    return view.tried(site().kit, name, found, found.position.resolve(asked("move", str)))


@blueprint.get("/learn/<key>/pictures/<theme>/lessons/<name>.svg")
@for_guests
def backdrop(theme: str, name: str) -> Response:
    found = _lesson(name)
    return pictures.picture(view.backdrop(site().kit, found.position.grid, found.hexes))


@blueprint.get("/learn/<key>/pictures/<theme>/tokens/<slug>.svg")
@for_guests
def token(theme: str, slug: str) -> Response:
    return pictures.token(site().kit.theme.name, slug)


def _page(host: bool) -> str:
    kit = site().kit
    return render_template(
        "lessons/page.html",
        host=host,
        kit=kit,
        lessons=lessons(kit),
        wording=Wording.load(kit.folder, kit.language),
        names=token_names(kit),
        rivals=lessons(kit)["step"].position.order,
        no_bots=bots.missing(),
        first_game=_first_game(),
    )


def _first_game() -> Json:
    """The smallest on the standard board. Without the bots, every seat is for a person."""
    setups = Layout.load().setups
    _, *rivals = setups[min(setups)].families
    seats = {} if bots.missing() else dict.fromkeys(rivals, EASY_BOT)
    return {"players": min(setups), "seats": seats}


def _lesson(name: str) -> Lesson:
    return lessons(site().kit).get(name) or abort(404)

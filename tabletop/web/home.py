"""The first page: a door to each of the others."""

from functools import cache

from flask import Blueprint, Response, render_template

from tabletop.art.party.face import draw_face
from tabletop.art.party.roles import Roles
from tabletop.art.wars.covers import cover
from tabletop.art.wars.moves import move_marks
from tabletop.art.wars.positions import draw_position, sight_marks
from tabletop.kit import Kit
from tabletop.render.drawing import Drawing
from tabletop.render.svg import to_svg
from tabletop.wars import Layout, Position
from tabletop.web.pictures import picture
from tabletop.web.site import site

blueprint = Blueprint("home", __name__)

AMBUSH = "radius 2; {0}: Db1 Gc2+P; {1}: Dd4 Gb4; {2}: De3+S; floor a3+P"


@blueprint.get("/")
def page() -> str:
    return render_template("home.html")


@blueprint.get("/home/<any(cover, studio, table, leader):name>.svg")
def poster(name: str) -> Response:
    return picture(_poster(site().kit, name))


@cache
def _poster(kit: Kit, name: str) -> str:
    posters = {"cover": _cover, "studio": _sight_lines, "table": _ambush, "leader": _hand_of_cards}
    return to_svg(posters[name](kit))


def _cover(kit: Kit) -> Drawing:
    return cover(kit, Layout.load(), 3.2)


def _sight_lines(kit: Kit) -> Drawing:
    start = Position.start(Layout.load(), 3)
    marks = sight_marks(kit, start.grid, start.grid.centre, start.pieces)
    return draw_position(kit, start, under=marks)


def _ambush(kit: Kit) -> Drawing:
    position = Position.parse(AMBUSH.format(*Layout.load().setup(3).families))
    under, over = move_marks(kit, position.grid, position.resolve("c2xd4-c3"))
    return draw_position(kit, position, under=under, over=over)


def _hand_of_cards(kit: Kit) -> Drawing:
    roles = Roles.load(kit)
    fan = (("normal", -40, 5, -14), ("leader", 40, 5, 14), ("mafia", 0, -2, 0))
    cards = [draw_face(kit, roles, roles.cards[r]).at(x, y, turn=turn) for r, x, y, turn in fan]
    return Drawing.centred(166, 112, cards)

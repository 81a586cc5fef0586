"""What the pages load: styles and scripts, the role cards, the skyline and QR codes."""

from functools import lru_cache
from pathlib import Path

from flask import Blueprint, Response, abort, send_from_directory

from tabletop.art import city
from tabletop.art.party.back import draw_back
from tabletop.art.party.face import draw_face
from tabletop.art.party.roles import Roles
from tabletop.kit import Kit
from tabletop.render.colour import mix
from tabletop.render.drawing import Drawing, Shape, place
from tabletop.render.paths import circle
from tabletop.render.svg import to_svg
from tabletop.web.links import guest_path, guests
from tabletop.web.site import site

blueprint = Blueprint("pictures", __name__)

WIDTH, HEIGHT = 640, 64
TOWER_SCALE = 0.7
KEPT_SECONDS = 60 * 60


@blueprint.app_template_global()
def party_picture(name: str) -> str:
    """The address of a role's card, or of "back", "day" or "night"."""
    return guest_path("leader.pictures.picture", name=name) + site().look_query


@blueprint.app_template_global()
def party_file(name: str) -> str:
    return guest_path("leader.pictures.file", name=name)


@blueprint.get("/files/<key>/<name>")
@guests("leader/files")
def file(name: str) -> Response:
    return send_from_directory(Path(__file__).with_name("static"), name)


@blueprint.get("/pictures/<key>/<name>.svg")
@guests("leader/files")
def picture(name: str) -> Response:
    response = Response(_drawn(site().kit, name), mimetype="image/svg+xml")
    response.cache_control.max_age = KEPT_SECONDS
    return response


@lru_cache(maxsize=64)
def _drawn(kit: Kit, name: str) -> str:
    if name in ("day", "night"):
        return to_svg(_city(kit, name))
    roles = Roles.load(kit)
    if name == "back":
        return to_svg(draw_back(kit, roles))
    if name not in roles.cards:
        abort(404)
    return to_svg(draw_face(kit, roles, roles.cards[name]))


def _city(kit: Kit, phase: str) -> Drawing:
    """A strip whose middle is low, for a heading. A phone shows only that middle."""
    theme, middle = kit.theme, WIDTH / 2
    if phase == "day":
        sun = Shape(circle(middle, HEIGHT + 4, 20), mix(theme.glow, theme.metal, 0.8))
        above = [*city.sky(theme, WIDTH, HEIGHT * 1.1, []), sun]
    else:
        stars = city.stars(theme, WIDTH, HEIGHT, 170, lambda x, y: abs(x - middle) > 60 or y > 40)
        above = [*stars, place(city.moon(theme, 6), middle + 76, 13)]

    def roof(x: float) -> float:
        return min(9 + abs(x * TOWER_SCALE - middle) ** 2 / 260, 54) / TOWER_SCALE

    towers = place(
        city.skyline(theme, WIDTH / TOWER_SCALE, roof, 1929), 0, HEIGHT, scale=TOWER_SCALE
    )
    return Drawing(WIDTH, HEIGHT, (*above, towers))

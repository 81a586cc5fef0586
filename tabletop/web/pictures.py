"""The printed art in layers, so that a page can move a token without the board being redrawn.

A page lays them out in the units of `art.field`: about the centre hex, each hex `HEX` wide.
"""

from collections.abc import Iterable
from functools import lru_cache

from flask import Blueprint, Response, abort, request, url_for

from tabletop.art.wars.board import BoardPlan, draw_board
from tabletop.art.wars.field import CORNER, HEX, NAME_SIZE, name_box, spot
from tabletop.art.wars.legend import masthead
from tabletop.art.wars.positions import Placed, placed_token
from tabletop.art.wars.spaces import StartMark, start_space
from tabletop.art.wars.tokens import TokenFace
from tabletop.documents import Json, schema_of
from tabletop.errors import InputError
from tabletop.kit import Kit
from tabletop.render.drawing import Drawing, Item
from tabletop.render.paths import hexagon
from tabletop.render.svg import to_svg
from tabletop.wars.layout import Layout, Setup
from tabletop.web.site import site

blueprint = Blueprint("pictures", __name__, url_prefix="/pictures/<theme>")

TOKEN_ROOM = 1.06  # A token's picture is this much wider than the token, to hold its edge.

Seating = tuple[tuple[int, tuple[str, ...]], ...]


@blueprint.get("/board.svg")
def board(theme: str) -> Response:
    """The board with no start spaces. The query says all that its picture depends on."""
    limits = schema_of("board")["properties"]
    radius, name = request.args.get("radius", 0, int), request.args.get("name", "")
    if not limits["radius"]["minimum"] <= radius <= limits["radius"]["maximum"]:
        abort(404)
    seating = tuple(
        (int(players), tuple(request.args[players].split()[: int(players)]))
        for players in sorted(limits["setups"]["properties"], reverse=True)
        if players in request.args
    )
    return picture(_bare_board(themed(theme), name[: limits["name"]["maxLength"]], radius, seating))


@blueprint.get("/tokens/<slug>.svg")
def token(theme: str, slug: str) -> Response:
    kit = themed(theme)
    face = placed_token(kit, Placed(_token(kit, slug), 0, 0, HEX))
    return picture(to_svg(Drawing.centred(HEX * TOKEN_ROOM, HEX * TOKEN_ROOM, [face])))


@blueprint.get("/spaces/<slug>.svg")
def space(theme: str, slug: str) -> Response:
    kit = themed(theme)
    only = request.args.get("only", "").split(",")
    counts = schema_of("board")["properties"]["setups"]["properties"]
    mark = StartMark(_token(kit, slug), tuple(int(n) for n in sorted(counts) if n in only))
    items = start_space(kit, [mark], mark.token.family)
    return picture(to_svg(Drawing.centred(2 * CORNER, 2 * CORNER, items)))


def stage(layout: Layout) -> Json:
    """What a page needs to lay a board out: its picture, and where each hex lies on it."""
    kit, plan = site().kit, BoardPlan(layout.grid, HEX)
    seating: Json = {
        str(players): " ".join(name for name in setup.families if name in kit.liveries)
        for players, setup in layout.setups.items()
    }
    name = "" if unprintable(layout.name) else layout.name
    address = url_for("pictures.board", theme="-", name=name, radius=layout.radius, **seating)
    return {
        "picture": address.partition("/-/")[2],
        "size": (plan.width, plan.height),
        "outline": hexagon(0, 0, HEX),
        "sizes": {
            "hex": HEX,
            "space": 2 * CORNER,
            "room": TOKEN_ROOM,
            "name": NAME_SIZE,
            "nameDepth": name_box(HEX)[1],
        },
        "hexes": {at: [round(n, 2) for n in spot(layout.grid, at)] for at in layout.grid.hexes},
    }


def marks(items: Iterable[Item]) -> str:
    """Marks on the hexes, as SVG whose children a page puts among its own."""
    return to_svg(Drawing(HEX, HEX, tuple(items)))


def placed_json(placed: Placed) -> Json:
    return {"slug": placed.token.slug, "x": placed.x, "y": placed.y, "size": placed.size}


def picture(svg: str) -> Response:
    response = Response(svg, mimetype="image/svg+xml", headers={"Cache-Control": "no-cache"})
    response.add_etag()
    response.make_conditional(request)
    return response


def themed(theme: str) -> Kit:
    return _themed(site().kit, theme)


def unprintable(name: str) -> str | None:
    """Why this title cannot be put on a board, if it cannot."""
    return _unprintable(site().kit, name)


@lru_cache
def _themed(kit: Kit, theme: str) -> Kit:
    return kit.themed(theme)


@lru_cache
def _unprintable(kit: Kit, name: str) -> str | None:
    try:
        masthead(kit, Layout(name, 0, {}, {}))
    except InputError as error:
        return str(error)
    return None


@lru_cache(maxsize=16)
def _bare_board(kit: Kit, name: str, radius: int, seating: Seating) -> str:
    layout = Layout(name, radius, {}, {n: Setup(families, (), ()) for n, families in seating})
    return to_svg(draw_board(kit.on_screen(), layout, BoardPlan(layout.grid, HEX)))


def _token(kit: Kit, slug: str) -> TokenFace:
    figures = (TokenFace(rank, family) for family in kit.liveries for rank in ("don", "goon"))
    known = {token.slug: token for token in (*figures, TokenFace("pistol"), TokenFace("sniper"))}
    return known.get(slug) or abort(404)

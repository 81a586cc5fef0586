"""The printed art in layers, so that a page can move a token without the board being redrawn.

A page lays them out in the units of `art.field`: about the centre hex, each hex `HEX` wide.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from flask import Blueprint, Response, abort, request, url_for

from tabletop.art.wars.board import BoardPlan, draw_board
from tabletop.art.wars.field import CORNER, HEX, NAME_SIZE, name_box, spot
from tabletop.art.wars.legend import masthead
from tabletop.art.wars.positions import Placed, on_hexes, placed_token
from tabletop.art.wars.spaces import StartMark, start_space
from tabletop.art.wars.tokens import TokenFace
from tabletop.documents import Json, schema_of
from tabletop.errors import InputError
from tabletop.hexes import GRIDS_KEPT, Grid, Hex, Terrain, grid_of
from tabletop.kit import Kit
from tabletop.render.drawing import Drawing, Item, Shape
from tabletop.render.paths import circle, hexagon
from tabletop.render.svg import to_svg
from tabletop.wars.layout import Layout, Setup
from tabletop.wars.starts import starts
from tabletop.wars.terrain import in_order
from tabletop.web.site import site

blueprint = Blueprint("pictures", __name__, url_prefix="/pictures/<theme>")

TOKEN_ROOM = 1.06  # A token's picture is this much wider than the token, to hold its edge.

Seating = tuple[tuple[int, tuple[str, ...]], ...]
Turfs = tuple[tuple[str, frozenset[Hex]], ...]


@blueprint.get("/board.svg")
def board(theme: str) -> Response:
    """The board with no start spaces. The query says all that its picture depends on."""
    limits = schema_of("board")["properties"]
    name = request.args.get("name", "")[: limits["name"]["maxLength"]]
    seating = tuple(
        (int(players), tuple(request.args[players].split()[: int(players)]))
        for players in sorted(limits["setups"]["properties"], reverse=True)
        if players in request.args
    )
    return picture(_bare_board(themed(theme), name, _asked_grid(), seating))


@blueprint.get("/small.svg")
def small(theme: str) -> Response:
    """A thumbnail: the hexes, with each family's start spaces in its colour."""
    kit, grid = themed(theme), _asked_grid()
    turfs = tuple((family, _asked_hexes(f"turf-{family}", grid)) for family in kit.liveries)
    return picture(_small_board(kit, grid, turfs, _asked_hexes("weapons", grid)))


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
    return {
        "picture": _address("board", layout.grid, name=name, **seating),
        "size": (plan.width, plan.height),
        **places(layout.grid, layout.grid.hexes),
    }


def places(grid: Grid, hexes: Iterable[Hex]) -> Json:
    """The part of a stage that is the same on any picture of these hexes."""
    terrain = grid.terrain._asdict()
    return {
        "terrain": {at: kind for kind, ats in terrain.items() for at in in_order(ats)},
        "outline": hexagon(0, 0, HEX),
        "sizes": {
            "hex": HEX,
            "space": 2 * CORNER,
            "room": TOKEN_ROOM,
            "name": NAME_SIZE,
            "nameDepth": name_box(HEX)[1],
        },
        "hexes": {at: [round(n, 2) for n in spot(grid, at)] for at in hexes},
    }


def thumbnail(layout: Layout) -> str:
    """The address of a small picture of this board, within a theme's pictures."""
    turfs = {f"turf-{name}": " ".join(family.hexes) for name, family in layout.families.items()}
    weapons = (thing.at for thing in starts(layout, max(layout.setups)) if thing.players)
    return _address("small", layout.grid, weapons=" ".join(weapons), **turfs)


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


def _address(route: str, grid: Grid, **more: Any) -> str:
    """It names the whole grid, so that no cache can take one board for another."""
    kinds = {kind: " ".join(in_order(hexes)) for kind, hexes in grid.terrain._asdict().items()}
    query = {"radius": grid.radius, **{kind: at for kind, at in kinds.items() if at}, **more}
    return url_for(f"pictures.{route}", theme="-", **query).partition("/-/")[2]


def _asked_grid() -> Grid:
    limits, radius = schema_of("board")["properties"]["radius"], request.args.get("radius", 0, int)
    if not limits["minimum"] <= radius <= limits["maximum"]:
        abort(404)
    bare = grid_of(radius)
    return grid_of(radius, Terrain(*(_asked_hexes(kind, bare) for kind in Terrain._fields)))


def _asked_hexes(name: str, grid: Grid) -> frozenset[Hex]:
    return frozenset(request.args.get(name, "").split()).intersection(grid.hexes)


@lru_cache
def _themed(kit: Kit, theme: str) -> Kit:
    return kit if theme == kit.theme.name else kit.themed(theme)


@lru_cache
def _unprintable(kit: Kit, name: str) -> str | None:
    try:
        masthead(kit, Layout(name, 0, {}, {}))
    except InputError as error:
        return str(error)
    return None


@lru_cache(GRIDS_KEPT)
def _bare_board(kit: Kit, name: str, grid: Grid, seating: Seating) -> str:
    setups = {n: Setup(families, (), ()) for n, families in seating}
    layout = Layout(name, grid.radius, {}, setups, grid.terrain)
    return to_svg(draw_board(kit.on_screen(), layout, BoardPlan(layout.grid, HEX)))


@lru_cache(GRIDS_KEPT)
def _small_board(kit: Kit, grid: Grid, turfs: Turfs, weapons: frozenset[Hex]) -> str:
    discs = [
        (at, 0.4, kit.livery(family).colour) for family, hexes in turfs for at in sorted(hexes)
    ]
    discs += [(at, 0.2, kit.theme.metal) for at in sorted(weapons)]
    items = [Shape(circle(*spot(grid, at), size * HEX), colour) for at, size, colour in discs]
    return to_svg(on_hexes(kit.on_screen(), grid, grid.hexes, items))


def _token(kit: Kit, slug: str) -> TokenFace:
    figures = (TokenFace(rank, family) for family in kit.liveries for rank in ("don", "goon"))
    known = {token.slug: token for token in (*figures, TokenFace("pistol"), TokenFace("sniper"))}
    return known.get(slug) or abort(404)

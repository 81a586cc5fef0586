"""A draft as the page shows it."""

from collections import Counter
from functools import lru_cache

from shapely import Polygon, get_parts, get_rings, union_all

from tabletop.art.wars.field import CORNER, spot
from tabletop.art.wars.positions import FIGURE, LYING, sight_marks
from tabletop.art.wars.spaces import marks_of
from tabletop.art.wars.tokens import TokenFace
from tabletop.documents import Json
from tabletop.errors import Finding
from tabletop.hexes import GRIDS_KEPT, Grid, Hex
from tabletop.kit import Kit
from tabletop.render.drawing import Item, stroke
from tabletop.render.paths import polar, polygon
from tabletop.wars import Layout, Weapon
from tabletop.wars.reach import reach
from tabletop.wars.sight import sight_from
from tabletop.wars.starts import starts
from tabletop.wars.verifier import distances
from tabletop.web import drafts, pictures
from tabletop.web.site import site
from tabletop.web.studio.things import symmetries_of, twin_hexes

SHRINK = 0.9  # A little of its printed space shows round each token.


def view(layout: Layout) -> Json:
    """Every setup at once, so that the page can switch between them without asking."""
    symmetries = Counter(symmetry.players for symmetry in symmetries_of(layout))
    return {
        "board": layout.to_json(),
        "stage": pictures.stage(layout),
        "findings": [_finding(layout, finding) for finding in drafts.findings(layout)],
        "spaces": [
            {"at": at, "slug": mark.token.slug, "only": mark.only}
            for at, marks in marks_of(layout).items()
            for mark in marks
        ],
        "things": shown(layout),
        "twins": sorted({tuple(sorted(twins)) for twins in twin_hexes(layout).values()}),
        "setups": {
            players: {
                "symmetric": symmetries[players] > 1,
                "distances": {n: row._asdict() for n, row in distances(layout, players).items()},
            }
            for players in layout.setups
        },
    }


def shown(layout: Layout) -> list[Json]:
    kit = site().kit
    return [
        {
            **thing._asdict(),
            "slug": token.slug,
            "label": token.label(kit),
            "size": FIGURE * SHRINK if thing.family else LYING,
        }
        for thing in starts(layout)
        for token in [TokenFace(thing.kind, thing.family)]
    ]


def sight(kit: Kit, layout: Layout, players: int, origin: Hex) -> Json:
    """What a sniper and a pistol would reach from a hex, with this setup's figures in the way."""
    grid, setup = layout.grid, layout.setups.get(players)
    seated = [f for name, f in layout.families.items() if setup and name in setup.families]
    occupied = {at for family in seated for at in family.hexes}
    near = reach(grid, origin, Weapon.PISTOL, occupied)
    lines = sight_from(grid, origin, occupied)
    marks = [*sight_marks(kit, grid, origin, occupied), *_fence(kit, grid, [origin, *near])]
    return {
        "marks": pictures.marks(marks),
        "pistol": near,
        "sniper": lines.hit,
        "blocked": lines.blocked,
    }


@lru_cache(GRIDS_KEPT)
def covered(grid: Grid) -> float:
    """The share of a sniper's shots, from any open hex to any other, that buildings block."""
    sights = [sight_from(grid, at) for at in grid.open] if grid.buildings else []
    blocked = sum(len(sight.blocked) for sight in sights)
    return blocked and blocked / (blocked + sum(len(sight.hit) for sight in sights))


def _fence(kit: Kit, grid: Grid, hexes: list[Hex]) -> list[Item]:
    """A line round each patch of hexes, which leaves the sniper's lines clear to see."""
    corners = ([polar(CORNER + 0.01, 60 * n, spot(grid, at)) for n in range(6)] for at in hexes)
    rings = get_rings(get_parts(union_all(list(map(Polygon, corners)))))
    path = "".join(polygon((x, y) for x, y in ring.coords[:-1]) for ring in rings)
    lines = ((kit.theme.ground, 3.6), (kit.theme.metal, 2.0))
    return [stroke(path, colour, width, rounded=True) for colour, width in lines]


def _finding(layout: Layout, finding: Finding) -> Json:
    """With the setup that it is about, if it is about only one."""
    named = {n for n in layout.setups if finding.message.startswith(f"setup {n}:")}
    there = {thing.players for thing in starts(layout) if thing.at in finding.hexes}
    about = named or there
    return {**vars(finding), "players": next(iter(about)) if len(about) == 1 else None}

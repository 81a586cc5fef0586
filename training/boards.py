"""Random boards to learn on. No built-in board, table of five or house rule is among them."""

from random import Random

from tabletop.hexes import Grid, Hex, Terrain, grid_of
from tabletop.wars import Position

CORNERS = {  # Those of the hexagon that each number of families may take.
    2: [(0, 3), (0, 3), (0, 2)],
    3: [(0, 2, 4)],
    4: [(0, 1, 3, 4)],
    6: [(0, 1, 2, 3, 4, 5)],
}
PLAYERS = (2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 6)


def random_start(rng: Random) -> Position:
    """Families in the corners, with weapons and perhaps terrain anywhere between."""
    players = rng.choice(PLAYERS)
    bare = grid_of(rng.choice((6, 7) if players == 6 else (4, 5, 5, 5, 5, 6, 6, 7)))
    corners = [bare.rotated("a1", sixths) for sixths in rng.choice(CORNERS[players])]
    grid = _with_terrain(bare, corners, rng) if rng.random() < 0.5 else bare
    order, goons, pieces = list("abcdef"[:players]), rng.choice((2, 3, 4, 4, 4, 5)), {}
    for family, corner in zip(order, corners, strict=True):
        walks = grid.walks(corner)
        free = [at for at in walks if at not in pieces]
        don, *rest = sorted(free, key=lambda at: walks[at] + 1.8 * rng.random())[: goons + 1]
        pieces |= {don: f"{family} don"} | dict.fromkeys(rest, f"{family} goon")
    weapons = ["pistol"] * rng.randint(players, 2 * players + 1)
    weapons += ["sniper"] * rng.choice((0, 1, 1, 1, 1, 2))
    walks, spread = grid.walks(*pieces), rng.choice((3, 6, 20))  # Often there is a race to arms.
    free = [at for at in grid.walks(corners[0]) if at not in pieces]
    places = sorted(free, key=lambda at: walks[at] + spread * 4 * rng.random())
    floor = {at: [gun] for at, gun in zip(places, weapons, strict=False)}
    terrain = {"buildings": sorted(grid.buildings), "water": sorted(grid.water)}
    return Position.from_json(
        {"format": 1, "radius": grid.radius, "terrain": terrain, "order": order}
        | {"turn": order[0], "pieces": pieces, "floor": floor}
    )


def _with_terrain(bare: Grid, corners: list[Hex], rng: Random) -> Grid:
    """Blocks and ponds that leave the corners joined, and most of the board."""
    while True:
        kinds: tuple[set[Hex], set[Hex]] = (set(), set())
        wanted, wet = len(bare.hexes) * rng.uniform(0.05, 0.45), rng.random() ** 2
        while sum(map(len, kinds)) < wanted:
            at, kind = rng.choice(bare.hexes), kinds[rng.random() < wet]
            for _ in range(rng.randint(1, 7)):
                kind.add(at)
                at = rng.choice(bare.neighbours[at])
        grid = Grid(bare.radius, Terrain(*(frozenset(kind - {*corners}) for kind in kinds)))
        reached = grid.walks(corners[0])
        if reached.keys() >= {*corners} and 2 * len(reached) > len(bare.hexes):
            return grid

"""Whether a layout can be played, and whether it is fair on its face."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from tabletop.errors import Finding, RuleError
from tabletop.hexes import Grid, Hex
from tabletop.phrases import listed
from tabletop.wars.distances import distances, sound_part
from tabletop.wars.layout import Layout
from tabletop.wars.pieces import Weapon
from tabletop.wars.reach import reach
from tabletop.wars.starts import Start, starts
from tabletop.wars.terrain import described, in_order
from tabletop.wars.unevenness import MOST_NAMED, unevenness

__all__ = ["check_playable", "distances", "verify_layout"]

PUBLISHED_BOX = {"Dons": 4, "goons": 16, "pistols": 8, "snipers": 1}


def verify_layout(layout: Layout) -> list[Finding]:
    """Every finding, errors first."""
    findings = [*_off_board(layout), *_shared_spaces(layout), *_on_terrain(layout)]
    for players in layout.setups:
        found = [*_roll_call(layout, players), *_shared_weapon_spaces(layout, players)]
        sound = sound_part(layout, players)
        for check in (_clockwise, _first_turn_kills, _cut_off, unevenness):
            found += check(sound, players)
        found += _item_list(layout, players)
        findings += [replace(f, message=f"setup {players}: {f.message}") for f in found]
    return sorted(findings, key=lambda finding: finding.severity)


def check_playable(layout: Layout) -> list[Finding]:
    """The warnings of a layout that has no errors. Any other is refused."""
    findings = verify_layout(layout)
    if errors := [str(finding) for finding in findings if finding.severity == "error"]:
        raise RuleError("\n".join([f"{layout.name} cannot be played until it is mended:", *errors]))
    return findings


def _by_hex(things: Iterable[Start], *, name_setup: bool = False) -> dict[Hex, list[str]]:
    crowds = defaultdict(list)
    for kind, at, family, players in things:
        figure = f"the {family} Don" if kind == "don" else f"a {family} {kind}"
        weapon = f"a {kind} of setup {players}" if name_setup else f"a {kind}"
        crowds[at].append(figure if family else weapon)
    return crowds


def _off_board(layout: Layout) -> Iterator[Finding]:
    corners = listed(layout.grid.rotated("a1", -n) for n in range(6))
    crowds = _by_hex(starts(layout), name_setup=True)
    for name, what in described(layout.terrain):
        crowds.setdefault(name, []).append(what)
    for name, here in crowds.items():
        if name not in layout.grid:
            remedy = f"keep within the corners {corners}, or raise the radius"
            yield Finding(
                "off-board",
                f"{name} is off the board, and holds {listed(here)}; {remedy}",
                hexes=(name,),
            )


def _shared_spaces(layout: Layout) -> Iterator[Finding]:
    """One board serves every setup, so no two families may share a printed space."""
    for name, here in _by_hex(start for start in starts(layout) if start.family).items():
        if len(here) > 1:
            yield _overlap(name, here)


def _on_terrain(layout: Layout) -> Iterator[Finding]:
    if both := in_order(layout.terrain.buildings & layout.terrain.water):
        message = f"the buildings and the water both list {listed(both)}; keep each hex in one list"
        yield Finding("overlap", message, hexes=tuple(both))
    crowds = _by_hex(starts(layout), name_setup=True)
    for name, what in described(layout.grid.terrain):
        if here := crowds.get(name):
            remedy = "move that to open ground, or clear the hex"
            message = f"{name} is {what}, so {listed(here)} cannot start there; {remedy}"
            yield Finding("overlap", message, hexes=(name,))


def _shared_weapon_spaces(layout: Layout, players: int) -> Iterator[Finding]:
    setup = layout.setups[players]
    for name, here in _by_hex(starts(layout, players)).items():
        if len(here) > 1 and name in setup.pistols + setup.snipers:
            yield _overlap(name, here)


def _overlap(name: Hex, here: list[str]) -> Finding:
    return Finding(
        "overlap", f"{listed(here)} start together on {name}; give each its own hex", hexes=(name,)
    )


def _roll_call(layout: Layout, players: int) -> Iterator[Finding]:
    families = layout.setups[players].families
    for name in dict.fromkeys(families):
        if name not in layout.families:
            remedy = f"define it, or use {listed(layout.families, 'or')}"
            yield Finding("unknown-family", f"there is no family {name!r}; {remedy}")
    if len(families) != players or len(set(families)) != players:
        named = listed(families) or "nobody"
        yield Finding("player-count", f"it lists {named}; list {players} different families")


def _clockwise(layout: Layout, players: int) -> Iterator[Finding]:
    families = layout.setups[players].families
    bearings = {name: layout.grid.bearing(layout.families[name].don) for name in families}
    round_the_board = list(bearings.values())
    following = round_the_board[1:] + round_the_board[:1]
    # Going round once passes the top of the board once.
    if sum(b < a for a, b in zip(round_the_board, following, strict=True)) > 1:
        order = sorted(families, key=lambda name: (bearings[name] - bearings[families[0]]) % 360)
        message = f"{listed(families)} do not sit clockwise; list them as {', '.join(order)}"
        yield Finding("not-clockwise", message, hexes=_dons(layout))


def _first_turn_kills(layout: Layout, players: int) -> Iterator[Finding]:
    """Any family may start, and rule 2 gives it daggers."""
    owners = {name: owner for owner, family in layout.families.items() for name in family.hexes}
    for origin, owner in owners.items():
        for target in reach(layout.grid, origin, Weapon.DAGGER):
            if origin < target and owners.get(target, owner) != owner:
                message = (
                    f"{owner} on {origin} and {owners[target]} on {target} are neighbours, "
                    "so whichever starts can kill at once; move them apart"
                )
                yield Finding("first-turn-kill", message, hexes=(origin, target))


def _cut_off(layout: Layout, players: int) -> Iterator[Finding]:
    """Each part of the board that holds start spaces, other than the one that holds most."""
    grid, crowds = layout.grid, _by_hex(starts(layout, players))
    parts: list[set[Hex]] = []
    for name in crowds:
        if not any(name in part for part in parts):
            parts.append(set(grid.walks(name)))
    parts.sort(key=lambda part: (len(part & crowds.keys()), len(part)), reverse=True)
    for part in parts[1:]:
        stranded = [name for name in crowds if name in part]
        what = listed(f"{crowds[name][0]} on {name}" for name in stranded[:MOST_NAMED])
        gap = _gap(grid, part, parts[0])
        remedy = f"clear {gap[0]}" if gap else "clear a way through the terrain"
        message = f"no walk leads from {what} to the other start spaces; {remedy} to join them"
        yield Finding("unreachable", message, hexes=(*stranded, *gap[:1]))


def _gap(grid: Grid, one: set[Hex], other: set[Hex]) -> list[Hex]:
    """The hexes of terrain that touch both parts."""
    return [
        name
        for name in in_order(grid.terrain.hexes)
        if not any(part.isdisjoint(grid.neighbours[name]) for part in (one, other))
    ]


def _item_list(layout: Layout, players: int) -> Iterator[Finding]:
    setup = layout.setups[players]
    families = [layout.families[name] for name in set(setup.families) & set(layout.families)]
    goons = sum(len(family.goons) for family in families)
    used = Counter(
        Dons=len(families), goons=goons, pistols=len(setup.pistols), snipers=len(setup.snipers)
    )
    if over := [
        f"{used[item]} {item} (the box has {most})"
        for item, most in PUBLISHED_BOX.items()
        if used[item] > most
    ]:
        message = f"it needs more than the published box holds: {listed(over)}"
        yield Finding("item-list", f"{message}; print the rest, or use fewer", "warning")


def _dons(layout: Layout) -> tuple[Hex, ...]:
    return tuple(family.don for family in layout.families.values())

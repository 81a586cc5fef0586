"""Whether a layout can be played, and whether it is fair on its face."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from tabletop.errors import Finding, RuleError
from tabletop.hexes import Hex
from tabletop.phrases import listed
from tabletop.wars.layout import Layout, Setup
from tabletop.wars.pieces import Weapon
from tabletop.wars.reach import reach
from tabletop.wars.starts import Start, starts

PUBLISHED_BOX = {"Dons": 4, "goons": 16, "pistols": 8, "snipers": 1}


class Distances(NamedTuple):
    """Steps from a family's nearest piece: to each weapon, nearest first, and to each rival."""

    pistols: tuple[int, ...]
    snipers: tuple[int, ...]
    rivals: Mapping[str, int]


def verify_layout(layout: Layout) -> list[Finding]:
    """Every finding, errors first."""
    findings = [*_off_board(layout), *_shared_spaces(layout)]
    for players in layout.setups:
        found = [*_roll_call(layout, players), *_shared_weapon_spaces(layout, players)]
        sound = _sound_part(layout, players)
        for check in (_clockwise, _first_turn_kills, _forces, _weapons, _symmetry):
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


def distances(layout: Layout, players: int) -> dict[str, Distances]:
    """Each family's distances in one setup, leaving out whatever is unknown or off the board."""
    layout = _sound_part(layout, players)
    setup = layout.setups[players]

    def steps(family: str, *targets: Hex) -> int:
        own = layout.families[family].hexes
        return min(layout.grid.distance(start, to) for start in own for to in targets)

    return {
        name: Distances(
            tuple(sorted(steps(name, pistol) for pistol in setup.pistols)),
            tuple(sorted(steps(name, sniper) for sniper in setup.snipers)),
            {o: steps(name, *layout.families[o].hexes) for o in setup.families if o != name},
        )
        for name in setup.families
    }


def _sound_part(layout: Layout, players: int) -> Layout:
    """The setup less what cannot be placed, so that one fault does not hide the others."""

    def on_board(hexes: tuple[Hex, ...]) -> tuple[Hex, ...]:
        return tuple(name for name in hexes if name in layout.grid)

    setup = layout.setups[players]
    families = {
        name: replace(family, goons=on_board(family.goons))
        for name in setup.families
        if (family := layout.families.get(name)) and family.don in layout.grid
    }
    sound = Setup(tuple(families), on_board(setup.pistols), on_board(setup.snipers))
    return replace(layout, families=families, setups={players: sound})


def _by_hex(things: Iterable[Start], *, name_setup: bool = False) -> dict[Hex, list[str]]:
    crowds = defaultdict(list)
    for kind, at, family, players in things:
        figure = f"the {family} Don" if kind == "don" else f"a {family} {kind}"
        weapon = f"a {kind} of setup {players}" if name_setup else f"a {kind}"
        crowds[at].append(figure if family else weapon)
    return crowds


def _off_board(layout: Layout) -> Iterator[Finding]:
    corners = listed(layout.grid.rotated("a1", -n) for n in range(6))
    for name, here in _by_hex(starts(layout), name_setup=True).items():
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


def _forces(layout: Layout, players: int) -> Iterator[Finding]:
    goons = {name: len(family.goons) for name, family in layout.families.items()}
    if len(set(goons.values())) > 1:
        sizes = listed(f"{name} has {count}" for name, count in goons.items())
        yield Finding("uneven-forces", f"the families differ in goons: {sizes}", "warning")


def _weapons(layout: Layout, players: int) -> Iterator[Finding]:
    table, setup = distances(layout, players), layout.setups[players]
    for kind in ("pistols", "snipers"):
        steps = {name: getattr(row, kind) for name, row in table.items()}
        if len(set(steps.values())) > 1:
            rows = "; ".join(f"{name} {' '.join(map(str, row))}" for name, row in steps.items())
            message = f"the families differ in their steps to the {kind}: {rows}"
            yield Finding("uneven-weapons", message, "warning", getattr(setup, kind))


def _symmetry(layout: Layout, players: int) -> Iterator[Finding]:
    setup = layout.setups[players]
    seats = {(f.don, frozenset(f.goons)): name for name, f in layout.families.items()}
    twins = set(setup.families[:1])
    for move in layout.grid.symmetries:
        moved = [(move[don], frozenset(move[goon] for goon in goons)) for don, goons in seats]
        guns_stay = all(
            {move[name] for name in guns} == set(guns) for guns in (setup.pistols, setup.snipers)
        )
        if moved and guns_stay and set(moved) == set(seats):
            twins.add(seats[moved[0]])
    if others := [name for name in setup.families if name not in twins]:
        message = f"no rotation or mirror takes {setup.families[0]} to {listed(others, 'or')}"
        yield Finding("asymmetric", message, "warning")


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
        yield Finding(
            "item-list", f"it needs more than the published box holds: {listed(over)}", "warning"
        )


def _dons(layout: Layout) -> tuple[Hex, ...]:
    return tuple(family.don for family in layout.families.values())

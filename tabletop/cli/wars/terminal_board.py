"""A position as rows of text, in colour where the terminal has it."""

from itertools import groupby

from rich.text import Text

from tabletop.hexes import Hex
from tabletop.kit import Kit
from tabletop.phrases import say
from tabletop.render.colour import BLACK, WHITE, clearest
from tabletop.wars import Position, Rank, Weapon
from tabletop.wars.commentary import threats_told
from tabletop.wars.names import as_subject, family_name
from tabletop.wars.pieces import INITIALS
from tabletop.wars.sight import sight_from

CELL = 6
_KEY = say(
    "D {don}, G {goon}, +P or +S carried, P {pistol} or S {sniper} lying",
    **{kind.value: as_subject(kind) for kind in (*Rank, *Weapon)},
)
_TERRAIN_KEY = say("### a building, which stops steps and shots; ~~~ water, which stops only steps")
_SIGHT_KEY = say("@ the sniper's hex, * in reach, - too close, x blocked")


def terminal_board(kit: Kit, position: Position, origin: Hex | None, threats: bool) -> Text:
    """The board, with the number of each row's first and last hex at its ends."""
    marks = _sight_marks(position, origin) if origin else {}
    lines = []
    for _, names in groupby(position.grid.hexes, key=lambda name: name[0]):
        row = list(names)
        indent = " " * (CELL // 2 * (2 * position.radius + 1 - len(row)))
        cells = (_cell(kit, position, name, marks.get(name, "")) for name in row)
        lines.append(
            Text.assemble(indent, (f"{row[0]:>3} ", "dim"), *cells, (f" {row[-1]}", "dim"))
        )
    notes = [
        _KEY,
        *([_TERRAIN_KEY] if position.grid.terrain.hexes else ()),
        *_crowded(kit, position),
        *_sight_notes(origin, marks),
        *(threats_told(position) or [say("nobody threatens anybody")] if threats else ()),
    ]
    outcome = position.outcome()
    status = (
        outcome.phrase if outcome else say("{family} to move", family=family_name(position.turn))
    )
    told = [Text(kit.language(status), "bold"), *(Text(kit.language(note)) for note in notes)]
    return Text("\n").join([*reversed(lines), Text(), *told])


def _sight_marks(position: Position, origin: Hex) -> dict[Hex, str]:
    sight = sight_from(position.grid, origin, position.pieces, position.rules)
    groups = {"*": sight.hit, "-": sight.too_close, "x": sight.blocked, "@": (origin,)}
    return {name: mark for mark, names in groups.items() for name in names}


def _cell(kit: Kit, position: Position, name: Hex, mark: str) -> Text:
    cell = Text(mark, "bold red" if mark in "*@" else "dim")
    if piece := position.pieces.get(name):
        gun = "" if piece.weapon is Weapon.DAGGER else f"+{INITIALS[piece.weapon]}"
        colour = kit.liveries[piece.family].colour if piece.family in kit.liveries else WHITE
        style = f"{clearest(colour, BLACK, WHITE)} on {colour}"
        cell = Text.assemble(cell, (f"{piece.family[:2]}{INITIALS[piece.rank]}{gun}", style))
    elif pile := position.floor.get(name):
        cell = Text.assemble(cell, ("".join(INITIALS[gun] for gun in pile[:4]), "bold yellow"))
    elif name in position.grid.buildings:
        cell = Text("###", "reverse")
    elif name in position.grid.water:
        cell = Text("~~~", "cyan")
    cell = cell or Text(".", "dim")
    cell.align("center", CELL)
    return cell


def _crowded(kit: Kit, position: Position) -> list[str]:
    """The weapons that a cell has no room to show."""
    return [
        say(
            "lying on {hex}: {weapons}",
            hex=name,
            weapons=", ".join(kit.language(as_subject(gun)) for gun in pile),
        )
        for name, pile in position.floor.items()
        if name in position.pieces or len(pile) > 4
    ]


def _sight_notes(origin: Hex | None, marks: dict[Hex, str]) -> list[str]:
    seen = " ".join(name for name, mark in marks.items() if mark == "*")
    facts = {"weapon": as_subject(Weapon.SNIPER), "hex": origin, "hexes": seen or say("nothing")}
    return [_SIGHT_KEY, say("a {weapon} on {hex} reaches: {hexes}", **facts)] if origin else []

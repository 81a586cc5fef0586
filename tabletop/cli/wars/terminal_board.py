"""A position as rows of text, in colour where the terminal has it."""

from itertools import groupby

from rich.text import Text

from tabletop.hexes import Hex
from tabletop.kit import Kit
from tabletop.render.colour import BLACK, WHITE, clearest
from tabletop.wars import Position, Weapon
from tabletop.wars.pieces import INITIALS, called
from tabletop.wars.sight import sight_from

CELL = 6
_KEY = "D Don, G goon, +P or +S carried, P pistol or S sniper lying"
_SIGHT_KEY = "@ the sniper's hex, * in reach, - too close, x blocked"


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
        *_crowded(position),
        *_sight_notes(origin, marks),
        *(_threats(position) if threats else ()),
    ]
    status = position.outcome() or f"{position.turn} to move"
    return Text("\n").join([*reversed(lines), Text(), Text(str(status), "bold"), *map(Text, notes)])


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
    cell = cell or Text(".", "dim")
    cell.align("center", CELL)
    return cell


def _crowded(position: Position) -> list[str]:
    """The weapons that a cell has no room to show."""
    return [
        f"lying on {name}: {', '.join(pile)}"
        for name, pile in position.floor.items()
        if name in position.pieces or len(pile) > 4
    ]


def _sight_notes(origin: Hex | None, marks: dict[Hex, str]) -> list[str]:
    seen = " ".join(name for name, mark in marks.items() if mark == "*")
    return [_SIGHT_KEY, f"a sniper on {origin} reaches: {seen or 'nothing'}"] if origin else []


def _threats(position: Position) -> list[str]:
    pieces = position.pieces
    return [
        f"{called(pieces[attacker])} on {attacker} threatens {called(pieces[victim])} on {victim}"
        for attacker, victim in position.threats()
    ] or ["nobody threatens anybody"]

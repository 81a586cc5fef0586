# mypy: warn-return-any=false
"""What the learned evaluation sees in a position, as rows of its weights."""

from tabletop.lab.kernel.cells import NOWHERE, STEPS, Cell, at, distance
from tabletop.lab.kernel.compiler import compiled, inlined
from tabletop.lab.kernel.game import DAGGER, GUNS, MOVES_EACH, PIECES, PISTOL, SNIPER, Game
from tabletop.lab.kernel.mind import Mind, steps
from tabletop.lab.kernel.net import (
    ARMING,
    BESIDE,
    CLOCKS,
    DON,
    EXITS,
    FAR,
    FRIEND,
    GUN_ROWS,
    IN_LINE,
    KINDS,
    LINES,
    MANY,
    MOVES_LATER,
    MOVES_NOW,
    MOVES_SOONER,
    PAIRS,
    PISTOL_WALKS,
    PLACES,
    SIZES,
    SNIPER_WALKS,
    SPACINGS,
    TURNS,
    TURNS_LEFT,
    WAITS,
    WAITS_FOR_US,
    ZONE_ROWS,
    ZONES,
    Net,
)

NO_LINE, BLOCKED, CLEAR = -1, 0, 1


@compiled
def list_pieces(game: Game, net: Net) -> None:
    """List the living families from the one to move, and their pieces from the Don."""
    place = piece = net.sniper_count = 0
    for later in range(game.seats):
        seat = game.turn + later - game.seats * (game.turn + later >= game.seats)
        if game.don[seat] == NOWHERE:
            continue
        net.seat[place], net.first[place] = seat, piece
        for index in range(game.family_size[seat]):
            cell = game.family[seat, index]
            is_don = cell == game.don[seat]
            piece += not is_don
            listed = net.listed[cell] = net.first[place] if is_don else piece
            net.cell[listed], net.place[listed] = cell, place
            net.kind[listed] = arms(game, game.weapon[cell], cell) + DON * is_don
            net.snipers[net.sniper_count] = listed
            net.sniper_count += game.weapon[cell] == SNIPER
        place, piece = place + 1, piece + 1
    net.first[place] = net.count = piece


@inlined
def arms(game: Game, weapon: int, cell: Cell) -> int:
    beside = 0
    for step in STEPS:
        beside |= game.contents[at(cell + step)]
    return weapon + ARMING * ((weapon == DAGGER) & (beside & GUNS != 0))


@inlined
def relation(ours: int, theirs: int) -> int:
    """Between two places in the turn order."""
    if ours == theirs:
        return FRIEND
    if ours == 0 or theirs == 0:
        return MOVES_NOW if theirs == 0 else WAITS_FOR_US
    return MOVES_SOONER if theirs < ours else MOVES_LATER


@inlined
def pairing(net: Net, piece: int, other: int) -> int:
    """What two pieces are, and are to each other."""
    between = relation(net.place[at(piece)], net.place[at(other)])
    return (between * KINDS + net.kind[at(piece)]) * KINDS + net.kind[at(other)]


@inlined
def spacing(net: Net, piece: int, other: int) -> int:
    return net.spacing[at(net.cell[at(piece)]), at(net.cell[at(other)])] % IN_LINE


@inlined
def pair_row(pair: int, spaced: int) -> int:
    return PAIRS + pair * SPACINGS + spaced


@inlined
def line_row(net: Net, piece: int, other: int, line: int) -> int:
    return LINES + pairing(net, piece, other) * 2 + line


@inlined
def line_of_fire(game: Game, net: Net, sniper: int, target: int) -> int:
    start, end = net.cell[at(sniper)], net.cell[at(target)]
    spaced = net.spacing[at(start), at(end)]
    if spaced < IN_LINE:
        return CLEAR if game.sniper_keeps_dagger and spaced == BESIDE else NO_LINE
    length, between = distance(start, end), 0
    step = (end - start) // length
    for away in range(1, length):
        between |= game.contents[at(start + away * step)]
    return BLOCKED if between & PIECES and not game.sniper_sees_through else CLEAR


@inlined
def own_rows(game: Game, mind: Mind, piece: int) -> tuple[int, int, int, int, int]:
    """Where a piece stands: how near to each weapon, how hemmed in, how central; when it moves."""
    net = mind.net
    cell, kind = net.cell[at(piece)], net.kind[at(piece)]
    to_pistol = to_sniper = FAR
    for index in range(game.pile_count):
        pile = game.piles[at(index)]
        walk, lying = steps(game, mind, cell, pile), game.contents[at(pile)]
        to_pistol = min(to_pistol, walk if lying & 1 << PISTOL else FAR)
        to_sniper = min(to_sniper, walk if lying & 1 << SNIPER else FAR)
    return (
        PISTOL_WALKS + kind * (FAR + 1) + to_pistol,
        SNIPER_WALKS + kind * (FAR + 1) + to_sniper,
        EXITS + kind * 7 + net.exits[at(cell)],
        ZONE_ROWS + kind * ZONES + net.zone[at(cell)],
        WAITS + kind * PLACES + min(net.place[at(piece)], PLACES - 1),
    )


@inlined
def family_rows(game: Game, net: Net, place: int) -> tuple[int, int, int, int]:
    """When a family moves, how it compares with its best rival, and how long is left (rule 11)."""
    size = guns = rival_size = rival_guns = 0
    for each in range(game.living_dons):
        pieces, armed = min(net.first[each + 1] - net.first[each], MANY - 1), 0
        for piece in range(net.first[each], net.first[each + 1]):
            armed += game.weapon[net.cell[at(piece)]] != DAGGER
        if each == place:
            size, guns = pieces, min(armed, MANY - 1)
        else:
            rival_size, rival_guns = max(rival_size, pieces), max(rival_guns, min(armed, MANY - 1))
    left = 0 if game.living_goons else MOVES_EACH * game.living_dons - game.clock
    return (
        TURNS + min(game.living_dons, MANY - 1) * PLACES + min(place, PLACES - 1),
        SIZES + size * MANY + rival_size,
        GUN_ROWS + guns * MANY + rival_guns,
        CLOCKS + min(left, TURNS_LEFT - 1),
    )

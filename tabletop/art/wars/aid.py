"""The player aid: the whole game on one face of a tarot card."""

from collections.abc import Mapping, Sequence

from tabletop.art.deco import diamond, divider, frame
from tabletop.art.wars.field import HEX, hex_field, spot, tint
from tabletop.art.wars.legend import kinds_of_terrain, terrain_sign
from tabletop.art.wars.positions import figure
from tabletop.art.words import weapon_name
from tabletop.hexes import Grid, grid_of
from tabletop.kit import Kit
from tabletop.render.drawing import Drawing, Item, Shape, place
from tabletop.render.paths import inset
from tabletop.wars import Piece, Rank, Weapon
from tabletop.wars.reach import reach

AID_MM = WIDTH, HEIGHT = (69.85, 120.65)
LEFT, ROOM = 8.4, WIDTH - 2 * 8.4
SMALL = 2.7  # About 7.5 pt.
REMINDERS = {"aid_taking": 2, "aid_dropping": 1, "aid_recruiting": 1, "aid_countdown": 2}  # Lines.


def draw_aid(
    kit: Kit, words: Mapping[str, str], family: str, grid: Grid, bleed_mm: float = 0.0
) -> Drawing:
    """`words` are the rulebook's. A goon of `family` carries each weapon."""
    theme, fonts, middle = kit.theme, kit.fonts, WIDTH / 2
    kinds = kinds_of_terrain(grid)
    squeeze = 0.9 * len(kinds)  # Each weapon closes up to make room for terrain.
    pitch = 20.6 - squeeze
    rule = 22.2 + 3 * pitch
    items: list[Item] = [
        *frame(inset((0, 0, WIDTH, HEIGHT), 3.4), theme.metal, 0.55),
        fonts.title.line(kit.words["turn"], middle, 11.2, 6.6, theme.text, within=ROOM),
        fonts.italic.line(words["aid_turn"], middle, 17, SMALL, theme.text, within=ROOM),
        *(
            place(_weapon(kit, words, piece, squeeze), LEFT, 23.5 + pitch * row)
            for row, piece in enumerate(Piece(family, Rank.GOON, weapon) for weapon in Weapon)
        ),
        divider(middle, rule, ROOM, theme.metal, 0.6),
        place(_reminders(kit, words), LEFT, rule + 2.2),
    ]
    if kinds:
        items.append(place(_terrain(kit, words, kinds), LEFT, rule + 27.2))
    else:
        tagline, font = kit.words["tagline"], fonts.heading
        items.append(
            font.line(tagline, middle, 112.2, 3.8, theme.metal, tracking=0.1, within=ROOM - 6)
        )
    return Drawing(WIDTH, HEIGHT, tuple(items), words["aid"]).bled(bleed_mm, theme.ground)


def _terrain(kit: Kit, words: Mapping[str, str], kinds: Sequence[str]) -> list[Item]:
    theme, fonts = kit.theme, kit.fonts
    items: list[Item] = [
        fonts.heading.line(
            words["addition"], 0, 0, 3, theme.metal, "start", tracking=0.08, within=ROOM
        )
    ]
    for row, kind in enumerate(kinds):
        y, name, effect = 3.6 + 3.7 * row, kit.words[kind], kit.words[f"{kind}_effect"]
        items += [
            place(terrain_sign(kit, kind, 3.2), 2.6, y),
            fonts.bold.line(name, 5.6, y, SMALL, theme.text, "start", within=12),
            fonts.body.line(effect, 18.6, y, SMALL, theme.text, "start", within=ROOM - 20),
        ]
    return items


def _weapon(kit: Kit, words: Mapping[str, str], piece: Piece, squeeze: float) -> list[Item]:
    theme, fonts, weapon = kit.theme, kit.fonts, piece.weapon
    name, after = weapon_name(kit, weapon), words[f"aid_{weapon}"]
    widest = max(fonts.heading.width(weapon_name(kit, each), 1, 0.08) for each in Weapon)
    size = max(3.6, min(4.6, 18 / widest))  # The same for all three.
    room = ROOM - 2.5 - min(18, fonts.heading.width(name, size, 0.08))
    return [
        fonts.heading.line(name, 0, 0, size, theme.metal, "start", tracking=0.08, within=18),
        fonts.bold.line(kit.words[f"{weapon}_reach"], ROOM, 0, 2.9, theme.text, "end", within=room),
        place(_reach_strip(kit, piece), ROOM / 2, 7.4 - 0.45 * squeeze, scale=ROOM / 7 / HEX),
        fonts.body.line(after, 0, 14.4 - 0.9 * squeeze, SMALL, theme.text, "start", within=ROOM),
    ]


def _reach_strip(kit: Kit, piece: Piece) -> list[Item]:
    """A row of seven hexes, lit and numbered where the weapon can hit."""
    grid = grid_of(3)
    origin, *row = (grid.name(q, 0) for q in range(-3, 4))
    lit = [name for name in row if name in reach(grid, origin, piece.weapon)]
    return [
        *hex_field(kit, grid, [origin, *row]),
        *tint(kit, grid, lit, kit.theme.danger),
        *(
            kit.fonts.title.line(
                str(grid.distance(origin, at)), *spot(grid, at), 18, kit.theme.text
            )
            for at in lit
        ),
        place(figure(kit, piece), *spot(grid, origin)),
    ]


def _reminders(kit: Kit, words: Mapping[str, str]) -> list[Item]:
    items: list[Item] = []
    y, leading = 0.0, SMALL * 1.2
    for key, lines in REMINDERS.items():
        box = (2.4, y, ROOM - 2.4, lines * leading + 0.01)
        items.append(Shape(diamond(0.6, y + leading / 2, 0.6), kit.theme.metal))
        items += kit.fonts.body.paragraph(words[key], box, SMALL, kit.theme.text, leading=1.2)
        y += lines * leading + 0.9
    return items

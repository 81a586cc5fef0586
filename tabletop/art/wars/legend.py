"""What the board says in its two top corners. Each is drawn from its corner of the frame."""

from tabletop.art.deco import diamond, divider
from tabletop.art.theirs import logo
from tabletop.art.wars.emblems import emblem
from tabletop.art.wars.weapons import weapon
from tabletop.art.words import players_label, weapon_name
from tabletop.kit import Kit
from tabletop.render.colour import clearest
from tabletop.render.drawing import Item, Shape, place, stroke
from tabletop.render.own_picture import flattened
from tabletop.render.paths import circle, line
from tabletop.wars.layout import Layout

# The room that either takes: it narrows downwards, as the corner does.
FOOTPRINT = ((0, 0), (78, 0), (78, 36), (72, 54), (58, 78), (44, 104), (0, 104))
BADGE = (-52, -52, 104, 104)


def masthead(kit: Kit, layout: Layout) -> list[Item]:
    """The title, the aim of the game and who plays in each setup."""
    theme = kit.theme
    items = [
        *logo(kit, layout.name, (9, 8, 65, 41), 22),
        divider(40, 52, 60, theme.metal),
        kit.fonts.heading.line(
            kit.words["tagline"], 39, 58.5, 5.6, theme.metal, tracking=0.09, within=58
        ),
    ]
    for row, (players, setup) in enumerate(layout.setups.items()):
        y = 69 + 17 * row
        label = players_label(kit, players)
        items.append(
            kit.fonts.heading.line(label, 10, y, 4.6, theme.text, "start", tracking=0.1, within=36)
        )
        items += [
            badge(kit, family, 13.3 + 8 * n, y + 6.8, 6.6)
            for n, family in enumerate(setup.families)
        ]
    return items


def legend(kit: Kit) -> list[Item]:
    """How far each weapon reaches. It runs leftwards from x = 0."""
    theme, fonts = kit.theme, kit.fonts
    items: list[Item] = [
        fonts.heading.line(
            kit.words["turn"], -10, 13, 6.4, theme.metal, "end", tracking=0.1, within=62
        ),
        stroke(line((-72, 18.5), (-10, 18.5)), theme.metal, 0.3),
        Shape(diamond(-72, 18.5, 1), theme.metal),
    ]
    for row, kind in enumerate(("sniper", "pistol", "dagger")):
        y, room = 28.5 + 17 * row, 47 - 9 * row
        name = weapon_name(kit, kind)
        reach = kit.words[f"{kind}_reach"]
        items += [
            Shape(circle(-17, y, 7), theme.ground, theme.metal, 0.4),
            weapon(kit, kind, -17, y, 10.2 if kind == "pistol" else 12, theme.text, theme.ground),
            fonts.heading.line(
                name, -27, y - 2.6, 5.8, theme.text, "end", tracking=0.08, within=room
            ),
            fonts.body.line(reach, -27, y + 3.2, 4.1, theme.text, "end", within=room),
        ]
    return items


def badge(kit: Kit, family: str, x: float, y: float, size: float) -> Item:
    """A family's emblem on a disc of its colour."""
    livery, theme = kit.livery(family), kit.theme
    disc = Shape(circle(0, 0, 50), livery.colour, None if theme.line_art else theme.text, 3.5)
    mark = emblem(kit, family, 0, 0, 58, clearest(livery.colour, theme.paper, theme.ink))
    return place(flattened([disc, mark], BADGE, 300, circle(0, 0, 51.5)), x, y, scale=size / 100)

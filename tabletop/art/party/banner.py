"""The head of the how-to-play page: the game's name over the city."""

from tabletop.art import city, deco
from tabletop.art.theirs import backdrop, logo
from tabletop.kit import Kit
from tabletop.render.drawing import Drawing, Item, Shape, place
from tabletop.render.paths import inset, rectangle


def draw_banner(kit: Kit, title: str, subtitle: str, width: float, height: float) -> Drawing:
    """The words stand in the left part. The right is left for a fan of cards."""
    theme, frame, left = kit.theme, inset((0, 0, width, height), 1.6), width * 0.42
    beams = [((left * 0.15, height), 24.0), ((left * 0.9, height), -18.0)]

    def roof(x: float) -> float:
        """Low under the words, and tall beside them."""
        return height * (0.68 if 26 < x < left * 2 - 10 else 1.3)

    def night() -> list[Item]:
        towers = place(city.skyline(theme, width * 2, roof, 1927), 0, height, scale=0.5)
        return [*city.sky(theme, width, height, beams), towers]

    scene = backdrop(kit, (0, 0, width, height), night, [(7, 5.5, left - 8, 32)])
    items = (
        Shape(rectangle(0, 0, width, height), theme.ground),
        place(scene, clip=deco.inside_frame(frame, 0.7)),
        *deco.frame(frame, theme.metal, 0.7),
        *logo(kit, title, (9, 7, left - 12, 21), 20, "party-logo"),
        kit.fonts.heading.line(
            kit.fonts.heading.upper(subtitle),
            left / 2 + 3,
            31.5,
            7.5,
            theme.metal,
            tracking=0.22,
            within=left - 14,
        ),
    )
    return Drawing(width, height, items, title)

"""The illustrations, by the names that `roles.json` gives them."""

from tabletop.art import figures
from tabletop.art.cards.palette import Palette
from tabletop.render.drawing import Item, Shape, place
from tabletop.render.paths import circle, sunburst


def poster(picture: str, palette: Palette) -> list[Item]:
    """A character in a scene 100 wide, about x = 0, from y = 100 up to y = -50."""
    bust = figures.don if picture == "gangster" else figures.goon
    return [
        Shape(sunburst(0, 50, 150, 36), palette.deep),
        Shape(circle(0, 50, 36), palette.accent),
        place(bust(palette.ink, palette.light, palette.accent), 0, 60, scale=0.9),
    ]

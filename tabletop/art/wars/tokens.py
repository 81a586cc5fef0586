"""The round tokens. A figure's rim shows its family even under the weapon that it carries."""

from typing import NamedTuple

from tabletop.art.slots import FIGURE_SHARE, figure_slot
from tabletop.art.theirs import theirs
from tabletop.art.wars import figures
from tabletop.art.wars.emblems import emblem
from tabletop.art.wars.weapons import weapon
from tabletop.kit import Kit
from tabletop.phrases import say_as
from tabletop.render.colour import Colour, clearest, mix
from tabletop.render.drawing import Drawing, Group, Item, Shape, place, stroke
from tabletop.render.own_picture import flattened
from tabletop.render.paths import circle, polar, rectangle, star, sunburst

# Faces are drawn to a radius of 50. A figure's portrait is as wide as a weapon token.
FACE, FACE_PX = (-50, -50, 100, 100), 600
PORTRAIT = 50 * FIGURE_SHARE
RIM_MIDDLE = (PORTRAIT + 50) / 2


class TokenFace(NamedTuple):
    """A kind of piece, and its family unless it is a weapon."""

    kind: str
    family: str | None = None

    @property
    def slug(self) -> str:
        """A name for files, such as "blue-don"."""
        return f"{self.family}-{self.kind}" if self.family else str(self.kind)

    def label(self, kit: Kit) -> str:
        """A name for players, such as "Blue Don"."""
        name = kit.kinds[self.kind].name
        if not self.family:
            return name
        family = kit.livery(self.family).name
        # Translators: a token's name, such as "Blue Don".
        return kit.language(say_as("token", "{family} {piece}", family=family, piece=name))


def draw_token(kit: Kit, token: TokenFace, bleed_mm: float = 0.0) -> Drawing:
    """A token at true size, on a square of its edge's colour."""
    size = kit.kinds[token.kind].size_mm
    return _on_square(kit, token, size + 2 * bleed_mm, place(_face(kit, token), scale=size / 100))


def draw_chit(kit: Kit, token: TokenFace, side_mm: float, safe_mm: float) -> Drawing:
    """A token for a printer whose cut wanders: plain colour outside the safe circle."""
    face = portrait(kit, token.kind, token.family) if token.family else _weapon(kit, token.kind)
    if token.family and has_own_figure(kit, token):  # Only the rim tells its rank and emblem.
        face = _face(kit, token)
    return _on_square(kit, token, side_mm, place(face, scale=safe_mm / 105))


def token_at(kit: Kit, token: TokenFace, x: float, y: float, size: float) -> Group:
    """A token's face, `size` across, to go in a larger drawing. None of it is see-through."""
    face = flattened(_face(kit, token), FACE, FACE_PX, circle(0, 0, 50))
    return place(face, x, y, scale=size / 100)


def has_own_figure(kit: Kit, token: TokenFace) -> bool:
    return token.slug in kit.pictures or token.kind in kit.pictures


def _face(kit: Kit, token: TokenFace) -> list[Item]:
    face: list[Item] = [Shape(circle(0, 0, 50), edge_colour(kit, token))]
    if token.family:
        face.append(place(portrait(kit, token.kind, token.family), scale=PORTRAIT / 50))
        face.extend(_rim(kit, token.kind, token.family))
    else:
        face.append(place(_weapon(kit, token.kind), scale=0.9))
    return face


def edge_colour(kit: Kit, token: TokenFace) -> Colour:
    """The colour that runs over the cut."""
    if token.family:
        return kit.livery(token.family).colour
    return kit.theme.paper if kit.theme.line_art else kit.theme.ink


def _on_square(kit: Kit, token: TokenFace, side: float, face: Group) -> Drawing:
    ground = Shape(rectangle(-side, -side, 2 * side, 2 * side), edge_colour(kit, token))
    return Drawing.centred(side, side, [ground, face], token.label(kit))


def _rim(kit: Kit, kind: str, family: str) -> list[Item]:
    """Emblems all round, and the initial above and below."""
    livery, theme = kit.livery(family), kit.theme
    colour = clearest(livery.colour, theme.paper, theme.ink)
    letter = kit.fonts.bold.line(kit.kinds[kind].initial, 0, -RIM_MIDDLE, 11.5, colour)
    marks: list[Item] = [letter, place([letter], 0, 2 * RIM_MIDDLE)]
    step = 22.5 if kind == "don" else 45
    for bearing in (n * step for n in range(round(360 / step))):
        if bearing % 45:
            marks.append(Shape(circle(*polar(RIM_MIDDLE, bearing), 1.3), colour))
        elif bearing % 180:
            marks.append(emblem(kit, family, *polar(RIM_MIDDLE, bearing), 8.4, colour))
    return marks


def portrait(kit: Kit, kind: str, family: str) -> list[Item]:
    """A figure in a disc of radius 50."""
    scene = [*_backdrop(kit, kind, kit.livery(family).colour), *_figure(kit, kind, family)]
    return [place(scene, clip=circle(0, 0, 50)), stroke(circle(0, 0, 50), kit.theme.ink, 2.4)]


def _figure(kit: Kit, kind: str, family: str) -> list[Item]:
    """Nothing is printed over a user's, since the rim has the initial and the emblem too."""
    if picture := theirs(kit, figure_slot(kit, kind), f"{family}-{kind}", kind):
        return [picture.fitted(FACE) if picture.is_cut_out else picture.filling(FACE)]
    livery, theme = kit.livery(family), kit.theme
    bust = figures.don if kind == "don" else figures.goon
    on_coat = theme.ink if theme.line_art else theme.paper
    return [
        *bust(theme.ink, theme.paper, livery.colour, hollow=theme.line_art),
        kit.fonts.bold.line(kit.kinds[kind].initial, -11.5, 35.5, 23, on_coat),
        emblem(kit, family, 11.5, 35.5, 15.5, on_coat),
    ]


def _backdrop(kit: Kit, kind: str, colour: Colour) -> list[Item]:
    """The Don stands before a gold sunburst, so that he is found from across the table."""
    theme, disc = kit.theme, circle(0, 0, 50)
    if theme.line_art:
        rays = [Shape(sunburst(0, 0, 52, 24, 0.2), theme.metal)] if kind == "don" else []
        return [Shape(disc, theme.paper), *rays]
    if kind == "don":
        rays = [Shape(sunburst(0, 0, 52, 18), mix(theme.metal, theme.paper, 0.55))]
        return [Shape(disc, theme.metal), *rays]
    return [Shape(disc, mix(theme.paper, colour, 0.22))]


def _weapon(kit: Kit, kind: str) -> list[Item]:
    theme = kit.theme
    ground = theme.metal if kind == "sniper" and not theme.line_art else theme.paper
    initial = kit.kinds[kind].initial
    disc = Shape(circle(0, 0, 49.5), ground, theme.ink if theme.line_art else theme.metal, 2.5)
    if kind in kit.pictures:
        tab = Shape(circle(0, 35, 14), theme.ink, ground, 2)
        letter = kit.fonts.bold.line(initial, 0, 35, 24, theme.paper)
        return [disc, weapon(kit, kind, 0, 0, 88, theme.ink, ground), tab, letter]
    if kind == "pistol":
        letter = kit.fonts.bold.line(initial, 13, 26, 32, theme.ink)
        return [disc, weapon(kit, kind, -1, -6, 76, theme.ink, ground), letter]
    cross_hairs = stroke("M0-50V-38M0 50V38M-50 0H-38M50 0H38", theme.ink, 2.6)
    letter = kit.fonts.bold.line(initial, 17, 23, 32, theme.ink)
    glint = Shape(star(-20, -27, 8, 1.8, 4), theme.ink)
    return [disc, cross_hairs, weapon(kit, kind, -1, -1, 88, theme.ink, ground), letter, glint]

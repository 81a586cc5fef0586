"""Theirs or ours? Whatever draws a picture that can be replaced asks here first."""

from collections.abc import Callable, Sequence

from tabletop.art.deco import largest_title, stepped, title
from tabletop.art.slots import BOARD, LOGO, Slot
from tabletop.kit import Kit
from tabletop.render.colour import contrast
from tabletop.render.drawing import Item, Shape
from tabletop.render.own_picture import Print
from tabletop.render.paper import MM_PER_INCH
from tabletop.render.paths import Rect, inset, rectangle

READABLE = 3.0  # WCAG's contrast for large text.
SPECKS = 0.04  # The share of a backdrop that may fall short of it, as stars do.


def theirs(kit: Kit, slot: Slot, *names: str) -> Print | None:
    """The user's picture under the first of these names that has one."""
    dpi = round(min(slot.dpi, kit.most_px / max(slot.size_mm) * MM_PER_INCH))
    found = (kit.pictures[name] for name in names if name in kit.pictures)
    return next((Print(picture, slot.size_mm, kit.fonts, dpi) for picture in found), None)


def logo(kit: Kit, text: str, box: Rect, size: float, name: str = "logo") -> list[Item]:
    """Their logo, or else the game's name in our lettering."""
    if picture := theirs(kit, LOGO, name):
        return [picture.lettering(box, kit.theme.sky, kit.theme.text)]
    return title(kit, text, box, size)


def largest_logo(kit: Kit, text: str, box: Rect, name: str = "logo") -> list[Item]:
    """The same, as large as suits the box."""
    if picture := theirs(kit, LOGO, name):
        return [picture.lettering(box, kit.theme.ground, kit.theme.text)]
    return largest_title(kit, text, box)


def backdrop(
    kit: Kit,
    box: Rect,
    ours: Callable[[], list[Item]],
    words: Sequence[Rect] = (),
    *,
    mm: float = 1.0,
    name: str = "board",
    plaque: Callable[[Rect], str] = lambda rect: stepped(rect, min(rect[2:]) / 30),
) -> list[Item]:
    """Their backdrop, or our scenery, or a plain sky. `mm` is the printed size of a unit.

    Each box of `words` gets a plaque where they could not be read on the picture.
    """
    theme = kit.theme
    plain = Shape(rectangle(*inset(box, -1)), theme.sky)
    picture = theirs(kit, BOARD._replace(size_mm=(box[2] * mm, box[3] * mm)), name)
    if not picture:
        return ours() if theme.scenery else [plain]
    busy = (rect for rect in words if not _reads(kit, picture, rect, box))
    plaques = (Shape(plaque(rect), theme.sky, theme.metal, 0.35) for rect in busy)
    return [plain, picture.filling(box), *plaques]


def _reads(kit: Kit, picture: Print, part: Rect, box: Rect) -> bool:
    theme = kit.theme
    grounds = picture.colours_in(part, box, theme.sky)
    poor = sum(min(contrast(g, theme.text), contrast(g, theme.metal)) < READABLE for g in grounds)
    return poor <= SPECKS * len(grounds)

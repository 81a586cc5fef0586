"""A user's portraits and card back, made so that they give no role away."""

from functools import lru_cache
from statistics import median
from typing import NamedTuple

from PIL import Image, ImageChops, ImageStat

from tabletop.art.palette import Palette
from tabletop.art.party import emblem, scenery
from tabletop.art.party.posters import NO_PORTRAIT, POSTERS
from tabletop.art.party.roles import CardSize, RoleCard, Roles
from tabletop.art.slots import BACK, BACK_BLEED_MM, PORTRAIT
from tabletop.art.theirs import theirs
from tabletop.kit import Kit
from tabletop.render.bleed import covering, embedded
from tabletop.render.drawing import Item, Picture, Shape, place
from tabletop.render.outline import Outline
from tabletop.render.own_picture import Print, pixels_of
from tabletop.render.paper import MM_PER_INCH
from tabletop.render.paths import Rect, around, rectangle

# Of white. A portrait is under half of a card, so faces differ by under a twentieth, as ours do.
GREY_RANGE = 0.1
NOTICED = 24  # Of 255: a difference between a back's halves that an eye would find.


class Back(NamedTuple):
    picture: Picture
    was_one_way: bool


def portrait(kit: Kit, roles: Roles, card: RoleCard, height: float) -> list[Item]:
    """A role's poster, theirs or ours, of which the card shows this much."""
    items = _poster(kit, card, height)
    if not (change := evening(kit, roles, card, height)):
        return items
    return [_evened(tuple(items), _window(height), change)]


def evening(kit: Kit, roles: Roles, card: RoleCard, height: float) -> float:
    """The share of white, or below zero of black, that makes a portrait as dark as the others.

    Our portraits set the standard while the usual deck has one. If not, ours and the crests follow.
    """
    secret = [each for each in roles.cards.values() if each.key != "leader"]
    their_cards = [each for each in secret if each.picture in kit.pictures]
    usual = (each for each in secret if each.in_deck and each.picture != NO_PORTRAIT)
    our_cards = [each for each in usual if each not in their_cards]
    if card.key == "leader" or not their_cards or (our_cards and card not in their_cards):
        return 0.0
    compared = [*our_cards, *their_cards, card]
    greys = {each: _grey(tuple(_poster(kit, each, height)), height) for each in compared}
    if max(greys.values()) - min(greys.values()) <= GREY_RANGE:
        return 0.0
    ours, grey = [greys[each] for each in our_cards], greys[card]
    middle = (min(ours) + max(ours)) / 2 if ours else median(greys[each] for each in their_cards)
    wanted = min(max(grey, middle - GREY_RANGE / 2), middle + GREY_RANGE / 2)
    return 0.0 if wanted == grey else (wanted - grey) / (grey if wanted < grey else 1 - grey)


def own_back(kit: Kit, size: CardSize) -> Back | None:
    """Their back, about the origin and with its bleed."""
    bled = size.width + 2 * BACK_BLEED_MM, size.height + 2 * BACK_BLEED_MM
    picture = theirs(kit, BACK._replace(size_mm=bled), "card-back")
    return _two_way(picture, size, kit.theme.sky) if picture else None


def _window(height: float) -> Rect:
    return -50, 100 - height, 100, height


def _poster(kit: Kit, card: RoleCard, height: float) -> list[Item]:
    palette, window = Palette.of(kit.theme, card.colour), _window(height)
    if not (picture := theirs(kit, PORTRAIT, card.picture)):
        if card.picture == NO_PORTRAIT:
            return emblem.poster(palette, kit.fonts.title, card.name, card.key)
        return POSTERS[card.picture](palette)
    if not picture.is_cut_out:
        return [picture.filling(window)]
    tall = min(height - 4, 100 * picture.file.size[1] / picture.file.size[0])
    return [
        Shape(scenery.SKY, palette.night),
        *scenery.glow(palette, (0, 48)),
        *scenery.disc(palette, (0, 49), 37),
        picture.fitted((-50, 100 - tall, 100, tall)),
    ]


@lru_cache(maxsize=64)
def _grey(poster: tuple[Item, ...], height: float) -> float:
    image = pixels_of(list(poster), _window(height), 100)
    return ImageStat.Stat(image.convert("L")).mean[0] / 255


@lru_cache(maxsize=32)
def _evened(poster: tuple[Item, ...], window: Rect, change: float) -> Picture:
    image = pixels_of(list(poster), window, PORTRAIT.px[0])
    veil = Image.new("RGB", image.size, "white" if change > 0 else "black")
    return embedded(Image.blend(image, veil, abs(change)), window, is_photo=True)


@lru_cache(maxsize=8)
def _two_way(picture: Print, size: CardSize, ground: str) -> Back:
    """The lower half is the upper, turned. A back that has a way up could mark a card."""
    box, file = around((0, 0), picture.size_mm), picture.file
    if file.misfit(size) < min(file.misfit(picture.size_mm), 0.02) and not picture.is_cut_out:
        whole: Item = covering(file, picture.fonts, Outline(*size), 0, BACK_BLEED_MM).at(0, 0)
    else:
        whole = place([Shape(rectangle(*box), ground), picture.filling(box)])
    image = pixels_of([whole], box, round(box[2] * picture.dpi / MM_PER_INCH))
    turned, middle = image.rotate(180), image.height // 2
    halves = ImageChops.difference(*(each.resize((70, 95)) for each in (image, turned)))
    image.paste(turned.crop((0, middle, *image.size)), (0, middle))
    return Back(embedded(image, box, is_photo=True), max(halves.tobytes()) > NOTICED)

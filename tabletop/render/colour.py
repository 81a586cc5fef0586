"""Colours, written "#rrggbb"."""

from colorsys import hls_to_rgb, rgb_to_hls
from math import ceil, hypot

Colour = str

BLACK = "#000000"
WHITE = "#ffffff"


def channels(colour: Colour) -> tuple[int, int, int]:
    """Red, green and blue, from 0 to 255."""
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def mix(base: Colour, other: Colour, share: float) -> Colour:
    """`base` as it would look under this much of `other`."""
    pairs = zip(channels(base), channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def shades(one: Colour, other: Colour, apart: int = 1) -> list[Colour]:
    """From one colour to another, with neighbours at most so many levels apart in any channel."""
    levels = max(abs(a - b) for a, b in zip(channels(one), channels(other), strict=True))
    steps = max(1, ceil(levels / apart))
    return [mix(one, other, n / steps) for n in range(steps + 1)]


def deepened(colour: Colour) -> Colour:
    """A pastel as the full colour of its hue, since a pastel goes grey in the shade."""
    hue, lightness, saturation = rgb_to_hls(*(channel / 255 for channel in channels(colour)))
    shares = hls_to_rgb(hue, min(lightness, 0.72), saturation)
    return "#" + bytes(round(255 * share) for share in shares).hex()


def luminance(colour: Colour) -> float:
    """How much light a colour gives, from 0 to 1, as WCAG defines it."""
    shares = (channel / 255 for channel in channels(colour))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: Colour, other: Colour) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def difference(one: Colour, other: Colour) -> float:
    """How unlike two colours look, in hue or in lightness: about 1 for black and white."""
    red, green, blue = (a - b for a, b in zip(channels(one), channels(other), strict=True))
    return hypot(red * 2.5**0.5, green * 2, blue * 2.5**0.5) / 765


def clearest(ground: Colour, *choices: Colour) -> Colour:
    """The choice that reads best on this ground."""
    return max(choices, key=lambda choice: contrast(ground, choice))


def legible(colour: Colour, ground: Colour, towards: Colour, ratio: float = 4.5) -> Colour:
    """The colour, moved only as far towards another as it takes to read on this ground."""
    steps = (mix(colour, towards, n / 20) for n in range(20))
    return next((step for step in steps if contrast(step, ground) >= ratio), towards)

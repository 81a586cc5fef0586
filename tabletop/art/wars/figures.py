"""Busts of the Don and the goon, to fill a disc of radius 50. Their chests are left clear."""

from tabletop.render.colour import Colour
from tabletop.render.drawing import Item, Shape, place, stroke


def don(ink: Colour, light: Colour, accent: Colour, *, hollow: bool = False) -> list[Item]:
    """A fedora pulled low, a moustache, a cigar and a wide overcoat."""
    coat = "M-54 56L-48 27Q-46 19-36 16L-19 10L-16 1H16L19 10L36 16Q46 19 48 27L54 56Z"
    face = "M-13.5-17H13.5V-6Q13 4 6.5 8.5Q0 12-6.5 8.5Q-13 4-13.5-6Z"
    eyes_in_shadow = "M-15-19H15V-10.5L2-7.5L0.5-3L-2-6.5L-15-4Z"
    moustache = "M0-0.5Q4-2.5 9 2Q4 3 0 1.4Q-4 3-9 2Q-4-2.5 0-0.5Z"
    shirt = "M-11.5 8L0 14.5L11.5 8L8.5 18L0 29L-8.5 18Z"
    tie = "M0 13.5L3.4 17L1.8 19.5L3.2 25L0 29L-3.2 25L-1.8 19.5L-3.4 17Z"
    lapels = "M-18 11L-23 20L-16 21.5L-18 25M18 11L23 20L16 21.5L18 25"
    return [
        _coat(coat, ink, light, hollow),
        Shape(face, light, ink, 2.6),
        Shape(eyes_in_shadow + moustache, ink),
        Shape("M-10-10L-3.5-10.2Q-6-7.2-10-10ZM3.5-11.2L10-13Q7.5-9 3.5-11.2Z", light),
        Shape(shirt, light, ink, 0.9),
        Shape(tie, accent, ink, 0.9),
        stroke(lapels, ink if hollow else light, 1.1),
        place(_cigar(ink, light), 4, 4.6, turn=-9),
        place(fedora(ink, accent, light), 0, -19, turn=-9),
    ]


def goon(ink: Colour, light: Colour, accent: Colour, *, hollow: bool = False) -> list[Item]:
    """A flat cap, a square jaw and a neckerchief."""
    coat = "M-54 58L-49 32Q-46 21-33 16L-17 8V-4H17V8L33 16Q46 21 49 32L54 58Z"
    ears = "M-15-13Q-22-15-21-8Q-20-2-15-2ZM15-13Q22-15 21-8Q20-2 15-2Z"
    face = "M-15-22H15V0Q15 5 10 8.5Q8 10 5 10H-5Q-8 10-10 8.5Q-15 5-15 0Z"
    eyes_in_shadow = "M-16-24H16V-8.5L3-7.5L2.6-3H-2.6L-3-7.5L-16-8.5Z"
    neckerchief = "M-16 7Q0 18 16 7L15 13L0 24L-15 13Z"
    return [
        _coat(coat, ink, light, hollow),
        Shape(ears, ink),
        Shape(neckerchief, accent, ink if hollow else light, 0.9),
        Shape(face, light, ink, 2.6),
        Shape(eyes_in_shadow, ink),
        Shape("M-11-13L-4-11.3Q-8.5-8.6-11-13ZM11-13L4-11.3Q8.5-8.6 11-13Z", light),
        stroke("M-6.5 3.8Q0 0.6 6.5 3.2", ink, 1.7, rounded=True),
        stroke("M10.5-5.5L8.5 0M8-3.5L11.2-2.2", ink, 0.8, rounded=True),
        place(_flat_cap(ink, light), 0, -20, turn=5),
    ]


def fedora(ink: Colour, band: Colour, light: Colour) -> list[Item]:
    """72 wide, with the middle of its brim at the origin."""
    crown = "M-19 0L-16-17Q-15-24-8-24Q-3-24 0-21.5Q3-24 8-24Q15-24 16-17L19 0Z"
    brim = "M-36-2Q-20-1-17-3H17Q20-1 36-2Q30 7.5 0 7.5Q-30 7.5-36-2Z"
    return [
        Shape(crown, ink),
        Shape(brim, ink),
        Shape("M-16.3-8.5Q0-5 16.3-8.5L17.3-2.5Q0 1.5-17.3-2.5Z", band, light, 0.6),
        stroke("M-8-19.5Q-10-15-9.5-11", light, 0.9, rounded=True),
    ]


def _coat(outline: str, ink: Colour, light: Colour, hollow: bool) -> Shape:
    return Shape(outline, light, ink, 2.4) if hollow else Shape(outline, ink)


def _flat_cap(ink: Colour, light: Colour) -> list[Item]:
    crown = "M-17 4Q-29 1-27-7Q-23-18 0-19Q23-18 27-7Q29 1 17 4Q0 7-17 4Z"
    seams = "M-1-16Q-11-13-15-5M1-16Q11-13 15-5M0-16V-7M-18 1.5Q0-7 18 1.5"
    return [
        Shape(crown, ink),
        Shape("M-3-18.5Q0-23.5 3-18.5Z", ink),
        stroke(seams, light, 0.9, rounded=True),
    ]


def _cigar(ink: Colour, light: Colour) -> list[Item]:
    return [
        Shape("M0-1.2L22-2.2Q25 0 22 2.2L0 1.2Z", ink, light, 0.8),
        stroke("M25-4Q30-8 27.5-11.5Q26-14 29-16", ink, 1.1, rounded=True),
    ]

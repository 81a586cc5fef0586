"""A detective with his pipe, and a fingerprint under his glass."""

from tabletop.art.palette import Palette
from tabletop.art.party import scenery
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape, place, stroke
from tabletop.render.paths import circle, line, polar, polygon, rectangle


def poster(p: Palette) -> list[Item]:
    figure = [*_head(p), *_features(p), *_coat(p), *_deerstalker(p), *_pipe(p)]
    return [
        *scenery.glow(p, (0, 48)),
        *_blinds(p),
        *scenery.towers(p, (45, 9, 66), (-45, 8, 36)),
        place(figure, 11, 43, scale=1.1),
        place(_glass(p), -31, 46, turn=-4),
    ]


def _blinds(p: Palette) -> list[Item]:
    """The moon, seen through the slats of an office window."""
    slats = "".join(
        polygon([(-50, y), (50, y - 18), (50, y - 17), (-50, y + 1)]) for y in range(-46, 120, 5)
    )
    return [Shape(slats, mix(p.dusk, p.halo, 0.4)), *scenery.disc(p, (2, 49), 37)]


def _head(p: Palette) -> list[Item]:
    profile = (
        "M-12-10L-14-2.6L-12.9-0.4Q-15.6 2.6-16.6 4.6L-18.4 8.4Q-18.2 9.4-14.4 10.2L-14.8 13.2"
        "L-13.4 14.3L-14.2 15.6L-12.8 17.4Q-14.8 20.6-13.6 22.4Q-12.4 23.8-9 23L-4 21.6L-2 32H14"
        "L13 12L17-10Z"
    )
    turning = p.airbrush(
        "M-6-10L-4 3Q-9 6-9 11Q-7 17-11 24V34H20V-10Z",
        "M-1-10L1 4Q-5 7-5.6 11Q-4 17-7 24V34H20V-10Z",
        p.skin,
        p.shade,
    )
    under_jaw = "M-12 23.4Q-2 20.6 4 15Q6 12 6.4 8L18 0V34H-12Z"
    return [
        p.shaded(
            profile,
            p.skin,
            turning,
            Shape(under_jaw, p.deep),
            Shape("M3 4Q-4 6.4-5 14.6Q0 12 3 4Z", mix(p.shade, p.deep, 0.3)),
            Shape("M-15-11H16V-2L-2-1Q-5 3.4-9.4 2.6Q-11.6 1-11.4-1L-15-3.4Z", p.shade),
        ),
        Shape("M0-8L1.4-1L2 5.6L4.6 5.4L5.6-1L10 6L14.4 13Q18.6 4 17.6-8Z", p.ink),
        p.solid("M5 1Q7-2.6 9.8-1.4Q11.8 2 9.4 6.6Q7.8 10 5.4 9Z", p.shade),
        Shape("M6.4 2Q7.8-0.8 9.2 0.2Q10 3 6.8 6.8Q7.8 3.6 6.4 2Z", p.deep),
    ]


def _features(p: Palette) -> list[Item]:
    return [
        Shape("M-10.6 0.2L-5.8 0.8Q-8 2.2-10.2 1.9Z", p.light),
        Shape("M-10.7 0H-8.7Q-8.6 1.6-9.6 1.9H-10.3Z", p.ink),
        Shape("M-11.6-0.1Q-8-1-4.6 1L-10.8 0.6ZM-13.6-1.6L-13-3L-6.6-3.8L-3-1.8L-7-2.4Z", p.ink),
        Shape("M-15.8 8.8Q-13.6 7.8-12.2 8.8Q-11.4 8-12 6.6Q-10.2 8.8-12 9.6Z", p.deep),
        p.seam("M-11 7.6Q-8.4 10.4-8 14.6M-9.6 3.4Q-7.6 3.8-6 2.6", 0.3, p.shade),
        p.pen("M-13.6 14.3L-11 14.2L-8.8 15", 0.45),
        Shape("M-13 17.2L-10.4 16.8L-12.8 18.4Z", p.shade),
    ]


def _coat(p: Palette) -> list[Item]:
    cape = "M-5 30Q-14 37-19 56H40V40Q32 30 18 24Z"
    collar = "M-3.4 24.6L7 15.6L19.6 8.6Q19 18 22.6 26Q10 29 1 38Z"
    folds = "M12 36Q18 45 17 56H23Q21 43 12 36ZM24 34Q33 43 34 56H40Q36 42 24 34Z"
    facing = mix(p.tan, p.light, 0.25)
    return [
        p.shaded(
            cape,
            p.tan,
            p.airbrush("M0 20L-4 56H42V20Z", "M22 20L26 56H42V20Z", p.tan, p.umber, 12),
            Shape("M0 36L20 20L25 28Q14 30 5 41Z" + folds, mix(p.umber, p.dark, 0.35)),
        ),
        p.solid("M-4 25.6L0 24L2 38L-10 52L-14 48Q-11 36-5.6 30Z", p.light),
        p.solid("M-5.6 29.6L-3.6 32L-6.4 34.4L-11 50L-16.6 50Q-13 40-8 33.6Z", p.accent),
        p.solid("M-1.6 31L1 38L6 41.6L-7 56H-12Z", facing),
        p.shaded(
            collar,
            facing,
            p.airbrush("M2 6H24V40H2Z", "M19 6H24V40H17Z", facing, p.umber, 12),
            stroke("M1.6 34.6L-1.6 25L7.8 17L18.2 11", p.umber, 0.25, 0.8, 0.6),
        ),
    ]


def _deerstalker(p: Palette) -> list[Item]:
    crown = "M-13.6-6C-14-19-6-24.6 3-24C13-23.4 20-15 18.6-1Q4-6.6-13.6-6Z"
    flap = "M-5-6.2Q-5-18 2-21.6Q10-18 11.4-3.4Q3-5.8-5-6.2Z"
    peaks = "M-13.4-9Q-19-7-24-2.4Q-12-3.4-3-6ZM18.6-4.6Q23 0 25.6 5.4Q18 2 11-3.4Z"
    checks = "".join(
        line((n - 3, -26), (n + 1, 0)) + line((-16, n / 1.1 - 16), (22, n / 1.1 - 11))
        for n in range(-12, 24, 3)
    )
    bow = "M2.4-24Q-1.6-28.4-2.2-25.6Q-1.6-23.8 2.4-24Q7.4-27.6 7.4-24.8Q6.6-23.4 2.4-24V-21.6"
    return [
        p.solid(peaks, p.umber),
        p.shaded(
            crown,
            p.tan,
            p.airbrush("M-8-26H22V2H-8Z", "M14-26H22V2H14Z", p.tan, p.umber),
            p.seam(checks, 0.18, mix(p.umber, p.ink, 0.3)),
        ),
        p.pen(flap, 0.6, mix(p.umber, p.ink, 0.5)),
        p.seam("M-13.4-8.6Q-19-6.8-23.4-2.7", 0.5, p.tan),
        p.pen(bow, 0.6),
    ]


def _pipe(p: Palette) -> list[Item]:
    bowl = (
        "M-17.6 21Q-18 25.4-20.4 25.2Q-21.6 24.6-21 20H-28.6Q-29 29.4-21.6 29.4Q-15.6 29-15.6 21Z"
    )
    return [
        Shape("M-12 14Q-17.8 13.6-17.7 21H-15.5Q-16 15.4-12 14.9Z", p.ink),
        p.shaded(bowl, p.dark, Shape("M-27.4 21H-25.8Q-26 26-23.6 28Q-27.4 27-27.4 21Z", p.sheen)),
        p.solid("M-29.2 20.4Q-29.2 18.2-24.8 18.2Q-20.4 18.2-20.4 20.4Z", p.light),
        p.solid(rectangle(-17.9, 20.2, 2.6, 1.3), p.metal),
    ]


def _glass(p: Palette) -> list[Item]:
    ridges = "".join(
        line(*((x * 0.8, y) for x, y in (polar(r, turn + 47 * r) for turn in range(0, 345, 15))))
        for r in (1, 2.3, 3.6, 4.9, 6.2, 7.5)
    )
    lens, pale = circle(0, 0, 10.4), mix(p.blaze, p.light, 0.7)
    return [
        p.solid(rectangle(-1, 10, 2, 5) + rectangle(-2, 14, 4, 1.6, 0.6), p.metal),
        Shape("M-1.4 15.6H1.4L1.8 30H-1.8Z", p.ink),
        *_hand(p),
        p.shaded(lens, p.blaze, p.airbrush(lens, circle(-1.6, -1.6, 7), p.blaze, pale, 5)),
        place([stroke(ridges, p.ink, 0.5, 11, 1.1, 6, 1.1, rounded=True)], turn=24),
        p.tube(circle(0, 0, 11), 1.5, p.metal),
        scenery.sparkles(p.light, [(-8, -7.6, 4)]),
    ]


def _hand(p: Palette) -> list[Item]:
    """A gloved fist round the handle."""
    fist = (
        "M-3 22Q-8 25-8.6 31L-9 39L-1 42L3 36.6Q5.6 36 4.6 33.6Q6.6 32.6 5.4 30.4"
        "Q7.2 29 5.8 27Q7 24 4 23.4Z"
    )
    thumb = "M-8.4 31Q-8 25-3.6 21Q-1.6 18.4 0 19.2Q1.4 20.6-0.6 23.4L-2.6 27Q-2.6 30-4.6 32"
    return [
        p.shaded(fist, p.light, Shape("M-9 30L-2.6 26Q0 32-1 38L3 36V44H-10Z", p.fold)),
        p.seam("M5.6 27L-0.6 26.4M5.2 30.4L-0.2 29.8M4.4 33.6L0 33", 0.35, p.sheen),
        p.solid(thumb, p.light),
        p.shaded("M-10.6 36L2.6 39L1 56H-15Z", p.tan, Shape("M-3 38H3V56H-6Z", p.umber)),
    ]

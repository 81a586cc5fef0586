"""A woman in a cloche hat and pearls, on her way home at sunrise."""

from tabletop.art.palette import Palette
from tabletop.art.party import scenery
from tabletop.render.colour import mix
from tabletop.render.drawing import Item, Shape, place, stroke
from tabletop.render.paths import circle, rectangle


def poster(p: Palette) -> list[Item]:
    figure = [*_wrap(p), *_head(p), *_features(p), *_cloche(p)]
    return [
        *scenery.glow(p, (0, 50)),
        scenery.rays(p, (0, 50), 36, 0.3),
        *scenery.disc(p, (0, 49), 37),
        *_houses(p),
        place(_street_lamp(p), 38, 44),
        place(figure, -3, 42, turn=-4, scale=1.2),
    ]


def _houses(p: Palette) -> list[Item]:
    roofs = "M-50 100V66L-44 59L-41 62.5V58H-39V65L-37 67V73L-32 67L-26 74V100Z"
    roofs += "M18 100V77L24 70L30 77V74H32V70H34V74H42L46 68L50 73V100Z"
    corners = [(-46.5, 67), (-42.5, 67), (-46.5, 73), (-42.5, 73), (23, 75), (43, 78), (32, 80)]
    windows = "".join(rectangle(x, y, 1.8, 3) for x, y in corners)
    return [p.solid(roofs, p.night), Shape(windows, p.metal)]


def _street_lamp(p: Palette) -> list[Item]:
    post = "M-0.6 8H0.6V34L1.4 36V58H-1.4V36L-0.6 34ZM-4 12H4V12.7H-4ZM-2.8 5H2.8L1 8.6H-1Z"
    cap = "M-5.4-4L-1.4-8L0-11.6L1.4-8L5.4-4Z"
    return [
        Shape("M-4.2-4H4.2L2.5 5H-2.5Z", p.light, p.ink, 0.6),
        p.pen("M-1.5-4L-0.9 5M1.5-4L0.9 5"),
        Shape(post + cap, p.ink),
    ]


def _neck(p: Palette) -> list[Item]:
    neck = "M-7 6Q-5 16-8 22L-10 40L6 54L14 46Q13 35 7 29Q3.4 25 6 15Z"
    behind = p.airbrush(
        "M-24 4H8V20Q0 22 1 30Q2 38-2 54H-24Z",
        "M-24 4H8V18Q-3 20-3.6 26Q-5 34-10 54H-24Z",
        p.skin,
        p.shade,
    )
    return [
        p.shaded(neck, p.skin, behind, Shape("M-8 6H7V19.4Q0 19-6 16Z", mix(p.shade, p.deep, 0.5))),
        *_pearls(p, "M-6.4 22.6Q0 29 5 25.6M-6.4 25C-1 41 10 44 6.2 28"),
    ]


def _wrap(p: Palette) -> list[Item]:
    """An evening coat, worked with gold fans, and its deep collar."""
    coat = "M-10 26Q-27 28-32 39L-36 56H29Q27 37 14 32L12 56Z"
    near = "M-8.6 19Q-6 36 8 50L2 56Q-17 46-21 28Q-16 20-8.6 19Z"
    far = "M5.6 26Q12 27 16.6 32Q20 44 12 56H8Q14 40 5.6 26Z"
    fans = "".join(
        f"M{x - r} {y}a{r} {r} 0 0 1 {2 * r} 0"
        for row, y in enumerate(range(30, 50, 3))
        for x in range(-36 + row % 2 * 3, 30, 6)
        for r in (3, 1.7)
    )
    return [
        p.shaded(coat, p.dark, p.pen(fans, 0.22, p.metal)),
        p.seam(coat, 0.45, p.metal),
        *_neck(p),
        p.shaded(far, p.dark, p.airbrush("M8 24H22V56H8Z", "M15 24H22V56H15Z", p.dark, p.sheen)),
        p.shaded(
            near,
            p.dark,
            p.airbrush(near, "M-9 20Q-7 36 7 50L5 52Q-10 40-13 26Q-12 21-9 20Z", p.dark, p.sheen),
        ),
        p.pen("M-8.6 19Q-6 36 8 50M5.6 26Q14 40 8 56", 0.5, p.metal),
    ]


def _pearls(p: Palette, strings: str) -> list[Item]:
    """Dashes of no length, with round ends, are beads."""
    return [
        stroke(strings, colour, width, 0.01, 1.6, rounded=True)
        for colour, width in ((mix(p.deep, p.ink, 0.5), 1.8), (p.light, 1.4))
    ]


def _head(p: Palette) -> list[Item]:
    profile = (
        "M-8-10H12.6Q13.8-4 13.2-1.2Q13.4 1.4 16.2 5.4Q17 6.8 15.6 7.4L14 8.2Q13.9 9.4 14.6 10.4"
        "L13.6 11.8L14 13Q13.8 14 12.8 14.5Q13.4 17 12 18.2Q10.2 19.4 6.4 17.8Q-1 15-4 9Z"
    )
    bob = "M-16-4Q-19 6-14.6 12Q-9 15.6-3 14Q3.6 12.8 5.6 6.8Q2.6 9.8 0.6 7.6Q-1 4 3-4Z"
    cheek = mix(p.skin, p.theme.danger, 0.14 if p.theme.line_art else 0.32)
    return [
        p.seam(profile, 0.5, p.deep),
        p.shaded(
            profile,
            p.skin,
            p.airbrush(circle(5.6, 7, 6), circle(5.4, 6.4, 2.2), p.skin, cheek),
            Shape("M-8-10H15V-3.6Q6-4.6 3 2L-8 9Z", p.shade),
        ),
        p.pen("M-2.4 13V17", 0.4, p.metal),
        p.solid("M-2.4 16L-0.9 20L-2.4 22.4L-3.9 20Z", p.metal),
        Shape("M-2.4 18.2L-1.7 20L-2.4 21.1L-3.1 20Z", p.ink),
        Shape(bob, p.ink),
        Shape("M-14.6 6Q-14 11-9 12.6Q-12.6 10-13 6ZM-10 4Q-9.6 10-4 12Q-8 9-8.2 4Z", p.sheen),
    ]


def _features(p: Palette) -> list[Item]:
    lips = "M14.2 9.8Q15.3 10.7 13.7 11.7Q14.9 12.9 13.4 13.9Q11.4 13.6 10 11.2Q12.2 11.2 14.2 9.8Z"
    lashes = "M5 0.8Q8.6-0.9 11 0.3L13 -0.4Q12.4 1.3 10.8 1.1Q8.4 0.3 6.2 1.3Z"
    return [
        Shape(lips, p.rouge),
        p.pen("M13.7 11.7Q12 11.9 10 11.2", 0.22),
        p.seam("M14.2 7Q13.2 6.4 12.6 7.1", 0.35, p.deep),
        Shape("M5 0.6Q8-3 11.6-1.4L11 0.6Z", mix(p.shade, p.deep, 0.35)),
        Shape("M6.2 1.1Q9 0 10.9 0.8L10.6 2.5Q8.4 2.6 6.2 1.1Z", p.light),
        Shape("M8.9 0.4H10.8L10.5 2.4Q8.9 2.4 8.9 0.4Z" + lashes, p.ink),
        p.pen("M6.4 1.3Q8.6 2.8 10.6 2.5M5.4-2.2Q9-4.4 12.4-2.8", 0.25),
    ]


def _cloche(p: Palette) -> list[Item]:
    bell = "M-18 5C-22-10-15-22-2-22C9-22 14.6-15 15.2-7.6Q0-5-18 5Z"
    brim = "M-18.4 2Q-4-6.4 15-8.8Q18-7.6 20-4.6Q8-7-2 0Q-10 5.6-20.6 8.6Q-18.4 5-18.4 2Z"
    band = "M-22-2.6Q-6-11.4 16-13.4V-6L-22 6Z"
    plume = [
        p.solid("M0 0Q-3.4-10 0-15Q3.4-10 0 0Z", p.light),
        Shape("M0 0V-15Q3.4-10 0 0Z", p.metal),
    ]
    clasp = -8.0, -4.0
    return [
        p.shaded(
            bell,
            p.dark,
            p.airbrush(circle(4, -14, 17), circle(10, -18, 6), p.dark, p.sheen),
            p.solid(band, p.metal),
            stroke("M-22-0.2Q-6-9 16-11.2", p.ink, 1.1, 0.4, 1),
        ),
        p.shaded(brim, p.dark, p.airbrush("M-12-12H22V9H-12Z", "M12-12H22V9H12Z", p.dark, p.sheen)),
        *(place(plume, *clasp, turn=turn) for turn in (-88, -4, -67, -25, -46)),
        p.tube(circle(*clasp, 2.2), 0.8, p.metal),
        Shape(circle(*clasp, 1.6), p.rouge),
    ]

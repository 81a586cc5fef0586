"""The reference card: each role in the deck, with its face, its side and what it does."""

from collections.abc import Mapping, Sequence

from tabletop.art import deco
from tabletop.art.party.face import window_height, written_in
from tabletop.art.party.own import portrait
from tabletop.art.party.roles import CARD_SIZES, POKER, RoleCard, Roles
from tabletop.kit import Kit
from tabletop.party.role_words import powers
from tabletop.phrases import say_as
from tabletop.render.colour import legible, mix
from tabletop.render.drawing import Drawing, Item, Shape, place, stroke
from tabletop.render.paths import circle, inset, line, polygon

REFERENCE_MM = WIDTH, HEIGHT = CARD_SIZES["tarot"]
LEFT, ROOM = 8.4, WIDTH - 2 * 8.4
TOP, DEPTH = 19.0, 93.0
TALLEST_ROW = 22.0
HEAD, HEAD_RADIUS = (0, 50), 40  # The part of a poster that a cameo shows.

SIDES = {
    # Translators: a short label for the side that a role plays on.
    "town": say_as("team", "Town"),
    "mafia": say_as("team", "Mafia"),
    "alone": say_as("team", "Alone"),
}


def most_roles(cards: Sequence[RoleCard]) -> int:
    """How many go on one card. A role with many powers needs a taller row."""
    sentences = max(len([*powers(card.role)]) for card in cards)
    return 7 if sentences <= 2 else 6 if sentences == 3 else 4


def draw_reference(
    kit: Kit,
    roles: Roles,
    title: str,
    cards: Sequence[RoleCard],
    counts: Mapping[str, int],
    bleed_mm: float = 0.0,
) -> Drawing:
    """`counts` has the number of each card, if that is settled."""
    theme, row = kit.theme, min(TALLEST_ROW, DEPTH / len(cards))
    top = TOP + (DEPTH - row * len(cards)) / 2
    rules = "".join(
        line((LEFT, y), (LEFT + ROOM, y)) for y in (top + n * row for n in range(1, len(cards)))
    )
    items: list[Item] = [
        *deco.frame(inset((0, 0, WIDTH, HEIGHT), 3.4), theme.metal, 0.55),
        kit.fonts.title.line(title, WIDTH / 2, 11.4, 6.6, theme.text, within=ROOM - 2),
        deco.divider(WIDTH / 2, 17, ROOM, theme.metal, 0.6),
        *([stroke(rules, mix(theme.ground, theme.metal, 0.35), 0.15)] if rules else []),
        *(
            place(_entry(kit, roles, card, counts.get(card.key, 1), row), LEFT, top + n * row)
            for n, card in enumerate(cards)
        ),
    ]
    return Drawing(WIDTH, HEIGHT, tuple(items), title).bled(bleed_mm, theme.ground)


def _entry(kit: Kit, roles: Roles, card: RoleCard, count: int, height: float) -> list[Item]:
    heading, colour, radius = kit.fonts.heading, kit.theme.text, min(7.4, height * 0.4)
    size, left, top = radius * 0.66, 2 * radius + 2.4, height / 2 - radius * 0.28
    name = heading.upper(card.name if count == 1 else f"{card.name} × {count}")
    words = " ".join(map(kit.language, powers(card.role))) or card.goal
    above = left, top - size * 1.2, ROOM - left, size * 1.1
    below = left, top, ROOM - left, height - top - 0.6
    with written_in(card, "name"):
        title = heading.block(name, above, size, colour, "start", leading=1)
    with written_in(card, "goal"):
        about = kit.fonts.body.paragraph(words, below, max(2.6, size * 0.63), colour, leading=1.12)
    cameo = place(_cameo(kit, roles, card), radius, height / 2 - 0.4, scale=radius / HEAD_RADIUS)
    return [cameo, title, *about]


def _cameo(kit: Kit, roles: Roles, card: RoleCard) -> list[Item]:
    """Its face in a ring, with its side on a ribbon."""
    theme, heading, side = kit.theme, kit.fonts.heading, card.role.side
    tint = legible(theme.danger if side == "mafia" else theme.metal, theme.ground, theme.text)
    poster = place(portrait(kit, roles, card, window_height(POKER)), -HEAD[0], -HEAD[1])
    ring, label = circle(0, 0, HEAD_RADIUS), heading.upper(kit.language(SIDES[side]))
    ribbon = polygon([(-38, 36), (-33, 27), (33, 27), (38, 36), (33, 45), (-33, 45)])
    return [
        place([poster], clip=ring),
        stroke(ring, tint, 1.8),
        Shape(ribbon, theme.ground, tint, 1.2),
        heading.line(label, 0, 36, 15, tint, tracking=0.06, within=60),
    ]

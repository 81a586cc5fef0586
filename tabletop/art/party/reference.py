"""The reference card: each role in the deck, with its side and what it does."""

from collections.abc import Mapping, Sequence

from tabletop.art import deco
from tabletop.art.palette import Palette
from tabletop.art.party.face import written_in
from tabletop.art.party.roles import CARD_SIZES, RoleCard
from tabletop.kit import Kit
from tabletop.party.role_words import powers
from tabletop.phrases import say_as
from tabletop.render.colour import legible, mix
from tabletop.render.drawing import Drawing, Item, Shape, place, stroke
from tabletop.render.paths import inset, line

REFERENCE_MM = WIDTH, HEIGHT = CARD_SIZES["tarot"]
MOST_ROLES = 8
LEFT, ROOM = 8.4, WIDTH - 2 * 8.4
TOP, DEPTH = 19.0, 93.0
TALLEST_ROW = 22.0
SMALLEST_MM = 1.75  # 5 pt.

SIDES = {
    # Translators: a short label for the side that a role plays on.
    "town": say_as("team", "Town"),
    "mafia": say_as("team", "Mafia"),
    "alone": say_as("team", "Alone"),
}


def draw_reference(
    kit: Kit,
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
            place(_entry(kit, card, counts.get(card.key, 1), row), LEFT, top + n * row)
            for n, card in enumerate(cards)
        ),
    ]
    return Drawing(WIDTH, HEIGHT, tuple(items), title).bled(bleed_mm, theme.ground)


def _entry(kit: Kit, card: RoleCard, count: int, height: float) -> list[Item]:
    theme, heading, size = kit.theme, kit.fonts.heading, min(5.6, height * 0.33)
    name = heading.upper(card.name if count == 1 else f"{card.name} × {count}")
    side = heading.upper(kit.language(SIDES[card.role.side]))
    tint = legible(
        theme.danger if card.role.side == "mafia" else theme.metal, theme.ground, theme.text
    )
    words = " ".join(map(kit.language, powers(card.role)))
    y, indent = height * 0.27, size * 0.85
    box = (indent, y + size * 0.45, ROOM - indent, height - y - size * 0.45 - height * 0.07)
    with written_in(card, "name"):
        title = heading.line(name, indent, y, size, theme.text, "start", tracking=0.05, within=34)
    with written_in(card, "goal"):
        about = kit.fonts.body.block(
            words or card.goal,
            box,
            min(3.2, max(2.3, size * 0.62)),
            theme.text,
            "start",
            smallest=SMALLEST_MM,
            leading=1.08,
        )
    return [
        Shape(deco.diamond(size * 0.3, y, size * 0.3), Palette.of(theme, card.colour).accent),
        title,
        heading.line(side, ROOM, y, size * 0.8, tint, "end", tracking=0.08, within=13),
        about,
    ]

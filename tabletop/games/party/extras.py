"""For the table: a tent card for each seat, and a reference card of the roles in play."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest
from math import ceil
from pathlib import Path

from tabletop.art.party.reference import REFERENCE_MM, draw_reference, most_roles
from tabletop.art.party.roles import Roles
from tabletop.box.components import Aid, Document
from tabletop.games.party.deck import DeckOrder
from tabletop.games.styled import typeset_styled
from tabletop.kit import Kit
from tabletop.party.roles import LEADER
from tabletop.phrases import say
from tabletop.render.outline import CARD_CORNER_MM, Outline
from tabletop.render.paper import Paper

REFERENCES = 4  # A sheet of them, to pass round.


def reference_cards(kit: Kit, roles: Roles, order: DeckOrder) -> Iterator[Aid]:
    """Every role in the deck, shared evenly among as few cards as will hold them."""
    cards = [roles.cards[key] for key in order.counts(roles) if key != LEADER]
    cards.sort(key=lambda card: ("town", "mafia", "alone").index(card.role.side))
    each = ceil(len(cards) / ceil(len(cards) / most_roles(cards)))
    counts, title = order.counts(roles) if order.players else {}, say("The roles")
    for n, first in enumerate(range(0, len(cards), each), 1):
        name = kit.language(title if each == len(cards) else say("The roles, part {n}", n=n))
        yield Aid(
            key="role-reference" if n == 1 else f"role-reference-{n}",
            name=name,
            outline=Outline(*REFERENCE_MM, corner=CARD_CORNER_MM),
            face=partial(draw_reference, kit, roles, name, cards[first : first + each], counts),
            count=REFERENCES,
        )


def tent_cards(kit: Kit, roles: Roles, order: DeckOrder, names: Sequence[str]) -> Document:
    """A seat without a name gets a line to write one on."""
    seats = order.players or len(names) or max(order.tables(roles))
    tents = [{"seat": n, "name": name} for n, name in zip_longest(range(1, seats + 1), names)]
    return Document(
        key="tents",
        name=kit.language(say("Tent cards")),
        about=say("A numbered card for each seat of the party game, to cut out and fold."),
        typeset=partial(_tents, kit, tents),
        is_optional=True,
        is_light=True,
    )


def _tents(kit: Kit, tents: Sequence[object], papers: Sequence[Paper]) -> Iterator[bytes]:
    how = say("Tent cards: cut along the solid lines, and fold along the dotted ones")
    template, data = Path(__file__).with_name("tents.typ"), {"tents": tents}
    return (typeset_styled(template, kit, paper, kit.language(how), data, {}) for paper in papers)

"""A box with its pictures, ready for any platform to lay out."""

from dataclasses import dataclass
from functools import cached_property

from tabletop.box import Box, Section
from tabletop.box.components import Card, Deck
from tabletop.render.look import Look
from tabletop.targets.base.file import preview_of
from tabletop.targets.base.job import Job
from tabletop.targets.base.sprites import Sprite, Sprites, sprites
from tabletop.targets.online.words import in_language


@dataclass(frozen=True)
class Stage:
    box: Box
    look: Look
    sprites: Sprites
    cover: bytes  # A small JPEG, for a platform's shelf and for the gallery.

    @cached_property
    def rules(self) -> list[Section]:
        return in_language(self.box.rules(), self.look.language)

    @property
    def summary(self) -> str:
        first_rule = self.rules[0].paragraphs[0] if self.rules else ""
        return self.look.language(self.box.summary) or first_rule

    def cards(self, deck: Deck) -> list[tuple[Card, Sprite]]:
        """Each card that the deck holds, and its face."""
        faces = zip(deck.cards, self.sprites[deck.key], strict=False)
        return [(card, face) for card, face in faces if card.copies]


def stage(box: Box, look: Look) -> Job:
    """The job whose result is this box's `Stage`."""
    return Job(_stage, (box, look, sprites(box.on_tables)))


def _stage(box: Box, look: Look, pictures: Sprites) -> Stage:
    largest = max(box.tables[0].components, key=lambda component: component.outline.width)
    return Stage(box, look, pictures, preview_of(pictures[largest.key][0].image()))

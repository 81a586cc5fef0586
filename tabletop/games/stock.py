"""An edition of our own two games."""

from dataclasses import asdict, dataclass, replace
from typing import Self

from tabletop.art.party.roles import Roles
from tabletop.box import Box
from tabletop.documents import Json, schema_of
from tabletop.errors import Finding, InputError
from tabletop.games.party import party_box
from tabletop.games.party.deck import DeckOrder
from tabletop.games.wars import wars_box
from tabletop.kit import Kind, Kit, Livery
from tabletop.wars.layout import Layout
from tabletop.wars.verifier import check_playable


@dataclass(frozen=True)
class Edition:
    layout: Layout
    kit: Kit
    roles: Roles
    deck: DeckOrder

    @classmethod
    def load(
        cls, layout: Layout, kit: Kit, hex_mm: float | None, deck: DeckOrder
    ) -> tuple[Self, list[Finding]]:
        """The edition and its layout's warnings. A layout with errors is refused."""
        limits = schema_of("pieces")["properties"]["hex_mm"]
        least, most = limits["minimum"], limits["maximum"]
        if hex_mm is not None and not least <= hex_mm <= most:
            raise InputError(f"`hex_size` {hex_mm:g}: give {least} to {most} mm")
        warnings = check_playable(layout)
        return cls(layout, kit.with_hex(hex_mm or kit.hex_mm), Roles.load(kit), deck), warnings

    @property
    def boxes(self) -> tuple[Box, ...]:
        return wars_box(self.layout, self.kit), party_box(self.kit, self.roles, self.deck)

    def to_json(self) -> Json:
        """What it takes to measure a finished build."""
        return {
            "board": self.layout.to_json(),
            "hex_mm": self.kit.hex_mm,
            "pieces": {name: asdict(kind) for name, kind in self.kit.kinds.items()},
            "families": {name: asdict(self.kit.livery(name)) for name in self.layout.families},
            "deck": asdict(self.deck),
            "copies": {key: card.copies for key, card in self.roles.cards.items()},
        }

    @classmethod
    def from_json(cls, data: Json, kit: Kit, source: str) -> Self:
        """An edition with the same measurements, though not the same theme, fonts or words."""
        kit = replace(
            kit,
            hex_mm=data["hex_mm"],
            kinds={name: Kind(**kind) for name, kind in data["pieces"].items()},
            liveries={name: Livery(**livery) for name, livery in data["families"].items()},
        )
        ours, deck = Roles.load(kit), data["deck"]
        cards = {
            k: replace(ours.cards["normal"], key=k, copies=n) for k, n in data["copies"].items()
        }
        chosen = None if deck["roles"] is None else tuple(deck["roles"])
        order = DeckOrder(deck["players"], deck["mafia"], chosen, deck["card_size"])
        return cls(Layout.from_json(data["board"], source), kit, replace(ours, cards=cards), order)

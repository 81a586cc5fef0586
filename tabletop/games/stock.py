"""An edition of our own two games."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from typing import Self

from tabletop.art.party.roles import Roles
from tabletop.box import Box
from tabletop.documents import Json, schema_of
from tabletop.errors import Finding, InputError
from tabletop.games.party import party_box
from tabletop.games.party.deck import MAX_PLAYERS, DeckOrder
from tabletop.games.wars import wars_box
from tabletop.kit import Kind, Kit, Livery
from tabletop.kit.themes import load_theme
from tabletop.party.name_list import read_name_file
from tabletop.party.names import new_roster
from tabletop.party.roles import NORMAL, role_of
from tabletop.wars.layout import Layout
from tabletop.wars.verifier import check_playable


@dataclass(frozen=True)
class Edition:
    layout: Layout
    kit: Kit
    roles: Roles
    deck: DeckOrder
    names: tuple[str, ...] = ()  # Of the party game's players, by seat.
    spares: int | None = None  # Goons for each family, if not as many as it could recruit.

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

    def with_spares(self, spares: int) -> Self:
        most = schema_of("options")["properties"]["spares"]["maximum"]
        if type(spares) is not int or not 0 <= spares <= most:
            raise InputError(f"`spares` {spares}: give a whole number of goons from 0 to {most}")
        return replace(self, spares=spares)

    def with_names(self, path: Path) -> tuple[Self, list[Finding]]:
        """The edition with a list's names on its tent cards, and what was passed over in it."""
        found, most = read_name_file(path), self.deck.players or MAX_PLAYERS
        if not found.names:
            raise InputError(f"{path}: holds no names; put one on each line")
        if len(found.names) > most:
            raise InputError(
                f"{path}: has {len(found.names)} names, for {most} seats at most; "
                "take some out, or raise `players`"
            )
        notes = [Finding("passed-over", f"{path}: {found.note}", "warning")] if found.note else []
        return replace(self, names=tuple(new_roster(found.names))), notes

    @property
    def boxes(self) -> tuple[Box, ...]:
        return self._box(Edition._wars), self._box(Edition._party)

    def _box(self, game: "Callable[[Edition], Box]") -> Box:
        is_light = self.kit.theme.line_art
        return replace(game(self), lighter=None if is_light else partial(self._in_low_ink, game))

    def _in_low_ink(self, game: "Callable[[Edition], Box]") -> Box:
        theme, _ = load_theme("low-ink", self.kit.folder)  # In the same fonts, its words still fit.
        return game(replace(self, kit=replace(self.kit, theme=theme)))

    def _wars(self) -> Box:
        return wars_box(self.layout, self.kit, self.spares)

    def _party(self) -> Box:
        return party_box(self.kit, self.roles, self.deck, self.names)

    def to_json(self) -> Json:
        """What it takes to measure a finished build."""
        return {
            "board": self.layout.to_json(),
            "hex_mm": self.kit.hex_mm,
            **({} if self.spares is None else {"spares": self.spares}),
            "pieces": {name: asdict(kind) for name, kind in self.kit.kinds.items()},
            "families": {name: asdict(self.kit.livery(name)) for name in self.layout.families},
            "deck": asdict(self.deck),
            "roles": {
                key: card.role.to_json() | {"in_deck": card.in_deck, "is_listed": card.is_listed}
                for key, card in self.roles.cards.items()
            },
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
        entries = data.get("roles") or {key: {"copies": n} for key, n in data["copies"].items()}
        cards = {
            key: replace(
                ours.cards[NORMAL],
                role=role_of(key, entry),
                in_deck=entry.get("in_deck", True),
                is_listed=entry.get("is_listed", False),
            )
            for key, entry in entries.items()
        }
        chosen = None if deck["roles"] is None else tuple(deck["roles"])
        order = DeckOrder(deck["players"], deck["mafia"], chosen, deck["card_size"])
        layout, roles = Layout.from_json(data["board"], source), replace(ours, cards=cards)
        return cls(layout, kit, roles, order, spares=data.get("spares"))

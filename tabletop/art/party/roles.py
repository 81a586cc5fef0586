"""The roles as `roles.json` words them, and the sizes that their cards come in."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from tabletop.art.party.posters import NO_PORTRAIT, POSTERS
from tabletop.documents import Json
from tabletop.errors import InputError, suggestion
from tabletop.files import token_file
from tabletop.kit import Kit
from tabletop.kit.pictures import ART, picture_name
from tabletop.party.roles import COLUMNS, load_roles
from tabletop.render.colour import Colour

STANDARD_ROLES = ("mafia", "normal", "leader")


class CardSize(NamedTuple):
    width: float
    height: float


POKER = CardSize(63.5, 88.9)
CARD_SIZES = {
    "poker": POKER,
    "bridge": CardSize(57.15, 88.9),
    "euro": CardSize(63, 88),
    "mini": CardSize(44.45, 63.5),
    "tarot": CardSize(69.85, 120.65),
}


@dataclass(frozen=True)
class RoleCard:
    """One role. `key` names it in files and options, and `name` to the players."""

    key: str
    name: str
    picture: str
    colour: Colour
    goal: str
    day: str
    night: str
    copies: int = 1
    in_deck: bool = True


@dataclass(frozen=True)
class Roles:
    """Every card by its key, and the words that they share."""

    title: str
    day: str
    night: str
    cards: Mapping[str, RoleCard]

    @classmethod
    def load(cls, kit: Kit) -> Self:
        data, source = kit.document("roles"), token_file("roles", kit.folder)
        load_roles(kit.folder)  # It finds the faults in what the roles do.
        cards: dict[str, RoleCard] = {}
        for written, fields in data["roles"].items():
            key = written.lower()
            picture = picture_name(fields.get("picture", NO_PORTRAIT))
            if picture not in (known := [*POSTERS, NO_PORTRAIT, *kit.pictures]):
                raise InputError(
                    f"{source}: roles.{key}.picture: {fields['picture'][:40]!r} is neither one of "
                    f"our portraits nor a picture in {ART}/; {suggestion(picture, known)}"
                )
            shown: Json = {k: v for k, v in fields.items() if k == "copies" or k not in COLUMNS}
            shown["picture"] = picture
            cards[key] = RoleCard(key, **shown)
        return cls(data["title"], data["labels"]["day"], data["labels"]["night"], cards)

    @property
    def optional(self) -> list[str]:
        return [key for key in self.cards if key not in STANDARD_ROLES]

    @property
    def usual(self) -> list[str]:
        """The optional roles that are in the deck without being asked for."""
        return [key for key in self.optional if self.cards[key].in_deck]

"""The token files, fonts and pictures that everything is drawn from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path
from typing import Self

from tabletop.documents import Json
from tabletop.errors import InputError, suggestion
from tabletop.files import token_file
from tabletop.kit.pictures import are_heavy, load_pictures
from tabletop.kit.themes import load_theme
from tabletop.language import Language
from tabletop.render.colour import Colour
from tabletop.render.fonts import Fonts
from tabletop.render.look import Look
from tabletop.render.own_picture import OwnPicture
from tabletop.token_files import read_tokens

FIGURE_SHARE = 0.85  # The most of a hex's width that a piece may cover.
SCREEN_PX = 2000


@dataclass(frozen=True)
class Kind:
    """A kind of piece: Don, goon, pistol or sniper."""

    name: str
    initial: str
    size_mm: float
    thickness_mm: float


@dataclass(frozen=True)
class Livery:
    """How a family is known at the table."""

    name: str
    colour: Colour
    emblem: str


@dataclass(frozen=True, eq=False)
class Kit(Look):
    """Everything about the look of a game that is not its layout."""

    kinds: Mapping[str, Kind]
    liveries: Mapping[str, Livery]
    words: Mapping[str, str]
    hex_mm: float
    bleed_mm: float
    board_thickness_mm: float
    folder: Path | None
    pictures: Mapping[str, OwnPicture]  # The user's, by name. Draw them through `art.theirs`.
    most_px: float = inf  # Along the longer side of any of them.

    @classmethod
    def load(
        cls,
        theme: str = "noir",
        folder: Path | None = None,
        fonts: Sequence[Path] | None = None,
        language: str | None = None,
    ) -> Self:
        """Our token files, with the changes that `folder` holds."""
        spoken = Language.load(language, folder)
        pieces, families, words = (
            read_tokens(name, folder, spoken) for name in ("pieces", "families", "words")
        )
        look, chosen = load_theme(theme.lower(), folder)
        lettering = Fonts.load(fonts or (), spoken, chosen)
        return cls(
            theme=look,
            fonts=lettering,
            language=spoken,
            kinds={name: Kind(**kind) for name, kind in pieces["pieces"].items()},
            liveries={name.lower(): Livery(**look) for name, look in families["families"].items()},
            words=dict(words["words"]),
            hex_mm=pieces["hex_mm"],
            bleed_mm=pieces["bleed_mm"],
            board_thickness_mm=pieces["board_thickness_mm"],
            folder=folder,
            pictures=load_pictures(folder, lettering),
        )

    @property
    def is_heavy(self) -> bool:
        """Whether its pictures take much memory to draw."""
        return are_heavy(self.pictures.values())

    def document(self, name: str) -> Json:
        """Another token file, held to the schema of the same name."""
        return read_tokens(name, self.folder, self.language)

    def livery(self, family: str) -> Livery:
        if family in self.liveries:
            return self.liveries[family]
        source = token_file("families", self.folder)
        if family in read_tokens("families")["families"]:
            raise InputError(
                f'{source} leaves out the family {family!r}; write "{family}": {{}} there for ours'
            )
        raise InputError(
            f"{source} has no family {family!r}; {suggestion(family, self.liveries).rstrip('?')}, "
            "or add it to families.json in your own folder of token files"
        )

    def themed(self, theme: str) -> Self:
        """The same kit in another theme."""
        look, chosen = load_theme(theme, self.folder)
        return replace(
            self, theme=look, fonts=Fonts.load(self.fonts.users_files, self.language, chosen)
        )

    def on_screen(self) -> Self:
        """The kit for a web page, which needs fewer of a picture's pixels than print does."""
        return replace(self, most_px=SCREEN_PX)

    def with_hex(self, hex_mm: float) -> Self:
        """The kit for hexes of this size. Pieces shrink together only if they would not fit."""
        largest = max(kind.size_mm for kind in self.kinds.values())
        scale = min(1.0, FIGURE_SHARE * hex_mm / largest)
        kinds = {
            name: replace(kind, size_mm=round(kind.size_mm * scale, 2))
            for name, kind in self.kinds.items()
        }
        return replace(self, hex_mm=hex_mm, kinds=kinds)

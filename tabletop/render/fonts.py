"""Our styles of lettering, and the font files behind each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from tabletop.language import ENGLISH, Language
from tabletop.render.font import Font
from tabletop.render.typeface import Typeface

__all__ = ["Font", "Fonts"]


@dataclass(frozen=True)
class Fonts:
    """A chosen font leads its style, ours come next, and all of the user's stand behind."""

    title: Font
    heading: Font
    body: Font
    bold: Font
    italic: Font

    @classmethod
    def load(
        cls,
        extra: Sequence[Path] = (),
        language: Language = ENGLISH,
        chosen: Mapping[str, Path] | None = None,
    ) -> Self:
        """`chosen` puts a font file before ours for "title", "heading" or "body"."""
        first = {style: Typeface.load(path) for style, path in (chosen or {}).items()}
        theirs = [*(Typeface.load(path, is_extra=True) for path in extra), *first.values()]
        ours = _our_faces()
        shelf = tuple(dict.fromkeys([*ours, *theirs]))

        def font(lead: str, weight: int, *families: str, style: str = "normal") -> Font:
            own = [first[lead].family] if lead in first else []
            names = dict.fromkeys([*own, *families, _SANS, *(face.family for face in theirs)])
            cuts = dict.fromkeys([style, "normal"])  # Our italic has no Cyrillic or Greek.
            faces = tuple(_nearest(shelf, name, weight, cut) for cut in cuts for name in names)
            return Font(faces, weight, style, language, shelf)

        def weight(lead: str, usual: int, if_variable: int) -> int:
            return (first[lead].weight or if_variable) if lead in first else usual

        return cls(
            title=font("title", weight("title", 900, 800), _TITLE),
            heading=font("heading", weight("heading", 700, 700), _HEADING),
            body=font("body", weight("body", 400, 400)),
            bold=font("body", 700),
            italic=font("body", weight("body", 400, 400), style="italic"),
        )

    @property
    def users_files(self) -> list[Path]:
        """The fonts that were given as `extra`."""
        return [face.path for face in self.faces if face.is_extra]

    @property
    def faces(self) -> tuple[Typeface, ...]:
        return self.body.shelf


_TITLE, _HEADING, _SANS = "Abril Fatface", "Bebas Neue", "Source Sans Pro"


def _our_faces() -> list[Typeface]:
    import fontpkg
    from font_source_sans_pro import font_files_ttf

    cuts = ("", 400, "normal"), ("Bold", 700, "normal"), ("Black", 900, "normal")
    return [
        *(Typeface(Path(fontpkg.path(family)), family) for family in (_TITLE, _HEADING)),
        *(
            Typeface(Path(font_files_ttf[f"SourceSansPro{cut}"]), _SANS, weight, style)
            for cut, weight, style in (*cuts, ("It", 400, "italic"))
        ),
    ]


def _nearest(shelf: Sequence[Typeface], family: str, weight: int, style: str) -> Typeface:
    """The file of a family that Typst will pick."""

    def distance(face: Typeface) -> tuple[bool, int]:
        return (face.style == "normal") != (style == "normal"), abs(
            (face.weight or weight) - weight
        )

    return min((face for face in shelf if face.family == family), key=distance)

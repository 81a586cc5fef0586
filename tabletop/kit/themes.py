"""A theme's file: its colours, and the fonts that it chooses."""

from pathlib import Path

from tabletop.errors import InputError, suggestion
from tabletop.files import token_file
from tabletop.render.look import Theme
from tabletop.token_files import FONT_SUFFIXES, THEME, read_tokens, theme_names


def load_theme(name: str, folder: Path | None) -> tuple[Theme, dict[str, Path]]:
    """The theme, and a font file for each style in which it does not keep the usual one."""
    name = _known(name, theme_names(folder))
    data, usual = read_tokens(THEME + name, folder), read_tokens(f"{THEME}noir")["fonts"]
    source = token_file(THEME + name, folder)
    chosen = {
        style: _font_file(font.strip(), source, style)
        for style, font in data.get("fonts", {}).items()
        if font.strip().lower() != usual[style].lower()
    }
    scenery = data.get("scenery", True)
    return Theme(name, data["line_art"], scenery=scenery, **data["colours"]), chosen


def our_fonts() -> dict[str, Path]:
    """The fonts that a theme may choose by name."""
    import fontpkg
    from font_source_sans_pro import font_files_ttf

    return {
        **{family: Path(fontpkg.path(family)) for family in ("Abril Fatface", "Bebas Neue")},
        **{
            f"Source Sans Pro {weight}".strip(): Path(font_files_ttf[f"SourceSansPro{weight}"])
            for weight in ("", "Light", "Semibold", "Bold", "Black")
        },
    }


def _known(written: str, known: list[str]) -> str:
    """The theme of this name or this file's name, in any letter case."""
    bare = written.lower().removeprefix(THEME).removesuffix(".json")
    for wanted in (written, written.lower(), bare):
        if found := [name for name in known if wanted in (name, name.lower())]:
            return found[-1]
    raise InputError(f"unknown theme {written!r}; {suggestion(written, known)}")


def _font_file(name: str, source: Path, style: str) -> Path:
    folder = source.parent
    theirs = (path for path in folder.glob("*") if path.suffix.lower() in FONT_SUFFIXES)
    known = {key.lower(): path for key, path in our_fonts().items()}
    known |= {path.name.lower(): path for path in sorted(theirs)}
    if name.lower() in known:
        return known[name.lower()]
    if (path := folder / name.replace("\\", "/")).is_file():
        return path
    raise InputError(
        f"{source}: fonts.{style}: {name!r} is neither a file in {folder} nor one of our fonts; "
        f"{suggestion(name, known)}"
    )

"""The language, roles and kit of a command for players: its flags, or else its token folder's."""

from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.cli.console import warn
from tabletop.language import Language, language_codes
from tabletop.phrases import listed
from tabletop.token_files import OPTIONS

if TYPE_CHECKING:
    from tabletop.documents import Json
    from tabletop.kit import Kit


def language_for(code: str | None, tokens: Path | None) -> Language:
    language = Language.load(code or _remembered(tokens).get("language"), tokens)
    if not (language.is_english or language.files):
        known = listed(language_codes(tokens), "or")
        warn(f"there are no words in {language.code}, so they stay English; use {known}")
    return language


def fonts_for(fonts: list[Path] | None, tokens: Path | None) -> list[Path]:
    found = fonts or _remembered(tokens).get("font", [])
    return found if isinstance(found, list) else [found]


def roles_for(tokens: Path | None) -> list[str]:
    """The optional roles that the folder's deck is asked to hold."""
    from tabletop.party.cast import deck_roles

    return deck_roles(tokens, _remembered(tokens))


def kit_for(
    theme: str | None, tokens: Path | None, fonts: list[Path] | None, code: str | None
) -> "Kit":
    from tabletop.kit import Kit

    theme = theme or _remembered(tokens).get("theme", "noir")
    return Kit.load(theme, tokens, fonts_for(fonts, tokens), language_for(code, tokens).code)


def _remembered(tokens: Path | None) -> "Json":
    if not (tokens and (tokens / OPTIONS).exists()):
        return {}  # Without loading all that draws, which a referee has no need of.
    from tabletop.kit.options import remembered

    return remembered(tokens)

"""Private: the players' language. Ours are in `tokens/languages`, and a user's `CODE.po` wins."""

import io
import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import TYPE_CHECKING, Self

from tabletop.errors import InputError
from tabletop.files import bundled
from tabletop.phrases import Listing, Name, Phrase, filled, listed
from tabletop.token_files import read_tokens

if TYPE_CHECKING:
    from babel import Locale

_CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}", re.IGNORECASE)


@dataclass(frozen=True)
class Language:
    """Call it with a phrase for that phrase's translation. Other text comes back as it is."""

    code: str = "en"
    folder: Path | None = None

    @classmethod
    def load(cls, code: str | None = None, folder: Path | None = None) -> Self:
        """The language of a code such as "de" or "pt_BR", once its files are known to be sound."""
        if not _CODE.fullmatch(code := (code or "en").strip().replace("_", "-")):
            raise InputError(f"`language`: {code[:40]!r} is no language's code; give one like de")
        first, *rest = code.lower().split("-")
        parts = [part.title() if len(part) == 4 else part.upper() for part in rest]
        language = cls("-".join([first, *parts]), folder)
        language._translations  # noqa: B018 - Reading them finds their faults.
        return language

    def __call__(self, text: str) -> str:
        if isinstance(text, Listing):
            return self._listed(text)
        if isinstance(text, Name):
            return self._named(text)
        if not isinstance(text, Phrase):
            return text
        values = {key: self(v) if isinstance(v, str) else v for key, v in text.values.items()}
        return filled(self.wording(text), values)

    def __getstate__(self) -> dict[str, object]:
        """A worker gets the translations compiled, since reading them again would be slow."""
        return {name: getattr(self, name) for name in (*self.__dataclass_fields__, "_compiled")}

    def wording(self, phrase: Phrase) -> str:
        """A phrase's translation, with its placeholders unfilled."""
        if phrase.plural:
            n = int(str(phrase.values["n"]))
            return self._translations.ngettext(phrase.template, phrase.plural, n)
        return self.lookup(phrase.template, phrase.context)

    def lookup(self, english: str, context: str | None = None) -> str:
        """A template's translation, with its placeholders unfilled."""
        if context:
            return self._translations.pgettext(context, english)
        return self._translations.gettext(english) if english else ""

    @property
    def is_english(self) -> bool:
        return self.code.partition("-")[0] == "en"

    @property
    def name(self) -> str:
        """In its own words."""
        return (self._locale and self._locale.display_name) or self.code

    @property
    def direction(self) -> str:
        """As HTML writes it."""
        return self._locale.text_direction if not self.is_english and self._locale else "ltr"

    @property
    def files(self) -> list[Path]:
        """Its PO files, the one that wins last. "de-AT" is laid over "de"."""
        codes = dict.fromkeys([self.code.partition("-")[0], self.code])
        ours = [path for code in codes for path in sorted((_ours() / code).glob("*.po"))]
        theirs = sorted(self.folder.glob("*.po")) if self.folder else []
        return ours + [p for code in codes for p in theirs if _code_of(p).lower() == code.lower()]

    @cached_property
    def _compiled(self) -> tuple[bytes, ...]:
        if not (files := self.files):
            return ()
        from tabletop.language.catalogue import compile_catalogue

        return tuple(map(compile_catalogue, files))

    @cached_property
    def _translations(self) -> NullTranslations:
        return _chained(self._compiled)

    @cached_property
    def _locale(self) -> "Locale | None":
        from babel import Locale, UnknownLocaleError

        try:
            return Locale.parse(self.code, sep="-")
        except (UnknownLocaleError, ValueError):
            return None

    @cached_property
    def _names(self) -> dict[tuple[str, str], str]:
        return {
            (file, key.lower()): entry["name"]
            for file in ("families", "pieces")
            for key, entry in read_tokens(file, self.folder, self)[file].items()
        }

    def _named(self, name: Name) -> str:
        """Our own names bend to the sentence. One that a user chose stays as written."""
        given = self._names.get((name.file, name.key))
        bends = self.is_english or isinstance(name.ours, Phrase)
        if given is None or (bends and given == self.lookup(name.key.title(), name.file)):
            return self(name.ours)
        return given

    def _listed(self, listing: Listing) -> str:
        words = [self(word) if isinstance(word, str) else str(word) for word in listing.words]
        if self.is_english or not self._locale:
            return str(listed(words, listing.conjunction))
        from babel.lists import format_list

        return format_list(words, "or" if listing.conjunction == "or" else "standard", self._locale)


ENGLISH = Language()


def language_codes(folder: Path | None = None) -> list[str]:
    """Those that have words, English first."""
    theirs = map(_code_of, folder.glob("*.po")) if folder else ()
    found = {*(path.name for path in _ours().iterdir() if path.is_dir()), *theirs}
    return ["en", *sorted(filter(_CODE.fullmatch, found - {"en"}))]


@lru_cache(maxsize=8)
def _chained(compiled: tuple[bytes, ...]) -> NullTranslations:
    """A later file wins. Whatever none has stays English."""
    chain = NullTranslations()
    for data in reversed(compiled):
        chain.add_fallback(GNUTranslations(io.BytesIO(data)))
    return chain


def _ours() -> Path:
    return bundled("tokens") / "languages"


def _code_of(path: Path) -> str:
    return path.stem.replace("_", "-")

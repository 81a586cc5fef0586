"""Reading PO files, the format that translators' tools edit."""

import io
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from gettext import GNUTranslations
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, PoFileParser

from tabletop.errors import InputError
from tabletop.files import read_text
from tabletop.phrases import PLACEHOLDER, listed

MAX_BYTES = 5_000_000
COUNTS = range(200)  # Enough to meet every plural form's rule.

# Babel would take the first and last letter of anything else for its quotation marks.
_LINE = re.compile(r'(#.*|(msg\w+(\[\d+\])?\s+)?".*")?')


class _Catalogue(Catalog):
    """Babel keeps the first of two entries for a phrase. This notes the second, if it differs."""

    def __init__(self) -> None:
        super().__init__()
        self.repeats: list[str] = []

    def __setitem__(self, key: str | tuple[str, ...] | list[str], message: Message) -> None:
        first = self.get(key, message.context)
        if first and (first.string, first.fuzzy) != (message.string, message.fuzzy):
            self.repeats.append(
                f"line {message.lineno}: msgid {forms(key)[0][:40]!r} is also on line "
                f"{first.lineno}; keep only one"
            )
        super().__setitem__(key, message)


def compile_catalogue(path: Path) -> bytes:
    """A PO file as the MO file that `gettext` reads."""
    return _compiled(path, read_text(path, MAX_BYTES))


def parse_catalogue(path: Path, text: str) -> Catalog:
    lines = [line.strip() for line in io.StringIO(text, newline=None)]
    for number, line in enumerate(lines, 1):
        if not _LINE.fullmatch(line):
            raise InputError(
                f'{path}, line {number}: write it as in msgstr "words", '
                "with a straight quotation mark at each end"
            )
    if not any(lines):
        raise InputError(f"{path}: empty; save it again, or take it out")
    catalogue = _Catalogue()
    try:
        PoFileParser(catalogue, abort_invalid=True).parse(lines)
    except (PoFileError, ValueError, LookupError) as error:
        raise InputError(
            f"{path}: not a PO file ({error}); mend it in a translator's tool"
        ) from None
    if catalogue.repeats:
        raise InputError("\n".join(f"{path}, {repeat}" for repeat in catalogue.repeats))
    return catalogue


def forms(text: str | Sequence[str] | None) -> list[str]:
    """A message's one wording, or its singular and plurals."""
    return [text] if isinstance(text, str) else list(text or ())


def is_translated(message: Message) -> bool:
    return not message.fuzzy and all(forms(message.string) or [""])


@lru_cache(maxsize=64)
def _compiled(path: Path, text: str) -> bytes:
    catalogue = parse_catalogue(path, text)
    if faults := [f"{path}, line {m.lineno}: {f}" for m in catalogue if m.id for f in _faults(m)]:
        raise InputError("\n".join(faults))
    for message in [each for each in catalogue if each.id and not is_translated(each)]:
        catalogue.delete(message.id, message.context)  # Or it would hide the file beneath.
    catalogue.charset = "utf-8"
    write_mo(compiled := io.BytesIO(), catalogue)
    try:
        form_of = GNUTranslations(io.BytesIO(compiled.getvalue())).plural  # type: ignore[attr-defined]
        if max(map(form_of, COUNTS)) >= catalogue.num_plurals:
            raise ValueError("it picks more forms than nplurals")
    except (ValueError, ZeroDivisionError) as error:
        raise InputError(f"{path}: its Plural-Forms line will not do ({error}); mend it") from None
    return compiled.getvalue()


def _faults(message: Message) -> Iterator[str]:
    known = set(PLACEHOLDER.findall(" ".join(forms(message.id))))
    known |= {"n"} if message.pluralizable else set()
    for name in sorted(set(PLACEHOLDER.findall(" ".join(forms(message.string)))) - known):
        remedy = (
            f"use {listed((f'{{{k}}}' for k in sorted(known)), 'or')}" if known else "take it out"
        )
        yield f"the English has no {{{name}}}; {remedy}"

"""Where a text was written, so that a misfit can be told by its file and key.

By the time a text is set it has been translated, filled in and put in capitals. So it is looked up.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from tabletop.documents import parse_json
from tabletop.errors import InputError
from tabletop.files import bundled, read_text
from tabletop.language import Language
from tabletop.phrases import PLACEHOLDER, listed
from tabletop.render.misfits import Misfit, collecting

MOST_PLACES = 3  # That are named for one text.


class Origin(NamedTuple):
    file: Path
    key: str
    text: str


@contextmanager
def all_at_once(language: Language, sources: Sequence[Path] = ()) -> Iterator[None]:
    """At the end of the block, one error with a line for each text that could not be set."""
    with collecting() as misfits:
        yield
    if misfits:
        raise InputError("\n".join(_located(misfits, language, sources)))


def _located(misfits: Iterable[Misfit], language: Language, sources: Sequence[Path]) -> list[str]:
    theirs = [*sources, *(sorted(language.folder.glob("*.json")) if language.folder else ())]
    po_files = language.files[::-1]
    by_rank = [
        [origin for path in theirs for origin in _in_json(path)],
        *(list(_in_catalogue(path)) for path in po_files),
        [each for path in sorted(bundled("tokens").glob("*.json")) for each in _in_json(path)],
    ]
    lines: dict[str, str] = {}
    for text, problem in sorted(set(misfits)):
        where = _named(_origins(text, by_rank)) if text else ""
        lines.setdefault(where or _plain(text) or problem, where + problem)
    return sorted(lines.values())


def _origins(text: str, by_rank: Sequence[Sequence[Origin]]) -> list[Origin]:
    """The texts that are this one, or else those that make up most of it."""
    wanted = _plain(text)
    for origins in by_rank:
        if same := [origin for origin in origins if _plain(origin.text) == wanted]:
            return same
    shares = {origin: _share(origin.text, wanted) for origins in by_rank for origin in origins}
    best = max(shares, key=shares.__getitem__)
    return [best] if shares[best] > 0.3 else []


def _share(written: str, wanted: str) -> float:
    """How much of the wanted text is this one, leaving out what its placeholders stand for."""
    parts = [_plain(part) for part in PLACEHOLDER.split(written)[::2]]
    rest = wanted
    for part in filter(None, parts):
        _, found, rest = rest.partition(part)
        if not found:
            return 0
    return sum(map(len, parts)) / max(len(wanted), 1)


def _plain(text: str) -> str:
    """Without what capitals change in any language, and without spaces."""
    letters = unicodedata.normalize("NFD", text.upper())
    return re.sub(r"[\s\u0300-\u036f]", "", letters)


def _named(origins: Sequence[Origin]) -> str:
    files: dict[Path, list[str]] = {}
    for origin in origins[:MOST_PLACES]:
        files.setdefault(origin.file, []).append(origin.key)
    places = "; ".join(f"{file}: {listed(keys)}" for file, keys in files.items())
    return f"{places}: " if places else ""


def _in_json(path: Path) -> Iterator[Origin]:
    def texts(value: Any, place: tuple[str, ...]) -> Iterator[Origin]:
        if isinstance(value, str):
            yield Origin(path, ".".join(place), value)
        elif isinstance(value, dict | list):
            for key, item in value.items() if isinstance(value, dict) else enumerate(value):
                yield from texts(item, (*place, str(key)))

    try:
        return texts(parse_json(read_text(path), str(path)), ())
    except InputError:  # A stray file, which has its own warning.
        return iter(())


def _in_catalogue(path: Path) -> Iterator[Origin]:
    from tabletop.language.catalogue import MAX_BYTES, forms, is_translated, parse_catalogue

    for message in parse_catalogue(path, read_text(path, MAX_BYTES)):
        if message.id and is_translated(message):
            key = f"line {message.lineno}, msgid {forms(message.id)[0][:40]!r}"
            yield from (Origin(path, key, text) for text in forms(message.string))

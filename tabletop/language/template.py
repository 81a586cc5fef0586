"""Every phrase that a player can see, found in the code and in the token files.

`python -m tabletop.language.template` brings our own PO files up to date with it.
"""

import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import redirect_stderr
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from tabletop.files import bundled, read_text, write_whole
from tabletop.language import Language, language_codes
from tabletop.language.catalogue import is_translated, parse_catalogue
from tabletop.token_files import our_words

PACKAGE = Path(__file__).parent.parent
# Our translations are split by the part of the package that says them. The rest are "build".
DOMAINS = {
    "build": ("plays/tabletopia",),
    "art": ("art",),
    "modules": (
        "plays",
        "targets/online",
        "targets/virtualtabletop",
        "targets/vassal",
        "targets/tts",
    ),
    "boxes": ("targets/boxes",),
    "pictured": ("games/pictured",),
    "wars": ("wars", "cli/wars", "reports"),
    "party": ("party", "cli/mafia"),
    "leader": ("web/leader",),
    "studio": ("web/studio",),
    "pages": ("web",),
}
HEADER = "# Tabletop's words for players. Model-translated, and not reviewed by a native speaker."

_READERS = {".py": "python", ".js": "javascript", ".html": "jinja2.ext:babel_extract"}
_OPTIONS: Any = {"silent": "false", "parse_template_string": True}
_CALLS: Any = {"say": (1,), "say_n": (1, 2), "say_as": ((1, "c"), 2)}


def phrases() -> Iterator[tuple[str, Message]]:
    """Each with its domain. A comment that starts "Translators:" goes with the phrase below it."""
    for file, where, english in our_words():
        yield "tokens", Message(english, context=file, auto_comments=[where])
    for path in sorted(PACKAGE.rglob("*")):
        if path.suffix in _READERS and b"say" in path.read_bytes():
            place = path.relative_to(PACKAGE).as_posix()
            domain = next((d for d, parts in DOMAINS.items() if place.startswith(parts)), "build")
            yield from ((domain, message) for message in phrases_in(path))


def phrases_in(path: Path) -> Iterator[Message]:
    with redirect_stderr(io.StringIO()):  # Babel warns of an f-string even where it is a value.
        found = extract_from_file(
            _READERS[path.suffix], path, _CALLS, ["Translators:"], _OPTIONS, True
        )
    for _, text, notes, context in found:
        yield Message(text, context=context, auto_comments=notes)


def po_file(language: Language, messages: Iterable[Message]) -> bytes:
    """These messages, with whatever translations the language already has."""
    known = {
        (message.context, message.id): message.string
        for path in language.files
        for message in parse_catalogue(path, read_text(path))
        if is_translated(message)
    }
    catalogue = Catalog(language.code.replace("-", "_"), header_comment=HEADER, fuzzy=False)
    for message in messages:
        string = known.get((message.context, message.id), "")
        catalogue.add(
            message.id, string, auto_comments=message.auto_comments, context=message.context
        )
    write_po(body := io.BytesIO(), catalogue, width=0, omit_header=True)
    head = (
        f'{HEADER}\nmsgid ""\nmsgstr ""\n"Language: {catalogue.locale_identifier}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n'
        f'"Plural-Forms: {catalogue.plural_forms}\\n"\n\n'
    )
    return head.encode() + body.getvalue().rstrip() + b"\n"


def update(domains: Iterable[str]) -> None:
    found, wanted = list(phrases()), set(domains)
    for code in language_codes()[1:]:
        # All are made before any is written, so a phrase that moves keeps its translation.
        files = {
            domain: po_file(Language(code), (m for d, m in found if d == domain))
            for domain in {domain for domain, _ in found}
            if domain in wanted or not wanted
        }
        for domain, data in files.items():
            write_whole(bundled("tokens") / "languages" / code / f"{domain}.po", data)


if __name__ == "__main__":
    update(sys.argv[1:])

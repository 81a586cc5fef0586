"""A language without Latin letters, in which any English that is left stands out."""

import re

from babel.messages import Catalog
from babel.messages.pofile import write_po

from tabletop.files import bundled
from tabletop.language.catalogue import forms, parse_catalogue

PSEUDO = "ka"  # A real code, so that lists get an "and" in the same letters.
NAMES = ["Аня", "Боря", "Вера", "Гоша", "Даша", "Егор", "Женя"]  # noqa: RUF001


def disguised(english):
    """Each letter becomes a Georgian one, but for those of a placeholder."""

    def swap(found):
        return found[0] if found[0][1:] else chr(0x10D0 + ord(found[0].lower()) - ord("a"))

    return re.sub(r"\{\w+\}|[A-Za-z]", swap, english)


def write_pseudo_language(folder):
    """It has the phrases that our German has, so one that is missing there is found too."""
    catalogue = Catalog(fuzzy=False)
    for domain in ("party", "leader", "pages", "tokens"):
        for path in bundled("tokens").glob(f"languages/de/{domain}.po"):
            for message in filter(lambda m: m.id, parse_catalogue(path, path.read_text("utf-8"))):
                words = tuple(map(disguised, forms(message.id)))
                catalogue.add(message.id, words if words[1:] else words[0], context=message.context)
    folder.mkdir(exist_ok=True)
    with (folder / f"{PSEUDO}.po").open("wb") as file:
        write_po(file, catalogue)
    return folder


def english_in(text):
    return set(re.findall("[A-Za-z]+", text))

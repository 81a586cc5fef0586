"""The kit's warnings and errors, each sent to the fields that it is about."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from tabletop.documents import Json
from tabletop.errors import InputError
from tabletop.files import bundled
from tabletop.kit.pictures import picture_name
from tabletop.token_files import THEME
from tabletop.web.edition.fields import TITLE, Field
from tabletop.web.edition.reading import Reading

_PLACE = re.compile(r"([\w-]+)\.json: ([\w., -]+)[:;] ")
_PICTURE = re.compile(r"art[/\\]([^/\\:]+): ", re.IGNORECASE)
_COLOUR = re.compile(r"(\w+) \(#[0-9A-Fa-f]{6}\)")


def notes(reading: Reading, fields: Mapping[str, Field], folder: Path) -> Iterator[Json]:
    """Those that need no drawing. One that is about no field is about the whole folder."""
    for fault in reading.faults:
        yield _note("fault", shortened(fault, folder), [])
    for warning in reading.warnings:
        text = shortened(warning.message, folder)
        about = [each for each in _about(warning.code, text, reading) if each in fields]
        yield _note("warning", _at_its_field(text) if about else text, about)
    for field in fields.values():
        if field.kind == "text" and field.own and not field.on:
            try:
                reading.kit.fonts.body.check(field.own.replace("\n", " "))
            except InputError as error:
                yield _note("error", _for_the_page(str(error)), [field.id])


def misfits(fault: str, fields: Mapping[str, Field], folder: Path) -> Iterator[Json]:
    """From a drawing's fault, which has a line for each."""
    title = fields[TITLE].own or ""
    for line in shortened(fault, folder).splitlines():
        named = (
            f"{file}:{key}" for file, keys in _PLACE.findall(line) for key in re.split("[, ]", keys)
        )
        about = [each for each in named if each in fields]
        problem = _PLACE.sub("", line) if about else line
        quoted = re.findall(r"['\"](.+?)(?:\.\.\.)?['\"]", problem)
        if not about and any(words.upper() in title.upper() for words in quoted):
            about = [TITLE]
        yield _note("error", _for_the_page(problem), about)


def refusal(error: InputError, folder: Path) -> str:
    """Why a value was refused, without its place: it is shown at its field."""
    text = shortened(str(error), folder)
    text = re.sub(r"^[\w-]+\.json: [\w.-]+: ", "", text)
    return re.sub(r"^[\w-]+\.json: .* will not do in \S+; ", "That will not do: ", text)


def shortened(text: str, folder: Path) -> str:
    for place in (folder, bundled("tokens")):
        text = text.replace(f"{place}{os.sep}", "")
    return text


def _about(code: str, text: str, reading: Reading) -> Iterator[str]:
    if code == "untranslated":
        yield "options:language"
    elif picture := _PICTURE.match(text):
        yield f"art:{picture_name(picture[1])}"
    for name in _COLOUR.findall(text):
        yield f"{THEME}{reading.kit.theme.name}:colours.{name}"
        yield f"families:families.{name}.colour"


def _at_its_field(warning: str) -> str:
    text = re.sub(r"^\S+\.json: ", "", _PICTURE.sub("It ", warning, count=1))
    return text[:1].upper() + text[1:]


def _for_the_page(problem: str) -> str:
    return re.sub(r"add a font that does.*", "choose a font file that does, under Style", problem)


def _note(level: str, text: str, about: list[str]) -> Json:
    return {"level": level, "text": text, "fields": about}

"""All that the page lets one change, each with its name, its section and what it shows on."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from tabletop.art.party.roles import RoleCard
from tabletop.documents import schema_of
from tabletop.kit.themes import our_fonts
from tabletop.language import Language, language_codes
from tabletop.party.role_sheet.columns import KEY, NAME
from tabletop.party.role_words import CARD_WORDS
from tabletop.render.paths import by
from tabletop.token_files import FONT_SUFFIXES, THEME, theme_names
from tabletop.web.edition import captions
from tabletop.web.edition.folder import WORDED, Keys, Word, leaves, our_document, value_at
from tabletop.web.edition.reading import USUAL, Reading

Kind = Literal["text", "colour", "choice", "font", "switch", "picture"]

TITLE = "board:name"


@dataclass(frozen=True)
class Field:
    """`own` is None while ours stands. `on` names the previews that show it, the best first."""

    file: str
    keys: Keys
    kind: Kind
    tab: str
    section: str
    label: str
    own: Any
    ours: Any
    on: tuple[str, ...] = ()
    hint: str = ""
    choices: Mapping[str, str] = field(default_factory=dict)
    is_locked: bool = False  # The spreadsheet of roles has it, and we never write to that.

    @property
    def id(self) -> str:
        return f"{self.file}:{'.'.join(map(str, self.keys))}"


def fields(reading: Reading, title: str, ours: str, art: Mapping[str, str]) -> dict[str, Field]:
    """By id, in the page's order. `art` has the pictures, and `ours` is our own board's title."""
    own = None if title == ours else title
    found = [
        Field(
            "board",
            ("name",),
            "text",
            "style",
            "Titles",
            "Board game (this layout’s title)",
            own,
            ours,
            ("board",),
        ),
        *_options(reading),
        *_pictures(reading, art),
        *_theme(reading),
        *(each for name in WORDED for each in _worded(reading, name)),
    ]
    known = {each.id: each for each in found}
    return known | {each.id: each for each in _from_the_sheet(reading, known)}


def _options(reading: Reading) -> Iterator[Field]:
    kit = reading.kit
    codes = dict.fromkeys([*language_codes(kit.folder), kit.language.code])
    for name, now, choices in (
        ("language", kit.language.code, {code: Language(code).name for code in codes}),
        ("theme", kit.theme.name, {name: captions.plain(name) for name in theme_names(kit.folder)}),
    ):
        own, section = None if now == USUAL[name] else now, "Edition"
        label = captions.plain(name)
        yield Field(
            "options", (name,), "choice", "style", section, label, own, USUAL[name], choices=choices
        )


def _theme(reading: Reading) -> Iterator[Field]:
    name, folder = THEME + reading.kit.theme.name, reading.kit.folder
    theirs = reading.documents[name]
    ours = our_document(name, theirs)

    def made(keys: Keys, kind: Kind, tab: str, section: str, label: str, **more: Any) -> Field:
        value, usual = value_at(theirs, keys), value_at(ours, keys)
        own = None if value == usual else value
        return Field(name, keys, kind, tab, section, label, own, usual, **more)

    yield made(("scenery",), "switch", "style", "Edition", "The city at night", on=("board", "mat"))
    files = (
        sorted(p.name for p in folder.glob("[!.]*") if p.suffix.lower() in FONT_SUFFIXES)
        if folder
        else []
    )
    for style, chosen in theirs.get("fonts", {}).items():
        choices = {font: _font_name(font) for font in (*our_fonts(), *files, chosen)}
        yield made(
            ("fonts", style), "font", "style", "Fonts", captions.plain(style), choices=choices
        )
    for colour in theirs["colours"]:
        label, hint = captions.COLOURS.get(colour, (captions.plain(colour), ""))
        yield made(("colours", colour), "colour", "colours", "Theme", label, hint=hint)


def _worded(reading: Reading, name: str) -> Iterator[Field]:
    theirs, language = reading.documents[name], reading.kit.language
    ours = our_document(name, theirs)
    for keys, value in leaves(theirs):
        usual = value_at(ours, keys)
        own, on = None if value == usual else value, captions.shown_on(name, keys, reading.kit)
        if isinstance(value, Word):
            is_title = (name, keys) == ("roles", ("title",))
            place = ("Titles", "Party game") if is_title else captions.of_word(name, keys)
            usual = language.lookup(usual, name) if isinstance(usual, str) else None
            yield Field(
                name, keys, "text", "style" if is_title else "words", *place, own, usual, on
            )
        elif keys[-1] == "colour":
            section, label = captions.plain(name), captions.plain(keys[1])
            yield Field(name, keys, "colour", "colours", section, label, own, usual, on)
        elif keys[-1] == "emblem":
            family = schema_of(name)["properties"][name]["additionalProperties"]
            choices = {
                each: captions.plain(each) for each in family["properties"]["emblem"]["enum"]
            }
            place = "Emblems", captions.plain(keys[1])
            yield Field(name, keys, "choice", "style", *place, own, usual, on, choices=choices)


def _from_the_sheet(reading: Reading, known: Mapping[str, Field]) -> Iterator[Field]:
    """The fields of each card that has a row. A cell wins over whatever the page could save."""
    for card in reading.roles.cards.values():
        for column in ("colour", NAME, *CARD_WORDS) if card.cells else ():
            made = _of_a_row(card, column)
            is_set = column in card.cells and (column != NAME or KEY in card.cells)
            if (ours := known.get(made.id)) and not is_set:
                yield replace(ours, section=made.section, label=made.label)
            else:
                yield made


def _of_a_row(card: RoleCard, column: str) -> Field:
    where = card.cells.get(column) or next(iter(card.cells.values())).rpartition(", column")[0]
    place: tuple[Kind, str, str, str] = (
        ("colour", "colours", "Roles", card.name)
        if column == "colour"
        else ("text", "words", f"Card: {card.name}", captions.plain(column))
    )
    keys, hint = ("roles", card.key, column), f"Change it in {Path(where).name}"
    own, on = getattr(card, column), (f"role-{card.key}",)
    return Field("roles", keys, *place, own, None, on, hint, is_locked=True)


def _pictures(reading: Reading, art: Mapping[str, str]) -> Iterator[Field]:
    for name, slot in reading.slots.items():
        section, label, on = captions.of_picture(name, slot, reading)
        hint = f"{by(slot.px)} px"
        yield Field(
            "art", (name,), "picture", "pictures", section, label, art.get(name), None, on, hint
        )


def _font_name(name: str) -> str:
    """Without the mark that makes an uploaded file's name its own."""
    return re.sub(r"-[0-9a-f]{12}(?=\.\w+$)", "", name)

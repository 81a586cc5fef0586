"""A VASSAL piece is an image wrapped in traits, each of which adds one behaviour.

Traits talk by keys: a shortcut that a player can press, or a signal that only traits send.
Text in braces is an expression. The order of each trait's fields is VASSAL's.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from tabletop.language import Language
from tabletop.phrases import Phrase
from tabletop.targets.vassal.sequences import Field, pack, unpack, word
from tabletop.targets.vassal.text import chat_line, guarded, unguarded

Key = str
CTRL = 130
NAMED_KEY = 57344
MAP = "Table"
OUT_OF_SIGHT = -2000  # A place that no window scrolls to.
_LAYER_IMAGES = 16  # The field that lists them.


class Trait(NamedTuple):
    type: str
    state: str = ""

    @property
    def fields(self) -> list[str]:
        return unpack(";", self.type)


@dataclass(frozen=True)
class Piece:
    """An image and its traits, innermost first."""

    name: str
    image: str
    traits: Sequence[Trait] = ()

    @property
    def images(self) -> set[str]:
        layers = (trait.fields for trait in self.traits if trait.type.startswith("emb2;"))
        levels = (image for fields in layers for image in unpack(",", fields[_LAYER_IMAGES]))
        backs = (trait.fields[2] for trait in self.traits if trait.type.startswith("obs;"))
        return {self.image, *levels, *backs} - {""}

    def encoded(self) -> str:
        kind = pack(";", ["piece", "", "", self.image, guarded(self.name)])
        state = "null;0;0;;0"
        for trait in self.traits:
            kind, state = pack("\t", [trait.type, kind]), pack("\t", [trait.state, state])
        return "+/" + pack("/", ["null", kind, state])

    @classmethod
    def decoded(cls, text: str) -> Self:
        _, _, kind, state = unpack("/", text)
        traits: list[Trait] = []
        while "\t" in kind:
            (outer_kind, kind), (outer_state, state) = unpack("\t", kind), unpack("\t", state)
            traits.insert(0, Trait(outer_kind, outer_state))
        _, _, _, image, name = unpack(";", kind)
        return cls(unguarded(name), image, traits)


def ctrl(letter: str) -> Key:
    return f"{ord(letter)},{CTRL}"


def signal(name: str) -> Key:
    return f"{NAMED_KEY},0,{name}"


MOVED = signal("moved")  # The map sends it to each piece that is dropped.

FIXED = Trait("immob;n;V;R")  # Never selected or moved, so its menu never opens.
STILL = Trait("immob;Z;V;L")  # Has a menu and can lie in a pile, but is never dragged.
LOOSE = Trait("immob;Z;N;R")  # Dragged, but never caught by a selection box.


def prototype(name: str) -> Trait:
    """All the traits of a prototype."""
    return _trait("prototype", name)


def marker(name: str, value: Field) -> Trait:
    """A property that never changes."""
    return _trait("mark", name, state=pack(",", [guarded(word(value))]))


def variable(name: str, value: Field, changes: Mapping[Key, Field]) -> Trait:
    """A property of the piece, and the value that each key gives it."""
    return _trait("PROP", name, "false,0,100,false", _changes(changes), state=word(value))


def set_global(name: str, changes: Mapping[Key, Field]) -> Trait:
    """The value that each key gives to a property of the whole game."""
    return _trait("setprop", name, "false,0,100,false", _changes(changes), "", "Module")


def layer(
    follows: str,
    images: Sequence[str],
    names: Sequence[str] = (),
    offset: tuple[int, int] = (0, 0),
    scale: float = 1,
) -> Trait:
    """Draws one of `images` on top: the one that a property or expression counts to from 0.

    Each of `names` is `text.renamed`, `text.suffixed`, or empty to leave the piece's name alone.
    """
    no_commands: list[Field] = ["", 2, "", "", 2, "", "", 2, "", "", "", 1, False]
    levels = [pack(",", images), pack(",", names or [""] * len(images))]
    following: list[Field] = [False, "", "", "", True, follows, 0, 1, True, "", "", "", "", scale]
    return _trait("emb2", *no_commands, *offset, *levels, *following, state="1")


def mask(key: Key, back: str, sign: str, menu: str, name: str) -> Trait:
    """A card's back. Whoever drew it sees the face under `sign`, until `key` shows it to all."""
    return _trait(
        "obs", key, back, guarded(menu), f"G{sign}", guarded(name), "player:", state="null;"
    )


def label(text: str, size: int, colour: str, offset: tuple[int, int] = (0, 0)) -> Trait:
    """A format or an expression in bold, this far from the piece's centre."""
    place: list[Field] = ["c", offset[1], "c", offset[0], "c", "c"]
    return _trait("label", "", "", size, "", colour, *place, "$pieceName$", "Dialog", 1, state=text)


def caption(texts: Mapping[int, str], number: Field, size: int, colour: str) -> list[Trait]:
    """A label that shows one of the texts: the one whose number an expression gives."""
    markers = [marker(f"Words{n}", text) for n, text in texts.items()]
    return [*markers, label(f'{{GetProperty("Words"+{number})}}', size, colour)]


def command(menu: str, key: Key, sends: Iterable[Key], when: str = "") -> Trait:
    """On `key`, or when picked from the menu, sends other keys to the piece in turn."""
    return _trait("macro", "", guarded(menu), key, when, "", pack(",", sends))


def forbid(keys: Iterable[Key], when: str) -> Trait:
    """Takes commands off the menu. It must lie outside the traits that offer them."""
    return _trait("hideCmd", "", "Hide", when, pack(",", keys))


def on_click(key: Key, *, menu: bool = False) -> Trait:
    """Makes the piece a button, which sends it a key or opens its menu."""
    return _trait("button", key, 0, 0, 0, 0, "", menu, True, 1, 0)


def tell(key: Key, sends: Key, whom: str, from_deck: int = -1) -> Trait:
    """On `key`, sends a key to other pieces. In `whom`, `$name$` is the sender's property."""
    no_range: list[Field] = [False, 1, False, True, "", ""]
    return _trait("globalkey", "", key, sends, whom, *no_range, from_deck)


def send_to(key: Key, x: Field, y: Field) -> Trait:
    """On `key`, moves the piece to this pixel of the map, whose margin counts."""
    return _trait("sendto", "", key, MAP, "", x, y, "", "", 0, 0, 0, 0, "", "L", state=";;")


def return_to(key: Key, pile: str) -> Trait:
    return _trait("return", "", key, "", "", "", 2, False, pile)


def report(key: Key, phrase: Phrase, language: Language) -> Trait:
    """On `key`, writes a line in everybody's chat."""
    return _trait("report", pack(",", [key]), chat_line(phrase, language), state="-1")


def _trait(*fields: Field, state: str = "") -> Trait:
    return Trait(pack(";", fields), state)


def _changes(changes: Mapping[Key, Field]) -> str:
    setters = (pack(":", ["", key, pack(",", ["P", value])]) for key, value in changes.items())
    return pack(",", setters)

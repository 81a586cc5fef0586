"""A VASSAL piece is an image wrapped in traits, each of which adds one behaviour.

Traits talk by keys: a shortcut that a player can press, or a signal that only traits send.
Text in braces is an expression. The order of each trait's fields is VASSAL's.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from tabletop.export.vassal.sequences import Field, pack, unpack, word

Key = str
CTRL = 130
NAMED_KEY = 57344
SAME_LOCATION = "COUNTER|true|CURLOC"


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

    def encoded(self, slot_id: Field = "") -> str:
        kind = pack(";", ["piece", "", "", self.image, self.name])
        state = f"null;0;0;{slot_id};0"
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
        return cls(name, image, traits)


def ctrl(letter: str) -> Key:
    return f"{ord(letter)},{CTRL}"


def signal(name: str) -> Key:
    return f"{NAMED_KEY},0,{name}"


def prototype(name: str) -> Trait:
    """All the traits of a prototype."""
    return _trait("prototype", name)


def marker(name: str, value: Field) -> Trait:
    """A property that never changes."""
    return _trait("mark", name, state=word(value))


def variable(name: str, value: Field, changes: Mapping[Key, Field]) -> Trait:
    """A property of the piece, and the value that each key gives it."""
    return _trait("PROP", name, "false,0,100,false", _changes(changes), state=word(value))


def set_global(name: str, changes: Mapping[Key, Field]) -> Trait:
    """The value that each key gives to a property of the whole game."""
    return _trait("setprop", name, "false,0,100,false", _changes(changes), "", "Module")


def calculated(name: str, expression: str) -> Trait:
    return _trait("calcProp", name, expression)


def layer(
    follows: str,
    images: Sequence[str],
    names: Sequence[str] = (),
    offset: tuple[int, int] = (0, 0),
) -> Trait:
    """Draws one of `images` on top: the one that property `follows` counts to from 0."""
    no_commands: list[Field] = ["", 2, "", "", 2, "", "", 2, "", "", "", 1, False]
    levels = [pack(",", images), pack(",", names or [""] * len(images))]
    following: list[Field] = [False, f"{follows}Layer", "", "", True, follows, 0, 1, True]
    return _trait("emb2", *no_commands, *offset, *levels, *following, state="1")


def label(text: str, size: int, colour: str, down: int = 0) -> Trait:
    """Bold text, this many pixels below the piece's centre."""
    place: list[Field] = ["c", down, "c", 0, "c", "c"]
    return _trait("label", "", "", size, "", colour, *place, "$pieceName$", "Dialog", 1, state=text)


def command(menu: str, key: Key, sends: Iterable[Key], when: str = "") -> Trait:
    """On `key`, or when picked from the menu, sends other keys to the piece in turn."""
    return _trait("macro", "", menu, key, when, "", pack(",", sends))


def forbid(keys: Iterable[Key], when: str) -> Trait:
    """Takes commands off the menu. It must lie outside the traits that offer them."""
    return _trait("hideCmd", "", "Hide", when, pack(",", keys))


def submenu(title: str, entries: Iterable[str]) -> Trait:
    return _trait("submenu", title, pack(",", entries))


def tell(key: Key, sends: Key, whom: str, target: str = "") -> Trait:
    """On `key`, sends a key to other pieces. In `whom`, `$name$` is the sender's property."""
    no_range: list[Field] = [False, 1, True, True, "", ""]
    return _trait("globalkey", "", key, sends, whom, *no_range, -1, target)


def place(key: Key, path: str) -> Trait:
    """On `key`, puts a new piece at the same spot, copied from the slot at `path`."""
    return _trait("placemark", "", key, path, "null", 0, 0)


def send_to(key: Key, map_name: str, x: Field, y: Field, menu: str = "") -> Trait:
    return _trait("sendto", menu, key, map_name, "", x, y, "", "", 0, 0, 0, 0, "", "L", state=";;")


def return_to(key: Key, deck: str, menu: str = "") -> Trait:
    return _trait("return", menu, key, "", "", "", 2, False, deck)


def clone(key: Key) -> Trait:
    return _trait("clone", "", key)


def delete(key: Key, menu: str = "") -> Trait:
    return _trait("delete", menu, key)


def mask(back: str) -> Trait:
    """Shows a card's back, and hides its name, while it lies in a face-down deck."""
    return _trait("obs", "", back, "", "B", "a card", "player:", state="null;")


def report(key: Key, text: str) -> Trait:
    """On `key`, writes a line in everybody's chat."""
    return _trait("report", pack(",", [key]), text, state="-1")


def never_stacks() -> Trait:
    return _trait("immob", "", "N")


def _trait(*fields: Field, state: str = "") -> Trait:
    return Trait(pack(";", fields), state)


def _changes(changes: Mapping[Key, Field]) -> str:
    setters = (pack(":", ["", key, pack(",", ["P", value])]) for key, value in changes.items())
    return pack(",", setters)

"""A piece: what the player at the screen sees of it, and can do with it."""

from .syntax import chat_text, evaluate, holds, label_text, split
from .traits import TRAITS, Button, Immobile, Label, Layer, Trigger


class Piece:
    def __init__(self, game, text, at, pile):
        self.game, self.at, self.pile, self.properties = game, at, pile, {}
        *layers, (basic, _) = self._unwrapped(text)
        *_, self.image, self.basic_name = basic
        for (kind, *_), _ in layers:
            assert kind in TRAITS, f"unknown trait {kind!r}"
        made = [TRAITS[kind](self, fields, state) for (kind, *fields), state in reversed(layers)]
        self.traits = made[::-1]  # Outermost first.
        self.old_name = None

    def __repr__(self):
        return f"{self.name} on {self.place}"

    @property
    def raw_name(self):
        name = self.basic_name
        for layer in reversed(self._all(Layer)):
            name = layer.rename(name)
        return name

    @property
    def name(self):
        return label_text(self.raw_name)

    @property
    def place(self):
        return self.pile.name if self.pile else self.game.place(self.at)[1]

    @property
    def words(self):
        """What is written on it."""
        return "".join(label_text(label.text()) for label in self._all(Label)).strip()

    @property
    def images(self):
        """The PNG files that draw it, lowest first."""
        names = [self.image, *(layer.image() for layer in reversed(self._all(Layer)))]
        return [self.game.files[f"images/{name}"] for name in names if name]

    @property
    def menu(self):
        """The entries that can be chosen, and their keys."""
        if any("n" in trait.fields[0] for trait in self._all(Immobile)):
            return {}  # What cannot be selected has no menu, even as a button.
        entries = {}
        for n, trait in enumerate(self.traits):
            if isinstance(trait, Trigger) and trait.fields[1]:
                _, words, key, when, *_ = trait.fields
                if holds(when, self.look) and not any(t.blocks(key) for t in self.traits[:n]):
                    entries[label_text(words)] = key
        return entries

    def choose(self, start):
        """Picks the one entry of its menu that starts with these words."""
        (key,) = (key for words, key in self.menu.items() if words.startswith(start))
        self.receive(key)

    def click(self):
        """Gives the entries of the menu that this opens, if any."""
        for button in self._all(Button):
            if button.fields[0]:
                self.receive(button.fields[0])
        return list(self.menu) if any(b.fields[6] == "true" for b in self._all(Button)) else []

    @property
    def can_be_dragged(self):
        return not any("n" in t.fields[0] or t.fields[1] == "V" for t in self._all(Immobile))

    def drag(self, to):
        """To a named place, or to a pixel of the map."""
        assert self.can_be_dragged, f"{self} cannot be dragged"
        at = self.game.snapped(self.game.regions[to] if isinstance(to, str) else to)
        facts = {"pieceName": self.raw_name, "previousLocation": self.place}
        facts["location"] = self.game.place(at)[1]
        default = "$pieceName$ moves $previousLocation$ -> $location$"
        if line := evaluate(self.game.map.get("moveWithinFormat", default), facts.__getitem__):
            self.game.chat.append(chat_text(line))
        self.old_name = self.raw_name
        self.game.move(self, at)

    def receive(self, key):
        """A key from a player or from another piece."""
        self.old_name = self.raw_name
        self.hear(key)

    def hear(self, key):
        waiting = []
        for trait in self.traits:
            if trait.blocks(key):
                break
            if trait.acts_last:
                waiting.append(trait)
            else:
                trait.hear(key)
        for trait in reversed(waiting):
            trait.hear(key)

    def look(self, name):
        """A property of the piece, or else of the game, or else nothing."""
        match name:
            case "CurrentX" | "CurrentY":
                return str(self.at[name == "CurrentY"])
            case "CurrentZone":
                return self.game.place(self.at)[0]
            case "LocationName":
                return self.place
            case "DeckName":
                return self.pile.name if self.pile else ""
        if pile := self.game.piles.get(name.removesuffix("_numPieces")):
            return str(sum(piece.pile == pile for piece in self.game.pieces))
        return self.properties.get(name, self.game.properties.get(name, ""))

    def _all(self, kind):
        return [trait for trait in self.traits if type(trait) is kind]

    def _unwrapped(self, text):
        """Each trait's fields and state from the outside in, with the prototypes' own in place."""
        _, _, kinds, states = split(text, "/")
        while len(split(kinds, "\t")) > 1:
            (kind, kinds), (state, states) = split(kinds, "\t"), split(states, "\t")
            if kind.startswith("prototype;"):
                _, name = split(kind, ";")
                yield from list(self._unwrapped(self.game.prototypes[name]))[:-1]
            else:
                yield split(kind, ";"), state
        yield split(split(kinds, "\t")[0], ";"), states

"""The traits. Each is made from the fields of its type, in VASSAL's order, and its state."""

from .syntax import chat_text, evaluate, filled, holds, split


class Trait:
    acts_last = False  # Whether the traits inside it hear a key before it does.

    def __init__(self, piece, fields, state):
        self.piece, self.game, self.fields, self.state = piece, piece.game, fields, state

    def hear(self, key):
        pass

    def blocks(self, key):
        return False


class Marker(Trait):
    def __init__(self, piece, fields, state):
        super().__init__(piece, fields, state)
        piece.properties |= dict(zip(split(fields[0], ","), split(state, ","), strict=False))


class SetGlobal(Trait):
    def hear(self, key):
        for change in split(self.fields[2], ","):
            menu, wanted, how = split(change, ":")
            if wanted == key:
                kind, value = split(how, ",")
                assert (menu, kind) == ("", "P"), f"unknown change {change!r}"
                self.store(self.fields[0], evaluate(value, self.piece.look))

    def store(self, name, value):
        assert name in self.game.properties, f"no global property {name}"
        self.game.properties[name] = value


class Variable(SetGlobal):
    def __init__(self, piece, fields, state):
        super().__init__(piece, fields, state)
        self.store(fields[0], state)

    def store(self, name, value):
        self.piece.properties[name] = value


class Layer(Trait):
    def level(self, field):
        follows, source, first = self.fields[21:24]
        assert follows == "true", "unknown kind of layer"
        number = evaluate(source if source[0] == "{" else f"${source}$", self.piece.look)
        levels = split(self.fields[field], ",")
        return levels[min(max(int(number) - int(first), 0), len(levels) - 1)]

    def image(self):
        return self.level(15)

    def rename(self, inner):
        """A `+` puts the inner name before the words, or after them."""
        first, *rest = split(self.level(16), "+")
        if not rest:
            return first or inner
        return first + inner if first else inner + rest[0]


class Label(Trait):
    def text(self):
        return evaluate(self.state.strip(), self.piece.look)


class Trigger(Trait):
    acts_last = True

    def hear(self, key):
        _, _, wanted, when, watched, sends = self.fields
        assert not watched, "unknown kind of trigger"
        if key == wanted and holds(when, self.piece.look):
            for sent in filter(None, split(sends, ",")):
                self.piece.hear(sent)


class Restriction(Trait):
    def blocks(self, key):
        return key in split(self.fields[3], ",") and holds(self.fields[2], self.piece.look)


class GlobalKey(Trait):
    def hear(self, key):
        _, wanted, sends, whom, ranged, *_, from_pile = self.fields
        assert ranged == "false", "unknown kind of global key"
        if key == wanted:
            self.game.tell(sends, filled(whom, self.piece.look), int(from_pile))


class SendTo(Trait):
    def hear(self, key):
        _, wanted, map_name, board, x, y = self.fields[:6]
        if key == wanted:
            assert (map_name, board, self.fields[13]) == (self.game.map.get("mapName"), "", "L")
            at = tuple(int(evaluate(side, self.piece.look)) for side in (x, y))
            if at != self.piece.at:
                self.game.move(self.piece, self.game.snapped(at))


class ReturnToPile(Trait):
    def hear(self, key):
        if key == self.fields[1]:
            pile = self.game.piles[evaluate(self.fields[7], self.piece.look)]
            self.game.move(self.piece, pile.at, pile)


class Report(Trait):
    acts_last = True

    def hear(self, key):
        if key in split(self.fields[0], ","):
            piece = self.piece
            own = {"oldPieceName": piece.old_name, "newPieceName": piece.raw_name}
            own["location"] = piece.place
            line = evaluate(self.fields[1], lambda name: own.get(name) or piece.look(name))
            self.game.chat.append(chat_text(line))


class Button(Trait):
    """The piece asks for its key, and whether it opens the menu."""


class Immobile(Trait):
    """The piece asks whether it may be selected, and whether it may be moved."""


TRAITS = {
    "mark": Marker,
    "setprop": SetGlobal,
    "PROP": Variable,
    "emb2": Layer,
    "label": Label,
    "macro": Trigger,
    "hideCmd": Restriction,
    "globalkey": GlobalKey,
    "sendto": SendTo,
    "return": ReturnToPile,
    "report": Report,
    "button": Button,
    "immob": Immobile,
}

"""A stand-in for VirtualTabletop's routine language, as of file version 16.

It has only what our modules use. Anything else, and anything that the client would log as a
problem, fails the test.
"""

import operator
import re

ORDERS = {"<": operator.lt, ">": operator.gt}
SUMS = {"=": lambda _, new: new, "+": operator.add, "-": operator.sub}
AGGREGATES = {"first": lambda values: values[0], "min": min, "array": list}
NAME = r"(\$?[\w-]+)"


def holds(left, relation, right):
    if relation in ORDERS:  # JavaScript orders null and "" as 0.
        return ORDERS[relation](float(left or 0), float(right or 0))
    if relation == "in":
        return left in right
    return {"==": operator.eq, "!=": operator.ne}[relation](left, right)


def snake(name):
    """The client's name for an argument, as ours."""
    keywords = {"in": "items", "from": "source", "max": "most", "property": "key"}
    return keywords.get(name) or re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", name)


class Run:
    """One routine of one widget, with its variables and its collections of ids."""

    def __init__(self, room, this, variables, collections=()):
        self.room, self.this = room, this
        self.variables = {"seatID": room.seat_of(room.player), **variables, "thisID": this}
        self.collections = {**dict(collections), "thisButton": [this]}

    def steps(self, routine):
        """Cancelling a dialog ends only the list that holds it."""
        for step in routine:
            arguments = {snake(key): value for key, value in self.filled(step).items()}
            if getattr(self, f"do_{arguments.pop('func').lower()}")(**arguments) is False:
                return

    def filled(self, value):
        if isinstance(value, dict):
            return {k: v if k.endswith("Routine") else self.filled(v) for k, v in value.items()}
        if isinstance(value, list):
            return [self.filled(item) for item in value]
        if not isinstance(value, str):
            return value
        if whole := re.fullmatch(r"\$\{([^}]+)\}", value):
            return self.look_up(whole[1])
        return re.sub(r"\$\{([^}]+)\}", lambda part: str(self.look_up(part[1])), value)

    def look_up(self, expression):
        def named(name):
            return self.variables[name[1:]] if name and name[0] == "$" else name

        if found := re.fullmatch(f"PROPERTY {NAME}(?: OF {NAME})?", expression):
            return self.room.get(named(found[2]) if found[2] else self.this, named(found[1]))
        variable, index = map(named, re.fullmatch(rf"{NAME}(?:\.{NAME})?", expression).groups())
        value = self.variables[variable]
        if index is None:
            return value
        return value[str(index)] if isinstance(value, dict) else value[int(index)]

    def ids(self, collection):
        if isinstance(collection, list):
            return [name for name in self.room.widgets if name in collection]
        return self.collections[collection]

    def do_call(self, widget, routine, arguments):
        called = Run(self.room, widget, self.variables | arguments, self.collections)
        called.steps(self.room.widgets[widget][routine])

    def do_count(self, variable, collection="DEFAULT"):
        self.variables[variable] = len(self.ids(collection))

    def do_foreach(self, loop_routine, collection=None, items=None):
        if collection is None:
            pairs = items.items() if isinstance(items, dict) else enumerate(items)
            rounds = [({"key": key, "value": value}, {}) for key, value in pairs]
        else:
            rounds = [({"widgetID": name}, {"DEFAULT": [name]}) for name in self.ids(collection)]
        for added in rounds:
            scopes = list(zip((self.variables, self.collections), added, strict=True))
            outer = [{key: scope[key] for key in new if key in scope} for scope, new in scopes]
            for scope, new in scopes:
                scope.update(new)
            self.steps(loop_routine)
            for (scope, new), old in zip(scopes, outer, strict=True):
                for key in new:
                    del scope[key]
                scope.update(old)

    def do_get(self, key, collection="DEFAULT", variable=None, aggregation="first"):
        values = [self.room.get(name, key) for name in self.ids(collection)]
        self.variables[variable or key] = AGGREGATES[aggregation](values)

    def do_if(self, operand1, relation, operand2, then_routine, else_routine):
        self.steps(then_routine if holds(operand1, relation, operand2) else else_routine)

    def do_input(
        self, fields, confirm_button_text, header="", cancel_button_text="", cancel_button_icon=""
    ):
        shown = [
            {**field, "options": self.ids(field["source"])} if field["type"] == "choose" else field
            for field in fields
        ]
        answers = self.room.ask(header, confirm_button_text, shown)
        self.variables |= answers or {}
        return answers is not None

    def do_move(self, to, source=None, collection="DEFAULT", count=None, fill_to=None):
        room = self.room
        holder = room.get(to, "hand") if room.get(to, "type") == "seat" else to
        for name in (room.children(source) if source else self.ids(collection))[:count]:
            if fill_to is None or holds(len(room.children(holder)), "<", fill_to):
                room.move(name, holder)

    def do_recall(self, holder):
        for card in self.room.find(type="card"):
            if self.room.get(self.room.get(card, "deck"), "parent") == holder:
                self.room.move(card, holder)

    def do_select(
        self, key, value, source="all", relation="==", most=None, collection="DEFAULT", mode="set"
    ):
        among = self.room.widgets if source == "all" else self.ids(source)
        found = [name for name in among if holds(self.room.get(name, key), relation, value)]
        kept = {"set": [], "add": self.collections.get(collection, [])}[mode]
        found = found if most is None else found[: int(most)]
        self.collections[collection] = list(dict.fromkeys(found + kept))

    def do_set(self, collection, key, value, relation="="):
        for name in self.ids(collection):
            self.room.set(name, key, SUMS[relation](self.room.get(name, key), value))

    def do_shuffle(self, holder):
        cards = self.room.children(holder)
        for card in self.room.rng.sample(cards, len(cards)):
            self.room.bring_to_front(card)

    def do_turn(self):
        seats = [seat for seat in self.room.find(type="seat") if self.room.get(seat, "player")]
        turns = [self.room.get(seat, "turn") for seat in seats]
        for seat, turn in zip(seats, turns[-1:] + turns[:-1], strict=True):
            self.room.set(seat, "turn", turn)

    def do_var(self, variables):
        self.variables |= variables

"""A stand-in for a VirtualTabletop room: its widgets, and what a player's mouse does to them."""

import json
import re
from dataclasses import dataclass
from math import dist
from random import Random
from zipfile import ZipFile

from platforms.vtt_routines import Run

DEFAULTS = {"x": 0, "y": 0, "z": 0, "scale": 1, "layer": 1, "activeFace": 0, "css": {}}
DEFAULTS |= {"display": True, "movable": True, "clickable": True}
DEFAULTS_OF_TYPE = {
    "seat": {"player": "", "turn": False, "skipTurn": False, "movable": False},
    "holder": {"movable": False, "layer": -3, "dropTarget": {"type": "card"}},
    "button": {"movable": False},
}
CANCEL = object()


@dataclass
class Dialog:
    header: str
    button: str
    fields: dict  # By their variables.


class Room:
    def __init__(self, path, variant=0):
        with ZipFile(path) as module:
            self.widgets = json.loads(module.read(f"{variant}.json"))
        self.info = self.widgets.pop("_meta")["info"]
        self.rng, self.player, self.answers, self.dialog = Random(1), "Ann", {}, None

    # What is there.

    def get(self, name, key):
        if key in ("_centerAbsoluteX", "_centerAbsoluteY"):
            return self.centre(name)[key.endswith("Y")]
        own = self.widgets[name]
        face = own["faces"][own.get("activeFace") or 0] if "faces" in own else {}
        sources = [face, own, DEFAULTS_OF_TYPE.get(own.get("type"), {}), DEFAULTS]
        if deck := self.widgets.get(own.get("deck")):
            sources[2:2] = deck["cardTypes"][own["cardType"]], deck["cardDefaults"]
        return next((source[key] for source in sources if source.get(key) is not None), None)

    def find(self, **wanted):
        return [w for w in self.widgets if all(self.get(w, k) == v for k, v in wanted.items())]

    def children(self, holder):
        """From the top down."""
        inside = (name for name in self.find(parent=holder) if self.get(name, "type") != "deck")
        return sorted(inside, key=lambda name: -self.get(name, "z"))

    def corner(self, name):
        parent = self.get(name, "parent")
        left, top = self.corner(parent) if parent else (0, 0)
        return left + self.get(name, "x"), top + self.get(name, "y")

    def centre(self, name):
        left, top = self.corner(name)
        return left + self.get(name, "width") / 2, top + self.get(name, "height") / 2

    def radius(self, name):
        return self.get(name, "width") * self.get(name, "scale") / 2

    def seat_of(self, player):
        return next((name for name, w in self.widgets.items() if w.get("player") == player), None)

    def sees(self, player, name):
        seats, parent = self.get(name, "onlyVisibleForSeat"), self.get(name, "parent")
        allowed = seats is None or self.seat_of(player) in seats
        return bool(self.get(name, "display") and allowed) and (
            not parent or self.sees(player, parent)
        )

    def words(self, name):
        html = self.get(name, "html")
        return re.sub(r"\$\{PROPERTY ([\w-]+)\}", lambda key: str(self.get(name, key[1])), html)

    # What routines do.

    def run(self, name, routine, **variables):
        if steps := self.get(name, routine):
            Run(self, name, variables).steps(steps)

    def set(self, name, key, value):
        if self.widgets[name].get(key) == value:
            return
        old, self.widgets[name][key] = self.widgets[name].get(key), value
        if key == "parent" and old:
            self.run(old, "leaveRoutine")
        if key == "parent" and value:
            for axis in "xy":
                self.set(name, axis, self.get(value, f"dropOffset{axis.upper()}"))
            for entered in (self.get(value, "onEnter") or {}).items():
                self.set(name, *entered)
            self.run(value, "enterRoutine")
        self.run(name, f"{key}ChangeRoutine", value=value)

    def bring_to_front(self, name):
        self.set(name, "z", 1 + max(widget.get("z") or 0 for widget in self.widgets.values()))

    def move(self, name, holder):
        self.bring_to_front(name)
        self.set(name, "parent", holder)

    def ask(self, header, button, fields):
        """The answers to a dialog: those of `click`, or else what is preselected."""
        asked = {field["variable"]: field for field in fields if "variable" in field}
        self.dialog = Dialog(header, button, asked)
        if self.answers is CANCEL:
            return None
        assert not asked or self.answers.keys() <= asked.keys()
        answers = {name: self.answers.get(name, f.get("value")) for name, f in asked.items()}
        for name, field in asked.items():
            assert answers[name] in choices(field), f"{header}: {answers[name]!r} is no choice"
        return answers

    # What players do.

    def sit(self, player, seat):
        self.set(seat, "player", player)

    def click(self, name, answers=(), by="Ann"):
        """Clicks, and gives the dialog that opened, if any."""
        assert self.sees(by, name), f"{by} cannot see {name}"
        self.player, self.dialog = by, None
        self.answers = answers if answers is CANCEL else dict(answers)
        if self.get(name, "clickable"):
            self.run(name, "clickRoutine")
        return self.dialog

    def drag(self, name, to):
        """Drags whatever moves when `name` is grabbed, to a point or into a holder."""
        while not self.get(name, "movable"):
            name = self.get(name, "parent")
        self.bring_to_front(name)
        self.set(name, "dragging", self.player)
        self.set(name, "parent", None)
        x, y = self.centre(to) if isinstance(to, str) else to
        self.set(name, "x", x - self.get(name, "width") / 2)
        self.set(name, "y", y - self.get(name, "height") / 2)
        target = next((w for w in self.widgets if self.takes(w, name)), None)
        self.set(name, "hoverTarget", target)
        self.set(name, "dragging", None)
        self.set(name, "hoverTarget", None)
        if target:
            self.move(name, target)

    def takes(self, holder, name):
        wanted = self.get(holder, "dropTarget")
        return (
            wanted
            and all(self.get(name, key) == value for key, value in wanted.items())
            and dist(self.centre(holder), self.centre(name)) < 1
            and len(self.children(holder)) != self.get(holder, "dropLimit")
        )


def choices(field):
    if field["type"] == "checkbox":
        return [False, True]
    if field["type"] == "choose":
        return field["options"]
    assert field["type"] == "select"
    return [option["value"] for option in field["options"]]

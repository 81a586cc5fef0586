"""The destinations of a build. A new one is a module and a line here."""

from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, Protocol, cast

from tabletop.errors import Finding, InputError, suggestion

if TYPE_CHECKING:
    from tabletop.export.built import Built
    from tabletop.export.edition import Edition
    from tabletop.export.jobs import Job


class Part(Protocol):
    """A module that adds files to a target, and knows how to measure them."""

    def jobs(self, edition: "Edition") -> Iterable["Job"]:
        """Jobs that each return a list of `File`."""

    def check(self, built: "Built") -> Iterable[Finding]:
        """What is wrong with those files as they now lie on the disk."""


class Target(NamedTuple):
    name: str
    title: str
    advice: str
    part_names: tuple[str, ...]

    @property
    def modules(self) -> list[str]:
        return [f"tabletop.export.{name}" for name in self.part_names]

    @property
    def parts(self) -> list[Part]:
        return [cast(Part, import_module(module)) for module in self.modules]


TARGETS = {
    target.name: target
    for target in (
        Target(
            "print",
            "Print at home",
            "Take the files for your paper and print them at 100%, never “fit to page”. "
            "Then measure the ruler on the first sheet.",
            ("print.board", "print.tokens", "print.diagrams", "print.rules", "print.party"),
        ),
        Target(
            "tabletopia",
            "Tabletopia",
            "Open the upload guide: it takes you through the Workshop, form by form.",
            ("tabletopia.guide", "tabletopia.pack", "tabletopia.rules", "tabletopia.roles"),
        ),
        Target(
            "gamecrafter",
            "The Game Crafter",
            "Upload each image to the product that it names, and order the number shown.",
            ("gamecrafter.wars", "gamecrafter.roles"),
        ),
        Target(
            "virtualtabletop",
            "VirtualTabletop.io",
            "In a room, choose Add game, then Upload files.",
            ("virtualtabletop",),
        ),
        Target("vassal", "VASSAL", "Choose File, then Open Module.", ("vassal",)),
        Target(
            "tts",
            "Tabletop Simulator",
            "Copy a save into the game’s Saves folder. They have not been tried in the game.",
            ("tts",),
        ),
    )
}


def choose_targets(names: Iterable[str]) -> list[Target]:
    """The named targets, in our order."""
    chosen = list(names)
    for name in chosen:
        if name not in TARGETS:
            raise InputError(f"--only: unknown target {name!r}; {suggestion(name, TARGETS)}")
    return [target for name, target in TARGETS.items() if name in chosen]

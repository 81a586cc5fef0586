"""Private: the destinations of a build. Each translates any box, and knows no game."""

from collections.abc import Iterable
from importlib import import_module
from typing import Any, NamedTuple

from tabletop.errors import InputError, suggestion
from tabletop.phrases import say

AT_HOME, ONLINE, FROM_A_SHOP = say("Print at home"), say("Play online"), say("Order a copy")
PURPOSES = AT_HOME, ONLINE, FROM_A_SHOP


class Target(NamedTuple):
    """A folder here, and a folder of a build.

    Its `jobs(order)` gives the jobs that each make some `File`s, and a sentence for anything that
    it has to leave out. Its `checks(built)` gives the jobs that each find what is wrong with them.
    """

    name: str
    title: str
    advice: str
    purpose: str  # The gallery's heading for it.
    is_first: bool = False  # Its leading files open the gallery, with their pictures.
    photographs: tuple[str, ...] = ()  # Of its files, those that head the gallery.

    @property
    def module_name(self) -> str:
        return f"{__name__}.{self.name}"

    @property
    def module(self) -> Any:
        """Imported only if the target is asked for."""
        return import_module(self.module_name)


TARGETS = {
    target.name: target
    for target in (
        Target(
            "print",
            say("Sheets to print"),
            say(
                "Take the files for your paper and print them at 100%, never “fit to page”. "
                "Then measure the ruler on the first sheet."
            ),
            AT_HOME,
            is_first=True,
        ),
        Target(
            "tabletopia",
            "Tabletopia",
            say("Open the upload guide: it takes you through the Workshop, form by form."),
            ONLINE,
        ),
        Target(
            "gamecrafter",
            "The Game Crafter",
            say("Upload each image to the product that it names, and order the number shown."),
            FROM_A_SHOP,
        ),
        Target(
            "mpc",
            "MakePlayingCards",
            say("Choose the size that the images name, and upload each face as often as shown."),
            FROM_A_SHOP,
        ),
        Target(
            "press",
            say("For a print shop"),
            say(
                "Send these as they are: each has its bleed, and says where to trim. "
                "No PDF/X validator or shop has passed them, so ask for a proof."
            ),
            FROM_A_SHOP,
        ),
        Target(
            "boxes",
            say("Boxes"),
            say(
                "Print a box on card at 100%, cut it out and fold it. "
                "The images for The Game Crafter each name their product."
            ),
            AT_HOME,
            photographs=("box.jpg", "table.jpg"),
        ),
        Target(
            "bundle",
            say("Print and play"),
            say("Send the zip to whoever wants a copy. It opens with a one-page guide."),
            AT_HOME,
            is_first=True,
        ),
        Target(
            "virtualtabletop",
            "VirtualTabletop.io",
            say("In a room, choose Add game, then Upload files."),
            ONLINE,
        ),
        Target("vassal", "VASSAL", say("Choose File, then Open Module."), ONLINE),
        Target(
            "tts",
            "Tabletop Simulator",
            say("Copy a save into the game’s Saves folder. They have not been tried in the game."),
            ONLINE,
        ),
    )
}


def choose_targets(names: Iterable[str]) -> list[Target]:
    """The named targets, in our order."""
    chosen = list(names)
    for name in chosen:
        if name not in TARGETS:
            raise InputError(f"`only`: unknown target {name!r}; {suggestion(name, TARGETS)}")
    return [target for name, target in TARGETS.items() if name in chosen]

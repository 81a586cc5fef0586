"""Mafia Wars in Tabletop Simulator, where figures carry their weapons."""

from typing import Any

from tabletop.box import Section
from tabletop.box.components import Single
from tabletop.documents import Json
from tabletop.games.wars import WarsTable
from tabletop.phrases import say
from tabletop.targets.tts.objects import Triple
from tabletop.targets.tts.save import Save

SWAPPING = say(
    "To kill, take the victim off the board and leave its weapon on the hex. After killing "
    "a Don, swap his goons for your own from the bag. His player chooses Grey, and is "
    "skipped."
)
KEEPING = say(
    "To kill, take the victim off the board and leave its weapon on the hex. After killing "
    "a Don, keep him beside your seat: goons of his colour are yours. His player chooses Grey, "
    "and is skipped."
)


class WarsSave(Save):
    table: WarsTable

    @property
    def how_to(self) -> Section:
        lines = [
            say("Choose your family’s colour. Move a piece, and press End Turn."),
            say(
                "To take a weapon, put it on top of your piece: the piece then carries it. A "
                "weapon that touches the board is lying on the floor."
            ),
            SWAPPING if self.table.bags else KEEPING,
            say("To start again, load the save again."),
        ]
        return Section(say("At this table"), lines)

    def piece(self, component: Single, at: Triple, **keys: Any) -> Json:
        """A sticky figure lifts the weapon that lies on it. A weapon never lifts a figure."""
        is_figure = self.table.faces[component.key].family is not None
        tags = ["piece", "figure" if is_figure else "weapon"]
        return super().piece(component, at, Sticky=is_figure, Tags=tags)

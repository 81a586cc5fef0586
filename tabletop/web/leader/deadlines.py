"""The clock of a game that the server leads. A restart forgets it, so every view winds it up."""

from contextlib import suppress
from functools import partial
from random import SystemRandom
from time import time

from werkzeug.exceptions import NotFound

from tabletop.errors import TabletopError
from tabletop.party.phone_game import PhoneGame
from tabletop.web.leader.evenings import EveningTable
from tabletop.web.leader.topics import changed
from tabletop.web.saves import STEADY
from tabletop.web.site import site


def keep_deadline(table: EveningTable, game: PhoneGame) -> None:
    if (due := game.deadline.next_change(now := time())) is not None:
        work = partial(_look_at_the_clock, table.id, table.number)
        site().hub.later(max(due - now, 0), work, key=("deadline", table.id, table.number))


def save_and_keep(table: EveningTable, game: PhoneGame) -> None:
    table.save(game)
    keep_deadline(table, game)


def _look_at_the_clock(evening_id: str, number: int) -> None:
    with STEADY:
        game = None
        with suppress(NotFound, TabletopError):  # It is deleted or damaged, as its pages will say.
            table = EveningTable.open(evening_id, number)
            game = table.phone_game
        if not game:
            return
        if (after := game.timed(time(), SystemRandom())) is game:
            changed(evening_id)  # A pause may have run out.
        else:
            table.save(after)
        keep_deadline(table, after)

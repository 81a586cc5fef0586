"""The clock of a game that the server leads. A restart forgets it, so every view winds it up."""

from contextlib import suppress
from functools import partial
from random import SystemRandom
from time import time

from flask import current_app
from werkzeug.exceptions import NotFound

from tabletop.errors import TabletopError
from tabletop.party.phone_game import PhoneGame
from tabletop.web.leader.evenings import EveningTable
from tabletop.web.leader.topics import changed
from tabletop.web.saves import STEADY
from tabletop.web.site import site


def keep_deadline(table: EveningTable, game: PhoneGame) -> None:
    if game.made_up(now := time()) is game:
        _watched().add((table.id, table.number))
    due = game.deadline.next_change(now) if (table.id, table.number) in _watched() else now
    if due is not None:
        work = partial(_look_at_the_clock, table.id, table.number)
        site().hub.later(max(due - now, 0), work, key=("deadline", table.id, table.number))


def save_and_keep(table: EveningTable, game: PhoneGame) -> None:
    table.save(game)
    keep_deadline(table, game)


def _watched() -> set[tuple[str, int]]:
    """The tables whose clock has run since the server started. Any other lost time to a restart."""
    tables: set[tuple[str, int]] = current_app.extensions.setdefault("watched tables", set())
    return tables


def _look_at_the_clock(evening_id: str, number: int) -> None:
    with STEADY:
        game = None
        with suppress(NotFound, TabletopError):  # It is deleted or damaged, as its pages will say.
            table = EveningTable.open(evening_id, number)
            game = table.phone_game
        if not game:
            return
        is_watched = (table.id, table.number) in _watched()
        after = game.timed(time(), SystemRandom()) if is_watched else game.made_up(time())
        _watched().add((table.id, table.number))
        if after is game:
            changed(evening_id)  # A pause may have run out.
        else:
            table.save(after)
        keep_deadline(table, after)

"""The server plays the bots, slowly enough to follow, and only while somebody is there to see."""

from functools import partial
from pathlib import Path
from time import monotonic, sleep
from zlib import crc32

from tabletop.errors import RuleError, TabletopError
from tabletop.phrases import say
from tabletop.web import bots
from tabletop.web.saves import STEADY
from tabletop.web.site import site
from tabletop.web.table import games
from tabletop.web.table.table import Table

MOVE_SECONDS = 0.7  # Thinking included.
RETRY_SECONDS = 3  # A full disk may be mended.

_thinking: set[Path] = set()
_faults: dict[Path, str] = {}


def cue(name: str, table: Table) -> None:
    """Every page that follows the game calls this after each change, and after a restart."""
    path = games.path_of(name)
    if not _is_due(name, table):
        _faults.pop(path, None)
        return
    with STEADY:
        if path not in _thinking:
            _thinking.add(path)
            site().hub.later(0, partial(_take_turn, name, table), key=path)


def fault(name: str) -> str | None:
    """Why the bot's last try came to nothing."""
    return _faults.get(games.path_of(name))


def reply(name: str, table: Table) -> str:
    if not (bot := table.bot_to_move):
        raise RuleError(say("it is not a bot's turn"))
    seed = crc32(f"{name} {table.game.mark(table.game.plies)}".encode())
    return str(bots.reply(table.game.position, bot, seed))


def _is_due(name: str, table: Table) -> bool:
    return bool(table.bot_to_move and not table.seats.paused and games.present(name))


def _take_turn(name: str, seen: Table) -> None:
    """The bot thinks while others may act. Its move counts only if it is still its turn."""
    path, due = games.path_of(name), monotonic() + MOVE_SECONDS
    try:
        move = reply(name, seen)
        sleep(max(0, due - monotonic()))
        with STEADY:
            _faults.pop(path, None)
            table = games.load(name) if path.exists() else None
            same = table and (table.game, table.bot_to_move) == (seen.game, seen.bot_to_move)
            if table and same and _is_due(name, table):
                games.advance(name, table, table.bot_moves(move))
    except TabletopError as error:
        _faults[path] = error.phrase
        games.changed(name)
        sleep(RETRY_SECONDS)
    finally:
        _thinking.discard(path)
    games.changed(name)  # So that the next turn is cued.

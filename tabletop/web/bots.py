"""The bots at the table. They answer at once, even while their kernel is first being compiled."""

from functools import cache
from importlib.util import find_spec
from random import Random
from threading import Event, Thread

from tabletop.errors import InputError
from tabletop.lab.settings import NOT_INSTALLED, Bot
from tabletop.wars import Move, Position, Rank, Weapon

LOADING_SECONDS = 0.2  # How long a move may wait for the kernel.

_ready, _needed = Event(), Event()


def missing() -> str | None:
    """How to get the bots, if they are not installed."""
    return None if find_spec("numba") else NOT_INSTALLED


def require() -> None:
    if advice := missing():
        raise InputError(advice)


def standing_in() -> bool:
    """Whether the stand-in has had to move, and may have to again."""
    return _needed.is_set() and not _ready.is_set()


@cache
def wake() -> None:
    """Begin to load the kernel, in the background."""

    def load() -> None:
        from tabletop.lab.selfplay import warm_up

        warm_up()
        _ready.set()

    if not missing():
        Thread(target=load, daemon=True).start()


def reply(position: Position, bot: str, seed: int) -> Move:
    """This bot's move, or the stand-in's until the kernel is ready."""
    require()
    wake()
    if not _ready.wait(LOADING_SECONDS):
        _needed.set()
        return stand_in(position, Random(seed))
    from tabletop.lab.advice import HINT_BUDGET
    from tabletop.lab.selfplay import BUDGET_AT_THE_TABLE, bot_move

    return bot_move(position, bot, seed, HINT_BUDGET if bot == Bot.MASTER else BUDGET_AT_THE_TABLE)


def stand_in(position: Position, rng: Random) -> Move:
    """Keep the Don safe, kill, take a gun, or else head for the middle."""
    us, grid = position.turn, position.grid
    to_middle = grid.walks(min(grid.open, key=lambda at: grid.distance(at, grid.centre)))

    def merit(move: Move) -> tuple[bool, int, bool, float]:
        after = position.play(move)
        at_risk = [after.pieces[at] for _, at in after.threats() if after.pieces[at].family == us]
        safe = all(piece.rank is not Rank.DON for piece in at_risk)
        gain = len(position.living) - len(after.living) + move.attack - bool(at_risk)
        arms = bool(move.take) and position.pieces[move.origin].weapon is Weapon.DAGGER
        return safe, gain, arms, rng.random() - to_middle.get(move.target, len(grid.open))

    moves = position.legal_moves()
    return moves[0] if len(moves) == 1 else max(moves, key=merit)

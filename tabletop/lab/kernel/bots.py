# mypy: warn-return-any=false
"""Each bot as machine code of its own, so that it is compiled only when it is asked to play."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numba
from llvmlite import ir
from numba.extending import intrinsic

from tabletop.lab.kernel.cells import at
from tabletop.lab.kernel.compiler import addressable, entry
from tabletop.lab.kernel.game import GAME, Game, Move
from tabletop.lab.kernel.greedy import greedy_move
from tabletop.lab.kernel.master import master_move
from tabletop.lab.kernel.mind import MIND, Mind, below
from tabletop.lab.kernel.moves import list_moves
from tabletop.lab.kernel.search import search_move
from tabletop.lab.kernel.trained import trained_move
from tabletop.lab.settings import Bot

_CHOICE = numba.int64(numba.from_dtype(GAME), numba.from_dtype(MIND), numba.int64)


def _random(game: Game, mind: Mind, _: int) -> Move:
    return mind.moves[at(below(mind, list_moves(game, mind.moves)))]


def _greedy(game: Game, mind: Mind, _: int) -> Move:
    return greedy_move(game, mind)


_CHOOSERS: dict[Bot, Callable[[Game, Mind, int], Move]] = {
    Bot.RANDOM: _random,
    Bot.GREEDY: _greedy,
    Bot.SEARCH: search_move,
    Bot.TRAINED: trained_move,
    Bot.MASTER: master_move,
}


def address_of(bot: Bot) -> int:
    """Where this bot's code lies in this process, for `choose`."""
    return _code(bot).address


@cache
def _code(bot: Bot) -> Any:
    return addressable(_CHOOSERS[bot], _CHOICE)


@intrinsic  # type: ignore[untyped-decorator]
def choose(_: Any, address: Any, game: Any, mind: Any, budget: Any) -> Any:
    """The move of the bot at this address."""

    def call(_: Any, builder: Any, __: Any, values: Any) -> Any:
        kind = ir.FunctionType(ir.IntType(64), [value.type for value in values[1:]])
        return builder.call(builder.inttoptr(values[0], kind.as_pointer()), values[1:])

    return numba.int64(address, game, mind, budget), call


@entry
def think(address: int, game: Game, mind: Mind, budget: int) -> Move:
    """The same, for Python, which may then read the bot's reasons in its mind."""
    return choose(address, game, mind, budget)

"""Text that cannot be set. It is refused at once, unless someone is collecting all there is."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from tabletop.errors import InputError


class Misfit(NamedTuple):
    text: str  # Empty if the problem already says where it lies.
    problem: str


_found: ContextVar[list[Misfit] | None] = ContextVar("misfits", default=None)


@contextmanager
def collecting() -> Iterator[list[Misfit]]:
    """Within this, drawing carries on past a misfit. If there is any, throw the drawings away."""
    found: list[Misfit] = []
    token = _found.set(found)
    try:
        yield found
    finally:
        _found.reset(token)


def refuse(text: str, problem: str) -> None:
    if (found := _found.get()) is None:
        raise InputError(problem)
    found.append(Misfit(str(text), problem))

"""Text that cannot be set. It is refused at once, unless someone is collecting all there is."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import NamedTuple

from tabletop.errors import InputError


class Misfit(NamedTuple):
    text: str  # Empty if the problem already says where it lies.
    problem: str


_found: ContextVar[list[Misfit] | None] = ContextVar("misfits", default=None)


class _PointlessError(Exception):
    pass


@contextmanager
def collecting(known: Iterable[Misfit] = ()) -> Iterator[list[Misfit]]:
    """Within this, text is still set after a misfit. The block then ends where pixels begin."""
    found = list(known)
    token = _found.set(found)
    try:
        with suppress(_PointlessError):
            yield found
    finally:
        _found.reset(token)


def before_pixels() -> None:
    if _found.get():
        raise _PointlessError


def refuse(text: str, problem: str) -> None:
    if (found := _found.get()) is None:
        raise InputError(problem)
    found.append(Misfit(str(text), problem))

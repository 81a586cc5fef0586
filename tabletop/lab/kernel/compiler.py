"""How the kernel is compiled and cached, and the memory that Python hands to it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event

Function = TypeVar("Function", bound=Callable[..., Any])

CORES: int = numba.config.NUMBA_DEFAULT_NUM_THREADS
CACHE_LINE = 64

_SOURCES = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
_EDITION = sha256(_SOURCES).hexdigest()[:12]

# The kernel allocates nothing, so it does without numba's runtime, and compiles much sooner.
# That flag is private to numba, which is why pyproject.toml bounds its version.
_PLAIN = {"_nrt": False, "error_model": "numpy"}
_LEAN = {**_PLAIN, "no_cfunc_wrapper": True}
_INNER = {**_LEAN, "no_cpython_wrapper": True}


def compiled(function: Function) -> Function:
    """A function that only other compiled functions call."""
    return cast(Function, numba.njit(**_INNER)(function))


def inlined(function: Function) -> Function:
    """The same, for a function so small that calling it would cost more than its work."""
    return cast(Function, numba.njit(**_INNER, forceinline=True)(function))


def spliced(function: Function) -> Function:
    """The same, for a function near the top, which is compiled only as part of its caller.

    For every function, numba optimises all that lies below it anew, and that takes seconds.
    """
    return cast(Function, numba.njit(**_INNER, inline="always")(function))


def entry(function: Function) -> Function:
    """A function that Python calls: kept on disk, and free to run in several threads at once."""
    return cast(Function, numba.njit(**_LEAN, cache=True, nogil=True)(_stamped(function)))


def addressable(function: Callable[..., Any], signature: Any) -> Any:
    """A function that compiled code calls by its `address`: compiled now, or read from disk."""
    return numba.cfunc(signature, cache=True, **_PLAIN)(_stamped(function))


def _stamped(function: Function) -> Function:
    """numba's cache watches only the function's own file, so its name vouches for the others."""
    function.__qualname__ = f"{function.__name__}_{_EDITION}"
    return function


@contextmanager
def announcing(announce: Callable[[], None]) -> Iterator[None]:
    """Calls `announce` once if anything has to be compiled, rather than read from the cache."""
    once = cache(announce)

    class Herald(event.Listener):  # type: ignore[misc]
        def on_start(self, _: object) -> None:
            once()

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", Herald()):
        yield


def blank(kind: np.dtype[np.void]) -> Any:
    """A record of this kind, all zero."""
    room = np.zeros(kind.itemsize + CACHE_LINE, np.uint8)
    start = -room.ctypes.data % CACHE_LINE
    return room[start : start + kind.itemsize].view(kind)[0]


def zeros(length: int) -> Any:
    """A row of whole numbers for the kernel to fill."""
    return np.zeros(length, np.int64)

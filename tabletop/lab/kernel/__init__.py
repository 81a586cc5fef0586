"""Private: the rules and the bots again, compiled for speed. Tests hold them to `tabletop.wars`.

State lives in NumPy records, which compiled functions pass by address and change in place.
"""

from tabletop.errors import InputError

try:
    import numba  # noqa: F401
except ImportError:
    raise InputError(
        'the bots need the extra "lab"; run `pip install ".[lab]"` in your clone of Tabletop'
    ) from None

"""Private: the rules and the bots again, compiled for speed. Tests hold them to `tabletop.wars`.

State lives in NumPy records, which compiled functions pass by address and change in place.
"""

from tabletop.errors import InputError
from tabletop.lab.settings import NOT_INSTALLED

try:
    import numba  # noqa: F401
except ImportError:
    raise InputError(NOT_INSTALLED) from None

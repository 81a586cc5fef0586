"""Board games, from one description to paper, screen and referee.

The public API is what `tabletop`, `tabletop.wars` and `tabletop.party` list in `__all__`.
Every other module and name is private and may change in any release.
"""

from tabletop.building import Build, build, verify
from tabletop.errors import Finding, InputError, RuleError, TabletopError

__version__ = "0.2.0"
__all__ = [
    "Build",
    "Finding",
    "InputError",
    "RuleError",
    "TabletopError",
    "__version__",
    "build",
    "verify",
]

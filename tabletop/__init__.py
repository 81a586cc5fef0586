"""Mafia Wars and the Mafia party game, from one description to paper, screen and referee.

The public API is what `tabletop`, `tabletop.wars` and `tabletop.party` list in `__all__`.
Every other module and name is private and may change in any release.
"""

from tabletop.errors import InputError, RuleError, TabletopError

__all__ = ["InputError", "RuleError", "TabletopError"]

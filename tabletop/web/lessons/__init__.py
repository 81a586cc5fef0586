"""/learn: the rulebook's examples, for a newcomer to play."""

from tabletop.web.lessons.routes import blueprint

__all__ = ["blueprint"]

"""/table: Mafia Wars, refereed, for people at one screen and bots."""

from tabletop.web.table.routes import blueprint

__all__ = ["blueprint"]

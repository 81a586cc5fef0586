"""/studio: design a layout, with the verifier looking on."""

from tabletop.web.studio.routes import blueprint

__all__ = ["blueprint"]

"""The theme's colours, the fonts and the icon, for every page."""

from functools import cache
from zlib import crc32

from flask import Blueprint, Response, abort, render_template, request, send_file

from tabletop.art.wars.tokens import TokenFace, token_at
from tabletop.kit import Kit
from tabletop.render.drawing import Drawing
from tabletop.render.svg import to_svg
from tabletop.web.site import site

blueprint = Blueprint("look", __name__)


@blueprint.get("/theme.css")
def theme() -> Response:
    """With `ours` in the query, as it is before any token folder."""
    kit, ours = _kit(), request.args.get("ours")
    # A browser keeps a font for a day, so another font needs another address.
    version = crc32(repr([font.faces for font in vars(kit.fonts).values()]).encode())
    css = render_template("theme.css", kit=kit, query={"v": version, "ours": ours})
    return Response(css, mimetype="text/css")


@blueprint.get("/fonts/<name>")
def font(name: str) -> Response:
    """The style's first face, or one that has the `letters` which that lacks."""
    fonts, letters = vars(_kit().fonts), request.args.get("letters", "")[:40]
    if name not in fonts:
        abort(404)
    return send_file(fonts[name].uniform(letters).faces[0].path, max_age=24 * 60 * 60)


@blueprint.get("/icon.svg")
def icon() -> Response:
    kit = site().kit
    don = token_at(kit, TokenFace("don", list(kit.liveries)[-1]), 0, 0, 16)
    return Response(to_svg(Drawing.centred(16, 16, [don])), mimetype="image/svg+xml")


@cache
def our_kit() -> Kit:
    return Kit.load()


def _kit() -> Kit:
    return our_kit() if "ours" in request.args else site().kit

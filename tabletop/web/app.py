"""The pages of `tabletop serve`, as one Flask application."""

import mimetypes
from collections.abc import Sequence
from pathlib import Path

from flask import Flask, render_template, request
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge

from tabletop.documents import Json
from tabletop.errors import RuleError, TabletopError
from tabletop.files import MAX_BYTES
from tabletop.kit import Kit
from tabletop.phrases import say, say_n
from tabletop.render.html import inline_svg
from tabletop.web import (
    edition,
    guards,
    home,
    leader,
    lessons,
    look,
    pictures,
    studio,
    table,
    words,
)
from tabletop.web.links import kept_secret
from tabletop.web.live import feeds
from tabletop.web.live.hub import Hub
from tabletop.web.public import PublicUrl
from tabletop.web.saves import IdConverter
from tabletop.web.site import Site

# Python asks the system, and Windows' registry may say text/plain, which no browser will run.
_FILE_TYPES = {".js": "text/javascript", ".css": "text/css"}

_PLAINER = {
    NotFound.description: say("there is no such page"),
    RequestEntityTooLarge.description: say_n(
        "that is over the limit of {n} byte",
        "that is over the limit of {n} bytes",
        MAX_BYTES,
    ),
}


def create_app(
    data: Path,
    kit: Kit | None = None,
    lan: str | None = None,
    fonts: Sequence[Path] = (),
    public: PublicUrl | None = None,
) -> Flask:
    """The site that keeps its games in `data`. Guests may reach it at `public`, or else `lan`."""
    for suffix, kind in _FILE_TYPES.items():
        mimetypes.add_type(kind, suffix)
    app = Flask(__name__)
    hub, lan = Hub(app.app_context), public.name if public else lan
    site = Site(data.resolve(), kit or Kit.load(), kept_secret(data), lan, public, hub, fonts)
    app.extensions["site"] = site
    app.config["MAX_CONTENT_LENGTH"] = MAX_BYTES
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    words.teach(app)
    app.add_template_filter(inline_svg, "svg")
    app.url_map.converters["id"] = IdConverter
    edition.follow(app, site)
    app.before_request(words.choose_language)
    app.before_request(guards.keep_to_the_rate)
    app.before_request(guards.refuse_other_sites)
    app.before_request(guards.ask_for_a_key)
    app.before_request(words.refuse_a_broken_language)
    app.before_request(feeds.subscribe)
    app.after_request(guards.add_headers)
    app.register_error_handler(TabletopError, _fault)
    app.register_error_handler(HTTPException, _refusal)
    for page in (look, words, pictures, home, studio, edition, table, lessons, leader):
        app.register_blueprint(page.blueprint)
    return app


def _fault(error: TabletopError) -> ResponseReturnValue:
    return _problem(error.phrase, 422 if isinstance(error, RuleError) else 400)


def _refusal(error: HTTPException) -> ResponseReturnValue:
    message = error.description or error.name
    wait = [header for header in error.get_headers() if header[0] == "Retry-After"]
    return *_problem(_PLAINER.get(message, message), error.code or 500), wait


def _problem(message: str, status: int) -> tuple[str | Json, int]:
    """A page for someone who followed a link, and JSON for a script."""
    message = guards.fit_to_tell(message)
    if "text/html" in request.accept_mimetypes.values():
        host = status != 403 and guards.is_host()
        page = render_template("problem.html", message=message, status=status, host=host)
        return page, status
    return {"error": message}, status

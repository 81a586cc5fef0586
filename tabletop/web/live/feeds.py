"""Feeds: JSON routes that a page can follow on a socket, as well as GET."""

from collections.abc import Callable
from typing import Any, TypeVar

from flask import abort, current_app, g, request

from tabletop.web.guards import guest_address, is_host
from tabletop.web.live.hub import LISTENER, Listener
from tabletop.web.site import site

View = TypeVar("View", bound=Callable[..., Any])


def feed(topic: str, shows_company: bool = True) -> Callable[[View], View]:
    """Let pages follow a route. `topic` is filled in from its parts, as in "table/{name}"."""

    def mark(view: View) -> View:
        vars(view).update(topic=topic, shows_company=shows_company)
        return view

    return mark


def listening(who: str | None) -> None:
    """Say who is asking, for `hub.present`. It does nothing unless a feed is being followed."""
    if listener := _listener():
        site().hub.name(listener, who)
    elif "topic" in g and "polling" in request.args and who is not None:
        site().hub.polled(g.topic, who, guest=not is_host())


def cursor() -> str | None:
    """The "cursor" of the last answer that the asking page has had. The page may lie."""
    return request.args.get("cursor")


def subscribe() -> None:
    """After the guards, and before the view, so that no change falls between the two."""
    if request.endpoint is None:
        return
    view = current_app.view_functions[request.endpoint]
    if topic := getattr(view, "topic", None):
        g.topic = topic.format_map(request.view_args)
    if listener := _listener():
        if not topic:
            abort(404)
        listener.shows_company = vars(view)["shows_company"]
        site().hub.join(listener, g.topic, guest_address())
    elif topic and not is_host():
        site().hub.check_games(g.topic)


def _listener() -> Listener | None:
    return request.environ.get(LISTENER)

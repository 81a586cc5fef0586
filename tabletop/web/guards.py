"""Who may ask what. A route is the host's alone unless it says otherwise."""

from hmac import compare_digest

from flask import abort, redirect, request
from werkzeug import Response

from tabletop.phrases import say
from tabletop.web.links import guest_key, host_key
from tabletop.web.site import site

LOOPBACK = "127.0.0.1"
COOKIE_SECONDS = 365 * 24 * 60 * 60
OPEN_TO_ALL = (
    "static",
    "table.static",
    "studio.static",
    "look.theme",
    "look.font",
    "look.icon",
    "words.translations",
)

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def refuse_other_sites() -> None:
    """A page from elsewhere must not reach us, even by pointing its own name at this machine."""
    host = request.headers.get("Host", "").lower()
    name, _, port = host.partition(":")
    if name not in (LOOPBACK, "localhost", site().lan) or (port and not port.isdecimal()):
        abort(403, "this server answers only at the address that it printed")
    if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        abort(403, "this server answers only its own pages")


def ask_for_a_key() -> Response | None:
    """A guest's key is in the path. With --lan the host's is needed too, even on this machine."""
    if request.endpoint in OPEN_TO_ALL:
        return None
    parts = request.view_args or {}
    if request.endpoint and (key := guest_key(request.endpoint, parts)):
        if not _same(parts.pop("key"), key):
            abort(403, say("this link opens nothing; ask the leader for yours"))
        return None
    return _admit_the_host() if site().lan else None


def add_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    response.vary.add("Cookie")  # It holds the language, which even a picture follows.
    return response


def _admit_the_host() -> Response | None:
    # Browsers share cookies between ports, and each server has a key of its own.
    key, cookie = host_key(site().secret), f"tabletop-{request.environ['SERVER_PORT']}"
    if request.url_rule and request.method == "GET" and _same(request.args.get("key", ""), key):
        # Into a cookie, and out of the address bar, where a neighbour could read it.
        response = redirect(request.path)
        response.set_cookie(cookie, key, COOKIE_SECONDS, httponly=True, samesite="Lax")
        return response
    if not _same(request.cookies.get(cookie, ""), key):
        abort(403, say("this page is the host's; open the link that `tabletop serve` printed"))
    return None


def _same(given: str, key: str) -> bool:
    return compare_digest(given.encode(), key.encode())

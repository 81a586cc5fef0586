"""Who may ask what. A route is the host's alone unless it says otherwise."""

import re
from hmac import compare_digest

from flask import abort, redirect, request
from werkzeug import Response

from tabletop.phrases import say
from tabletop.web.limits import counted_as
from tabletop.web.links import guest_key, host_key
from tabletop.web.live.hub import LISTENER
from tabletop.web.site import site

LOOPBACK = "127.0.0.1"
COOKIE_SECONDS = 365 * 24 * 60 * 60
OPEN_TO_ALL = (
    "static",
    "table.static",
    "lessons.static",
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

_FORWARDING = re.compile("forwarded|via|x-forwarded-.*|.*-(real|client|connecting)-ip", re.I)
_PATH = re.compile(r"[/\\]\S*[/\\]|[/\\]\S+\.\w")


def is_host() -> bool:
    """Whether the host is asking, whatever the route. Until guests are let in, nobody else can."""
    if not site().lan:
        return _is_direct()
    return _same(request.cookies.get(_cookie(), ""), host_key(site().secret))


def guest_address() -> str | None:
    """Where the request is from, as the limits count. None for the host, who has no limits."""
    return None if is_host() else counted_as(request.remote_addr or "")


def keep_to_the_rate() -> None:
    """What the server pushes on a socket was not asked for."""
    pushed = (listener := request.environ.get(LISTENER)) and not listener.asked
    if not pushed and not _has_the_hosts_link() and (address := guest_address()) is not None:
        site().rates.count(address, changing=request.method == "POST")


def refuse_other_sites() -> None:
    """A page from elsewhere must not reach us, even by pointing its own name at this machine."""
    public, origins = site().public, []
    if _is_forwarded() and not site().lan:
        abort(403, "this server is for its own computer; for a proxy, start it with --public-url")
    if public and _host() in public.hosts:
        origins = [public.origin]
    elif _is_own(_host()):  # Some tunnels put our own address in the place of theirs.
        origins = [f"http://{_host()}", *([public.origin] if public else [])]
    else:
        abort(403, "this server answers only at the address that it printed")
    if request.headers.get("Origin", origins[0]) not in origins:
        abort(403, "this server answers only its own pages")


def ask_for_a_key() -> Response | None:
    """A guest's key is in the path. Once guests are let in, the host needs one too, even here."""
    if request.endpoint in OPEN_TO_ALL:
        return None
    parts = request.view_args or {}
    if request.endpoint and (key := guest_key(request.endpoint, parts)):
        if not _same(parts.pop("key"), key):
            abort(403, say("this link opens nothing; ask the leader for yours"))
        return None
    if site().lan and _has_the_hosts_link():
        # Into a cookie, and out of the address bar, where a neighbour could read it.
        response = redirect(request.path)
        key = host_key(site().secret)
        response.set_cookie(_cookie(), key, COOKIE_SECONDS, httponly=True, samesite="Lax")
        return response
    if not is_host():
        abort(403, say("this page is the host's; open the link that `tabletop serve` printed"))
    return None


def fit_to_tell(message: str) -> str:
    """A fault that names a place on this machine is for the host alone."""
    if _PATH.search(message) and not is_host():
        return say("this cannot be shown just now; the host’s page says why")
    return message


def add_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    response.vary.add("Cookie")  # It holds the language, which even a picture follows.
    if (public := site().public) and public.secure and not _is_direct():
        cookies = response.headers.getlist("Set-Cookie")
        response.headers.setlist("Set-Cookie", [f"{cookie}; Secure" for cookie in cookies])
    return response


def _host() -> str:
    return request.headers.get("Host", "").lower()


def _is_own(host: str) -> bool:
    name, _, port = host.partition(":")
    names = (LOOPBACK, "localhost", *([] if site().public else [site().lan]))
    return name in names and (not port or port.isdecimal())


def _is_forwarded() -> bool:
    """Left to itself nginx adds no header, but it speaks HTTP/1.0, as no browser does."""
    old = request.environ["SERVER_PROTOCOL"] == "HTTP/1.0"
    return old or any(_FORWARDING.fullmatch(name) for name, _ in request.headers)


def _is_direct() -> bool:
    public = site().public
    return _is_own(_host()) and not _is_forwarded() and not (public and _host() in public.hosts)


def _has_the_hosts_link() -> bool:
    given = request.args.get("key")
    if not (given and request.url_rule and request.method == "GET"):
        return False
    return _same(given, host_key(site().secret))


def _cookie() -> str:
    """Browsers share cookies between ports, and each server has a key of its own."""
    return f"tabletop-{request.environ['SERVER_PORT']}"


def _same(given: str, key: str) -> bool:
    return compare_digest(given.encode(), key.encode())

"""Unguessable links: the host's opens everything, and a guest's opens one thing."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Callable, Mapping
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar

import segno
from flask import Response, current_app, request, url_for

from tabletop.errors import InputError
from tabletop.files import read_bytes, write_whole
from tabletop.web.site import site

SECRET_BYTES = 32
KEY_BYTES = 15  # 120 bits, in 20 letters: short enough for a coarse QR code.

View = TypeVar("View", bound=Callable[..., Any])


def kept_secret(data: Path) -> bytes:
    """The data folder's secret, made on first use, so that links outlive the server."""
    path = data / "secret"
    if not path.exists():
        write_whole(path, secrets.token_bytes(SECRET_BYTES))
        path.chmod(0o600)
    if len(secret := read_bytes(path)) != SECRET_BYTES:
        raise InputError(f"{path}: damaged; delete it, and new links will be made")
    return secret


def key_for(secret: bytes, purpose: bytes) -> str:
    """A key that tells nothing of its purpose, nor of any other key."""
    return urlsafe_b64encode(hmac.digest(secret, purpose, "sha256")[:KEY_BYTES]).decode()


def host_key(secret: bytes) -> str:
    return key_for(secret, b"host")


def guests(purpose: str) -> Callable[[View], View]:
    """Open a route to whoever has its link, and to nobody else.

    The route's rule has a `<key>`, which the view is not given. `purpose` is filled in from its
    other parts, as in "player/{evening}/{seat}". Routes of one purpose share a key.
    """

    def mark(view: View) -> View:
        vars(view)["purpose"] = purpose
        return view

    return mark


def guest_key(endpoint: str, parts: Mapping[str, object]) -> str | None:
    """The key that opens this route, or None if it is not for guests."""
    purpose = getattr(current_app.view_functions[endpoint], "purpose", None)
    if purpose is None:
        return None
    return key_for(site().secret, f"guest/{purpose.format_map(parts)}".encode())


def guest_path(endpoint: str, **parts: Any) -> str:
    """A guest route's path, key included. Give the endpoint in full, as in "leader.player"."""
    return url_for(endpoint, key=guest_key(endpoint, parts), **parts)


def guest_link(endpoint: str, **parts: Any) -> str:
    """The same as a whole address, which a guest can open if guests are let in."""
    if public := site().public:
        return public.origin + guest_path(endpoint, **parts)
    lan = site().lan
    host = f"{lan}:{request.environ['SERVER_PORT']}" if lan else request.host
    return f"http://{host}{guest_path(endpoint, **parts)}"


def qr_code(link: str) -> Response:
    theme, image = site().kit.theme, BytesIO()
    segno.make_qr(link).save(image, "svg", dark=theme.ink, light=theme.paper, omitsize=True)
    return Response(image.getvalue(), mimetype="image/svg+xml")

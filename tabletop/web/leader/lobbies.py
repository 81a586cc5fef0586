"""Each evening's lobby in the data folder, and the cookie that tells one phone from another."""

import secrets
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from flask import Response, abort, after_this_request, request

from tabletop.documents import format_json, read_document
from tabletop.errors import InputError
from tabletop.files import write_whole
from tabletop.party.lobby import Lobby
from tabletop.phrases import say
from tabletop.web.guards import COOKIE_SECONDS
from tabletop.web.leader.reading import Stamp, stamp
from tabletop.web.leader.topics import changed
from tabletop.web.links import KEY_BYTES, key_for
from tabletop.web.saves import STEADY
from tabletop.web.site import site

COOKIE = "tabletop-phone"


def lobby_path(evening_id: str) -> Path:
    return site().data / "leader" / f"lobby-{evening_id}.json"


def lobby_of(evening_id: str) -> Lobby | None:
    """None for an evening whose leader types the names."""
    path = lobby_path(evening_id)
    return _lobby(path, found) if (found := stamp(path)) else None


def required_lobby(evening_id: str) -> Lobby:
    return lobby_of(evening_id) or abort(404, say("there is no such evening"))


def save_lobby(evening_id: str, lobby: Lobby) -> None:
    write_whole(lobby_path(evening_id), format_json(lobby.to_json()))
    changed(evening_id)


def change_lobby(evening_id: str, change: Callable[[Lobby], Lobby]) -> None:
    """Each change names whom it is about, so it needs no revision, and a crowd can join at once."""
    with STEADY:
        if (after := change(before := required_lobby(evening_id))) != before:
            save_lobby(evening_id, after)


def give_a_cookie() -> None:
    """With the page, since a socket has only the cookies that were there when it opened."""
    token = request.cookies.get(COOKIE) or secrets.token_urlsafe(KEY_BYTES)

    @after_this_request
    def _set(page: Response) -> Response:
        page.set_cookie(
            COOKIE, token, COOKIE_SECONDS, path="/leader", httponly=True, samesite="Lax"
        )
        return page


def this_phone(evening_id: str) -> str | None:
    """What the lobby calls the phone that is asking. The cookie cannot be made from it."""
    token = request.cookies.get(COOKIE)
    return key_for(site().secret, f"phone/{evening_id}/{token}".encode()) if token else None


def required_phone(evening_id: str) -> str:
    if not (phone := this_phone(evening_id)):
        raise InputError(say("this browser has kept no cookie; allow cookies and reload the page"))
    return phone


@lru_cache(maxsize=256)
def _lobby(path: Path, _: Stamp) -> Lobby:
    return Lobby.from_json(read_document(path, "lobby"))

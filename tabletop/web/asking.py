"""What a request says, checked before anything believes it."""

import json
from base64 import b64decode
from typing import TypeVar

from flask import abort, g, request

from tabletop.documents import Json, parse_json
from tabletop.errors import InputError
from tabletop.files import decode

Value = TypeVar("Value")

_SOURCE = "the request"
_KINDS = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


def body() -> Json:
    """The request's JSON object. Only scripts can send JSON, so no other site's form can."""
    if "body" not in g:
        if not request.is_json:
            abort(415, "send JSON, as application/json")
        g.body = _object(decode(request.get_data(), _SOURCE))
    data: Json = g.body
    return data


def asked(name: str, kind: type[Value], default: Value | None = None) -> Value:
    """One member of the body. Without a default it must be there."""
    value = body().get(name, default)
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise InputError(f"{_SOURCE} needs {name!r}, as {_KINDS[kind]}")
    return value


def asked_texts(name: str) -> list[str]:
    """A member that is a list of texts, or else missing."""
    values = asked(name, list, [])
    if not all(isinstance(value, str) for value in values):
        raise InputError(f"{_SOURCE} needs {name!r}, as a list of texts")
    return values


def asked_files() -> dict[str, str]:
    """The text of each file that a person chose, by its name, which is never used as a path."""
    try:
        sent = {n: b64decode(data, validate=True) for n, data in asked("files", dict).items()}
    except (TypeError, ValueError):
        raise InputError(f"{_SOURCE} needs 'files', as base64 by name") from None
    return {name: decode(data, name) for name, data in sent.items()}


def _object(text: str) -> Json:
    data = parse_json(text, _SOURCE)
    if not isinstance(data, dict):
        raise InputError(f"{_SOURCE} must be a JSON object")
    try:
        json.dumps(data, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise InputError(f"{_SOURCE} has half of a character; type it again") from None
    return data

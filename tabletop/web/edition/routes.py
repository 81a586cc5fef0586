"""What the look's page may ask."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from flask import Blueprint, abort, g, render_template, request

from tabletop.documents import Json, parse_json
from tabletop.errors import InputError
from tabletop.files import read_text
from tabletop.token_files import FONT_SUFFIXES
from tabletop.wars import Layout
from tabletop.web import drafts, look
from tabletop.web.asking import asked, asked_texts, body
from tabletop.web.edition import notes, previews
from tabletop.web.edition.fields import Field, fields
from tabletop.web.edition.folder import digest, our_document, set_option, set_token, value_at
from tabletop.web.edition.following import follower
from tabletop.web.edition.reading import Reading
from tabletop.web.edition.uploads import Uploads
from tabletop.web.limits import UPLOAD_BYTES
from tabletop.web.saves import STEADY, opening, require, revision
from tabletop.web.site import site

blueprint = Blueprint("routes", __name__, url_prefix="/studio/look")

KEPT = "look-files"  # In the data folder.


@blueprint.get("", strict_slashes=False)
@blueprint.get("/<id:draft>")
def page(draft: str | None = None) -> str:
    """In our own look, which stays readable whatever is done to theirs."""
    with STEADY:
        draft = opening(drafts.path_of, _layout, draft)[0] or drafts.add(Layout.load())
    g.kit = look.our_kit()
    folder = follower().folder
    return render_template("edition/page.html", draft=draft, folder=folder, limit=UPLOAD_BYTES)


@blueprint.get("/<id:draft>/state")
def state(draft: str) -> Json:
    """Only its revision, if that is the one `seen`."""
    with follower().lock:
        reading, layout = follower().now(), _layout(draft)
        chosen = reading.kit.language.code, reading.kit.theme.name
        now = digest(reading.revision, revision(drafts.path_of(draft)), chosen)
        if request.args.get("seen") == now:
            return {"revision": now}
        known = _fields(reading, layout)
    shown = previews.previews(reading, layout).values()
    return {
        "revision": now,
        "fields": [_shown(name, field) for name, field in known.items()],
        "notes": list(notes.notes(reading, known, follower().folder)),
        "previews": [{k: v for k, v in vars(each).items() if k != "draw"} for each in shown],
    }


@blueprint.post("/<id:draft>/edit")
def edit(draft: str) -> Json:
    """Give a field a `value`, or ours for null, if its own is still what the page says it `was`."""
    with follower().lock:
        reading, value = follower().now(), body().get("value")
        field = _fields(reading, _layout(draft)).get(asked("field", str))
        if not field:
            raise InputError("that is no longer part of this look, so nothing was changed")
        if field.is_locked:
            raise InputError(f"{field.hint}.")
        if field.own not in (body().get("was"), value):
            abort(409, "this was changed elsewhere, so nothing was changed here")
        try:
            _set(draft, field, _checked(field, value), reading)
            if not reading.faults and (faults := follower().now().faults):
                _set(draft, field, field.own, reading)
                raise InputError("\n".join(faults))
        except InputError as error:
            raise InputError(notes.refusal(error, follower().folder)) from None
        except OSError as error:
            raise InputError(f"{error.filename}: cannot change it ({error.strerror})") from None
        return state(draft)


@blueprint.post("/<id:draft>/draw")
def draw(draft: str) -> Json:
    """The previews with these `names`, each as layers. Those that the page `has` are not sent."""
    reading, layout = follower().now(), _layout(draft)
    known, has = previews.previews(reading, layout), set(asked_texts("has"))
    drawn: Json = {}
    svgs: Json = {}
    for preview in (known[name] for name in dict.fromkeys(asked_texts("names")) if name in known):
        pictures, fault = previews.layers(reading, preview)
        layers = {digest(svg): svg for svg in pictures}
        found = notes.misfits(fault, _fields(reading, layout), follower().folder) if fault else ()
        drawn[preview.name] = {"key": preview.key, "layers": list(layers), "notes": list(found)}
        svgs |= {name: svg for name, svg in layers.items() if name not in has}
    return {"drawn": drawn, "svgs": svgs}


@blueprint.post("/<any(picture, font):kind>")
def upload(kind: str) -> Json:
    """Check and keep a file. The answer is the value with which to edit its field."""
    if request.mimetype != "application/octet-stream":  # No other site's form can send this.
        abort(415, "send the file as application/octet-stream")
    if (request.content_length or 0) > UPLOAD_BYTES:
        abort(413, f"that file is over the limit of {UPLOAD_BYTES:,} bytes")
    request.max_content_length = UPLOAD_BYTES
    take = _uploads().take_picture if kind == "picture" else _uploads().take_font
    return {"value": take(request.get_data())}


def _shown(name: str, field: Field) -> Json:
    return {"id": name} | {k: v for k, v in vars(field).items() if k not in ("file", "keys")}


def _layout(draft: str) -> Layout:
    """Even one with a family that the look lacks: its preview says so."""
    require(drafts.path_of(draft))
    return _parsed(read_text(drafts.path_of(draft)), str(drafts.path_of(draft)))


@lru_cache(maxsize=4)
def _parsed(text: str, source: str) -> Layout:
    return Layout.from_json(parse_json(text, source), source)


def _uploads() -> Uploads:
    return Uploads(site().data / KEPT, follower().folder)


def _fields(reading: Reading, layout: Layout) -> Mapping[str, Field]:
    return _fields_of(reading, layout.name, _uploads())


@lru_cache(maxsize=2)
def _fields_of(reading: Reading, title: str, uploads: Uploads) -> Mapping[str, Field]:
    return fields(reading, title, _our_title(), uploads.pictures())


@cache
def _our_title() -> str:
    return Layout.load().name


def _checked(field: Field, value: Any) -> Any:
    """The value to save, which is None for ours."""
    if value is None:
        return None
    if not isinstance(value, bool if field.kind == "switch" else str):
        raise InputError(f"the request's 'value' is of the wrong kind for {field.id}")
    if field.kind in ("text", "colour") and not (value := str(value).strip()):
        raise InputError("This cannot be empty. Type something, or go back to ours.")
    is_upload = field.kind == "font" and _uploads().has(str(value), FONT_SUFFIXES)
    if field.choices and value not in field.choices and not is_upload:
        raise InputError(f"{str(value)[:40]!r} is not among the choices")
    return None if value == field.ours else value


def _set(draft: str, field: Field, value: Any, reading: Reading) -> None:
    folder, uploads, key = follower().folder, _uploads(), str(field.keys[0])
    if field.file == "board":
        with STEADY:
            drafts.save(draft, replace(_layout(draft), name=value or field.ours))
    elif field.file == "options":
        set_option(folder, key, value)
        follower().choose(key)
    elif field.file == "art":
        uploads.put_picture(key, value)
    else:
        usual = value_at(our_document(field.file, reading.documents[field.file]), field.keys)
        if value is None and usual is None:
            raise InputError("we have nothing to put in its place")
        set_token(folder, field.file, field.keys, usual if value is None else value)
        if field.kind == "font":
            if value and uploads.has(value, FONT_SUFFIXES):
                uploads.put_font(value)
            uploads.drop_unused_fonts()

"""What the studio's page may ask."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from flask import Blueprint, Response, abort, render_template, request, send_file, url_for

from tabletop.documents import Json, format_json, schema_of
from tabletop.errors import InputError, RuleError
from tabletop.lab.match import Match
from tabletop.lab.settings import USUAL_GAMES, Bot
from tabletop.token_files import theme_names
from tabletop.wars import Layout
from tabletop.web import bots, drafts, pictures
from tabletop.web.asking import asked, asked_files, asked_texts, body
from tabletop.web.saves import STEADY, changing, new_id, newest, revision
from tabletop.web.site import site
from tabletop.web.studio import view, work
from tabletop.web.studio.edits import Editor
from tabletop.web.studio.resizing import resized
from tabletop.web.tasks import Task

blueprint = Blueprint("routes", __name__, url_prefix="/studio")

RADIUS = schema_of("board")["properties"]["radius"]
PRODUCTS = {"balance": "html", "build": "zip"}
WORK = "/<id:draft>/<any(balance, build):job>"


@blueprint.get("", strict_slashes=False)
@blueprint.get("/<id:draft>")
def page(draft: str | None = None) -> str:
    bots.wake()
    kit = site().kit
    return render_template(
        "studio/page.html",
        draft=draft or next(iter(newest(drafts.path_of)), None) or new_id(),
        kit=kit,
        themes=sorted(theme_names(kit.folder), key=lambda name: name != kit.theme.name),
        radius=RADIUS,
        no_bots=bots.missing(),
    )


@blueprint.get("/drafts")
def listing() -> Json:
    return {"drafts": drafts.listing()}


@blueprint.post("/drafts")
def create() -> Json:
    """A new draft, so that opening a file never replaces one."""
    layout = Layout.load()
    if "files" in body():
        if len(files := asked_files()) != 1:
            raise InputError("choose one board file")
        name, text = files.popitem()
        layout = drafts.from_file(text, name)
    drafts.save(draft := new_id(), layout)
    return {"url": url_for(".page", draft=draft)}


@blueprint.get("/<id:draft>/state")
def state(draft: str) -> Json:
    with STEADY:
        return {"revision": revision(drafts.path_of(draft)), **view.view(drafts.load(draft))}


@blueprint.post("/<id:draft>/edit")
def edit(draft: str) -> Json:
    with changing(drafts.path_of(draft)):
        drafts.save(draft, _edited(drafts.load(draft)))
        return state(draft)


@blueprint.post("/<id:draft>/preview")
def preview(draft: str) -> Json:
    """Where things would stand after an edit, which is not made."""
    try:
        return {"things": view.shown(_edited(drafts.load(draft))), "refusal": None}
    except RuleError as error:
        return {"things": [], "refusal": str(error)}


@blueprint.get("/<id:draft>/sight/<int:players>/<origin>")
def sight(draft: str, players: int, origin: str) -> Json:
    layout, kit = drafts.load(draft), site().kit
    if origin not in layout.grid:
        abort(404, f"the board has no hex {origin[:40]!r}")
    kit = pictures.themed(request.args.get("theme", kit.theme.name))
    return view.sight(kit, layout, players, origin)


@blueprint.get("/<id:draft>/file")
def board_file(draft: str) -> Response:
    layout = drafts.load(draft)
    response = Response(format_json(layout.to_json()), mimetype="application/json")
    response.headers.set("Content-Disposition", "attachment", filename=f"{_stem(layout)}.json")
    return response


@blueprint.post("/<id:draft>/balance")
def balance(draft: str) -> Json:
    bots.require()
    layout, players = drafts.playable(drafts.load(draft)), asked("players", int)
    match = Match(layout, players, asked("games", int, USUAL_GAMES[Bot.GREEDY]), Bot.GREEDY)
    measuring = partial(work.balance, site().kit, match, _product(draft, "balance"))
    return _start(draft, "balance", measuring, players=players)


@blueprint.post("/<id:draft>/build")
def build(draft: str) -> Json:
    layout, theme = drafts.playable(drafts.load(draft)), asked("theme", str, site().kit.theme.name)
    building = partial(work.build, pictures.themed(theme), layout, _product(draft, "build"))
    return _start(draft, "build", building, theme=theme)


@blueprint.get(WORK)
def progress(draft: str, job: str) -> Json:
    task = site().tasks.get((draft, job))
    return {"task": task and task.to_json()}


@blueprint.post("/<id:draft>/balance/stop")
def stop(draft: str) -> Json:
    body()
    if task := site().tasks.get((draft, "balance")):
        task.stop.set()
    return progress(draft, "balance")


@blueprint.get(f"{WORK}/file")
def product(draft: str, job: str) -> Response:
    if not (path := _product(draft, job)).exists():
        abort(404, f"this draft has no {job} yet")
    name = f"{_stem(drafts.load(draft))}-{job}{path.suffix}"
    return send_file(path, as_attachment=True, download_name=name)


def _edited(layout: Layout) -> Layout:
    action = asked("action", str)
    if action == "restore":
        return Layout.from_json(asked("board", dict))
    if action == "rename":
        return replace(layout, name=" ".join(asked("name", str).split()) or layout.name)
    if action == "resize":
        if not RADIUS["minimum"] <= (radius := asked("radius", int)) <= RADIUS["maximum"]:
            raise InputError(f"the radius runs from {RADIUS['minimum']} to {RADIUS['maximum']}")
        return resized(layout, radius)
    editor = Editor(layout, asked("players", int), asked("symmetric", bool, False))
    match action:
        case "move":
            return editor.move(asked("from", str), asked("at", str))
        case "add":
            return editor.add(asked("kind", str), asked("at", str), asked("family", str, ""))
        case "remove":
            return editor.remove(asked("at", str))
        case "seat":
            return editor.seat(asked_texts("families"))
    raise InputError(f"there is no edit called {action[:40]!r}")


def _start(draft: str, job: str, run: Callable[[Task], Json], **about: object) -> Json:
    """A second tap finds the first one's task, and starts no other."""
    tasks = site().tasks
    with changing(drafts.path_of(draft)):
        if (draft, job) not in tasks or not tasks[draft, job].running:
            tasks[draft, job] = Task({"revision": asked("revision", str), **about})
            tasks[draft, job].start(run)
    return progress(draft, job)


def _product(draft: str, job: str) -> Path:
    return site().data / "made" / f"{job}-{draft}.{PRODUCTS[job]}"


def _stem(layout: Layout) -> str:
    return "-".join(re.findall("[a-z0-9]+", layout.name.lower()))[:60] or "board"

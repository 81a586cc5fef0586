"""What a draft gives to download: its board file, and the report and the build that take time."""

from functools import partial
from io import BytesIO

from flask import Blueprint, Response, abort, request, send_file, send_from_directory

from tabletop.documents import Json, format_json
from tabletop.files import slug
from tabletop.lab.match import Match
from tabletop.lab.settings import MOST_TO_SETTLE, Bot
from tabletop.wars import Layout
from tabletop.web import bots, drafts
from tabletop.web.asking import asked, body
from tabletop.web.edition.following import follower
from tabletop.web.edition.packing import Packed
from tabletop.web.guards import LOOPBACK
from tabletop.web.saves import STEADY, changing
from tabletop.web.site import site
from tabletop.web.studio import work
from tabletop.web.studio.products import Product, Work
from tabletop.web.tasks import Task

blueprint = Blueprint("downloads", __name__, url_prefix="/studio/<id:draft>")

JOB = "/<any(balance, build):job>"


@blueprint.get("/file")
def board_file(draft: str) -> Response:
    layout = drafts.load(draft)
    return _attachment(format_json(layout.to_json()).encode(), layout.name, ".json")


@blueprint.post("/balance")
def balance(draft: str) -> Json:
    """Play until the verdict is settled, unless a number of games is asked for."""
    bots.require()
    players, games = asked("players", int), asked("games", int, MOST_TO_SETTLE[Bot.TRAINED])
    with changing(drafts.path_of(draft)):
        layout = drafts.playable(drafts.load(draft))
        match = Match(layout, players, games, Bot.TRAINED, settle="games" not in body())
        measuring = partial(work.balance, site().kit, match)
        choices = {"players": players, "games": games, "settle": match.settle}
        return _start(draft, "balance", layout, measuring, **choices)


@blueprint.post("/build")
def build(draft: str) -> Json:
    theme = asked("theme", str, site().kit.theme.name)
    with follower().lock, changing(drafts.path_of(draft)):
        layout = drafts.playable(drafts.load(draft))
        look = Packed(follower().sound_kit().themed(theme), layout)
        images = f"http://{LOOPBACK}:{request.environ['SERVER_PORT']}/studio/{draft}/build/images"
        building, seen = partial(work.build, look, images), follower().now().revision
        return _start(draft, "build", layout, building, theme=theme, look=seen)


@blueprint.get("/build/images/<name>")
def image(draft: str, name: str) -> Response:
    """For the Tabletop Simulator saves in the last download."""
    folder = Product.of(site().data, draft, "build").path.with_suffix("")
    return send_from_directory(folder.resolve() / "tts" / "images", name)


@blueprint.get(JOB)
def progress(draft: str, job: str) -> Json:
    """The latest task, and what the last to finish has `made`. That outlives the server."""
    running = site().tasks.get((draft, job))
    task = running and running.to_json()  # First, so that `made` is no older than it.
    made = Product.of(site().data, draft, job).note()
    return {"task": task or (made and {**made, "running": False, "error": None}), "made": made}


@blueprint.post(f"{JOB}/stop")
def stop(draft: str, job: str) -> Json:
    body()
    if (task := site().tasks.get((draft, job))) and task.running:
        task.stop.set()
    return progress(draft, job)


@blueprint.get(f"{JOB}/file")
def product(draft: str, job: str) -> Response:
    """Named after the board that it was made from, whatever the draft is called now."""
    made = Product.of(site().data, draft, job)
    with STEADY:
        note = made.note() or abort(404, f"this draft has no {job} yet")
        return _attachment(made.path.read_bytes(), note["name"], f"-{job}{made.path.suffix}")


def _start(draft: str, job: str, layout: Layout, run: Work, **choices: object) -> Json:
    """A second tap finds the first one's task. A request for anything else takes its place."""
    about = {"revision": asked("revision", str), "name": layout.name, **choices}
    last = site().tasks.get((draft, job))
    if not (last and last.running and last.about == about and not last.stop.is_set()):
        task = site().tasks[draft, job] = Task(about)
        task.start(partial(Product.of(site().data, draft, job).make, run), last)
    return progress(draft, job)


def _attachment(data: bytes, title: str, ending: str) -> Response:
    name = (slug(title) or "board") + ending
    return send_file(BytesIO(data), as_attachment=True, download_name=name)

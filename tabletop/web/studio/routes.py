"""What the studio's page may ask."""

from dataclasses import replace

from flask import Blueprint, abort, render_template, request, url_for

from tabletop.documents import Json, schema_of
from tabletop.errors import InputError, RuleError
from tabletop.token_files import theme_names
from tabletop.wars import Layout
from tabletop.wars.record import STANDARD, built_in_board
from tabletop.web import boards, bots, drafts, pictures
from tabletop.web.asking import asked, asked_files, asked_texts, body
from tabletop.web.saves import STEADY, changing, delete, opening, revision
from tabletop.web.site import site
from tabletop.web.studio import view
from tabletop.web.studio.edits import Editor
from tabletop.web.studio.painting import Stroke, paint
from tabletop.web.studio.products import SUFFIXES, Product
from tabletop.web.studio.resizing import resized
from tabletop.web.studio.setups import with_setup
from tabletop.web.studio.undoing import reverted

blueprint = Blueprint("routes", __name__, url_prefix="/studio")

RADIUS = schema_of("board")["properties"]["radius"]
PLAYERS = sorted(map(int, schema_of("board")["properties"]["setups"]["properties"]))


@blueprint.get("", strict_slashes=False)
@blueprint.get("/<id:draft>")
def page(draft: str | None = None) -> str:
    bots.wake()
    kit = site().kit
    with STEADY:
        if draft and not drafts.path_of(draft).exists() and Product.files_of(site().data, draft):
            drafts.save(draft, Layout.load())  # It was measured or built, but never edited.
        draft, passed_over = opening(drafts.path_of, drafts.load, draft)
        draft = draft or drafts.add(Layout.load())
        layout = drafts.load(draft)
    return render_template(
        "studio/page.html",
        draft=draft,
        passed_over=passed_over,
        first_setup=max(layout.setups),
        kit=kit,
        themes=sorted(theme_names(kit.folder), key=lambda name: name != kit.theme.name),
        radius=RADIUS,
        setups=PLAYERS,
        no_bots=bots.missing(),
    )


@blueprint.get("/drafts")
def listing() -> Json:
    return {"drafts": drafts.listing(), "boards": boards.built_in()}


@blueprint.post("/drafts")
def create() -> Json:
    """A new draft, so that opening a file never replaces one."""
    layout = built_in_board(asked("board", str, STANDARD))
    if "files" in body():
        if len(files := asked_files()) != 1:
            raise InputError("choose one board file")
        name, text = files.popitem()
        layout = drafts.from_file(text, name)
    return {"url": url_for(".page", draft=drafts.add(layout))}


@blueprint.post("/<id:draft>/delete")
def remove(draft: str) -> Json:
    """With its report and its build, which work under way would bring back."""
    body()
    for job in SUFFIXES:
        if task := site().tasks.get((draft, job)):
            task.stop.set()
            task.ended.wait()
    return delete(drafts.path_of(draft), *Product.files_of(site().data, draft))


@blueprint.get("/<id:draft>/state")
def state(draft: str) -> Json:
    path = drafts.path_of(draft)
    with STEADY:
        return {"revision": revision(path), "saved": path.exists(), **view.view(drafts.load(draft))}


@blueprint.post("/<id:draft>/edit")
def edit(draft: str) -> Json:
    with changing(drafts.path_of(draft)):
        before = drafts.load(draft)
        layout, note = (
            _stroke(before) if body().get("action") == "paint" else (_edited(before), None)
        )
        drafts.save(draft, layout)
        return {**state(draft), "note": note}


@blueprint.post("/<id:draft>/preview")
def preview(draft: str) -> Json:
    """Where things would stand after an edit, which is not made."""
    try:
        return {"things": view.shown(_edited(drafts.load(draft))), "refusal": None}
    except RuleError as error:
        return {"things": [], "refusal": str(error)}


@blueprint.post("/<id:draft>/cover")
def cover(draft: str) -> Json:
    """What a stroke would do to the lines of sight, from one hex and from all. It is not made."""
    before, origin, players = drafts.load(draft), asked("from", str), asked("players", int)
    after, note = _stroke(before)
    kit = pictures.themed(asked("theme", str, site().kit.theme.name))

    def seen(layout: Layout) -> Json:
        lines = view.sight(kit, layout, players, origin) if layout.grid.is_open(origin) else None
        return {"sight": lines, "covered": view.covered(layout.grid)}

    return {"before": seen(before), "after": seen(after), "note": note}


@blueprint.get("/<id:draft>/sight/<int:players>/<origin>")
def sight(draft: str, players: int, origin: str) -> Json:
    layout, kit = drafts.load(draft), site().kit
    if origin not in layout.grid:
        abort(404, f"the board has no hex {origin[:40]!r}")
    kit = pictures.themed(request.args.get("theme", kit.theme.name))
    return view.sight(kit, layout, players, origin)


def _stroke(layout: Layout) -> Stroke:
    symmetric = asked("symmetric", bool, False)
    return paint(layout, asked("kind", str), asked_texts("hexes"), symmetric=symmetric)


def _edited(layout: Layout) -> Layout:
    action = asked("action", str)
    if action == "restore":
        return Layout.from_json(asked("board", dict))
    if action == "revert":
        return reverted(layout, *(Layout.from_json(asked(n, dict)) for n in ("before", "after")))
    if action == "rename":
        return replace(layout, name=" ".join(asked("name", str).split()) or layout.name)
    if action == "resize":
        if not RADIUS["minimum"] <= (radius := asked("radius", int)) <= RADIUS["maximum"]:
            raise InputError(f"the radius runs from {RADIUS['minimum']} to {RADIUS['maximum']}")
        return resized(layout, radius)
    return _setup_edited(
        action, Editor(layout, asked("players", int), asked("symmetric", bool, False))
    )


def _setup_edited(action: str, editor: Editor) -> Layout:
    match action:
        case "setup":
            return with_setup(editor.layout, editor.players, site().kit.liveries)
        case "move":
            return editor.move(asked("from", str), asked("at", str))
        case "add":
            return editor.add(asked("kind", str), asked("at", str), asked("family", str, ""))
        case "remove":
            return editor.remove(asked("at", str))
        case "seat":
            return editor.seat(asked_texts("families"))
    raise InputError(f"there is no edit called {action[:40]!r}")

"""The things that the page shows. Each has a key, which changes only if its picture may have."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from tabletop.art.party.back import draw_back
from tabletop.art.party.face import draw_face
from tabletop.art.party.mat import MatPlan, draw_mat
from tabletop.art.party.roles import POKER
from tabletop.art.wars.aid import draw_aid
from tabletop.art.wars.board import BoardPlan, draw_board
from tabletop.art.wars.covers import cover
from tabletop.art.wars.tokens import TokenFace, draw_token
from tabletop.errors import InputError
from tabletop.games.wars.rulebook import leading_families
from tabletop.kit import Kit
from tabletop.making.origins import all_at_once
from tabletop.render.drawing import Drawing, Item
from tabletop.render.misfits import collecting
from tabletop.render.svg import to_svg
from tabletop.wars import Layout
from tabletop.web.edition.folder import digest
from tabletop.web.edition.reading import Reading

MAT_SEATS = 8
SCENE = ("Backdrop", "Hexes", "Terrain")  # The layers of a board that have scenery and no words.

_scenes: dict[str, dict[str, Item]] = {}  # The last one drawn.
_fitting: dict[str, str] = {}  # The last key at which each preview's words were seen to fit.


@dataclass(frozen=True)
class Preview:
    name: str
    group: str
    label: str
    picture: str  # The one that a file dropped on it replaces.
    key: str
    draw: Callable[[], Drawing]


def previews(reading: Reading, layout: Layout) -> dict[str, Preview]:
    return {preview.name: preview for preview in _previews(reading, layout)}


def layers(reading: Reading, preview: Preview) -> tuple[list[str], str]:
    """SVGs from the bottom up, so that a page paints only those that changed, and any fault.

    The fault has a line for each text that does not fit.
    """
    drawing, fault = None, ""
    try:
        with all_at_once(reading.kit.language):
            drawing = preview.draw()
        _fitting[preview.name] = preview.key
    except InputError as error:
        fault = str(error)
    if drawing is None:
        return [], fault
    is_layered = all(getattr(item, "layer", "") for item in drawing.items)
    parts = [(item,) for item in drawing.items] if is_layered else [drawing.items]
    return [_svg(replace(drawing, items=items, title="")) for items in parts], fault


def all_fit(reading: Reading) -> bool:
    for preview in _previews(reading, Layout.load()):
        if _fitting.get(preview.name) != preview.key:
            # Another error, such as a family that their own boards do without, is no misfit.
            with collecting() as misfits, suppress(InputError):
                preview.draw()
            if misfits:
                return False
            _fitting[preview.name] = preview.key
    return True


def _previews(reading: Reading, layout: Layout) -> Iterator[Preview]:
    kit, roles = reading.kit.on_screen(), reading.roles
    files = [stamp for stamp in reading.stamps if stamp[0].endswith(".po")]
    faces = [(font.weight, font.faces) for font in vars(kit.fonts).values()]
    look = digest(kit.theme, faces, kit.language.code, files, kit.pictures, kit.kinds)

    def preview(
        name: str, group: str, label: str, picture: str, draw: Callable[[], Drawing], *uses: object
    ) -> Preview:
        return Preview(name, group, label, picture, digest(name, look, uses), draw)

    board = partial(
        _board,
        kit,
        layout,
        digest(look, layout.radius, layout.to_json().get("terrain"), kit.hex_mm),
    )
    yield preview("board", "board", "Board", "board", board, kit.words, kit.liveries, layout)
    figures = (TokenFace(rank, family) for family in kit.liveries for rank in ("don", "goon"))
    for face in (*figures, TokenFace("pistol"), TokenFace("sniper")):
        livery, draw = kit.liveries.get(face.family or ""), partial(draw_token, kit, face)
        yield preview(face.slug, "tokens", face.label(kit), face.slug, draw, livery)
    for key, card in roles.cards.items():
        draw = partial(draw_face, kit, roles, card, POKER)
        # Users' portraits are evened out against every other card.
        uses = roles if kit.pictures else (card, roles.title, roles.day, roles.night)
        yield preview(f"role-{key}", "cards", card.name, card.picture, draw, uses)
    yield preview("back", "cards", "Back", "card-back", partial(draw_back, kit, roles), roles.title)
    words = kit.document("rulebook")["words"]

    def aid() -> Drawing:
        return draw_aid(kit, words, leading_families(layout)[0], layout.grid)

    yield preview(
        "aid", "cards", "Player aid", "dagger", aid, words, layout, kit.words, kit.liveries
    )
    lid = partial(cover, kit, layout, 5 / 7)
    yield preview("cover", "cards", "Cover", "cover", lid, layout, kit.words, kit.liveries)
    mat = partial(draw_mat, kit, MatPlan(MAT_SEATS), roles.title)
    yield preview("mat", "mat", "The party game’s mat", "party-logo", mat, roles.title)


def _board(kit: Kit, layout: Layout, scene: str) -> Drawing:
    """The city is half of the work, so it is kept for as long as the `scene` is the same."""
    kept = _scenes.get(scene, {})
    if kept:
        kit = replace(kit, theme=replace(kit.theme, scenery=False))
    board = draw_board(kit, layout, BoardPlan(layout.grid, kit.hex_mm))
    named = {getattr(item, "layer", ""): item for item in board.items} | kept
    _scenes.clear()
    _scenes[scene] = {name: item for name, item in named.items() if name in SCENE}
    return replace(board, items=tuple(named.values()))


@lru_cache(maxsize=128)
def _svg(drawing: Drawing) -> str:
    return to_svg(drawing)

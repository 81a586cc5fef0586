"""The board on paper: in one piece, and tiled for a home printer."""

from collections.abc import Iterator, Sequence

from tabletop.art.wars.board import BoardPlan, draw_board
from tabletop.art.wars.field import name_box
from tabletop.errors import Finding
from tabletop.export.built import Built, by
from tabletop.export.edition import Edition
from tabletop.export.file import File
from tabletop.export.jobs import Job
from tabletop.export.print.sheet import FOOTER_MM, INK, footer
from tabletop.export.print.tile_marks import tile_marks
from tabletop.export.print.tiling import Tile, tile
from tabletop.export.templates import TEMPLATES
from tabletop.render.drawing import Drawing, stroke
from tabletop.render.paper import MARGIN_MM, PAPERS, Paper
from tabletop.render.paths import Rect, inset, line
from tabletop.render.pdf import to_pdf, typeset
from tabletop.render.pixels import page_sizes, texts_within

BLEED_MM = 3.0


def jobs(edition: Edition) -> list[Job]:
    board = Job(_board_pdf, seconds=0.3)
    tiled = [Job(_tiled, (board, paper), 0.3) for paper in edition.papers]
    return [*tiled, Job(_poster, (board,), 0.3), Job(_svg)]


def check(built: Built) -> Iterator[Finding]:
    plan = _plan(built.edition)
    yield from _check_hexes(
        built, "board-poster.pdf", [Tile(0, 0, (0, 0, plan.width, plan.height))]
    )
    for paper in built.edition.papers:
        tiles = tile(plan.width, plan.height, paper).tiles
        yield from _check_hexes(built, f"board-{paper.name}.pdf", tiles)


def _plan(edition: Edition) -> BoardPlan:
    return BoardPlan(edition.layout.grid, edition.kit.hex_mm)


def _board_pdf(edition: Edition) -> bytes:
    return to_pdf([draw_board(edition.kit, edition.layout, _plan(edition), BLEED_MM)])


def _svg(edition: Edition) -> list[File]:
    board = draw_board(edition.kit, edition.layout, _plan(edition))
    return [File.svg("board.svg", board, "The board at true size, for a drawing program.")]


def _tiled(edition: Edition, board: bytes, paper: Paper) -> list[File]:
    plan = _plan(edition)
    tiling = tile(plan.width, plan.height, paper)
    marks = [tile_marks(edition.kit, plan, tiling, each) for each in tiling.tiles]
    pdf = _windows(edition, board, [each.window for each in tiling.tiles], marks)
    about = f"The board on {paper.label} paper, to cut and glue. Each sheet shows how."
    return [File.pdf(f"board-{paper.name}.pdf", pdf, about, tiling.sheet.size)]


def _poster(edition: Edition, board: bytes) -> list[File]:
    plan = _plan(edition)
    width = max(plan.width + 2 * MARGIN_MM, PAPERS["a4"].width)  # The footer needs that much.
    page = Paper("poster", width, plan.height + 3 * MARGIN_MM + FOOTER_MM)
    trim = (MARGIN_MM, MARGIN_MM, plan.width, plan.height)
    size = f"{by((plan.width, plan.height))} mm"
    caption = f"Board, {size} at the marks, {plan.hex_mm:g} mm hexes"
    marks = Drawing(
        *page.size, (stroke(_crop_marks(trim), INK, 0.15), *footer(edition.kit, page, caption))
    )
    pdf = _windows(edition, board, [(0, 0, plan.width, plan.height)], [marks], BLEED_MM)
    about = f"The board in one piece, for a copy shop. It is {size} when trimmed."
    return [File.pdf("board-poster.pdf", pdf, about, page.size, trim=trim, bleed_mm=BLEED_MM)]


def _windows(
    edition: Edition,
    board: bytes,
    windows: Sequence[Rect],
    marks: Sequence[Drawing],
    bleed: float = 0,
) -> bytes:
    """A page for each part of the board, which starts at the page's margin."""
    plan = _plan(edition)
    sheets = [
        {
            "window": inset((x + BLEED_MM, y + BLEED_MM, w, h), -bleed),
            "at": (MARGIN_MM - bleed,) * 2,
        }
        for x, y, w, h in windows
    ]
    data = {
        "title": edition.layout.name,
        "page": marks[0].size,
        "board": (plan.width + 2 * BLEED_MM, plan.height + 2 * BLEED_MM),
        "sheets": sheets,
    }
    overlays = {f"{n}.svg": drawing for n, drawing in enumerate(marks)}
    return typeset(
        TEMPLATES / "board.typ", data, {"board.pdf": board, **overlays}, edition.kit.fonts
    )


def _crop_marks(trim: Rect) -> str:
    x, y, width, height = trim
    near, far = BLEED_MM + 1, MARGIN_MM - 2
    corners = [
        (u, v, du, dv)
        for u, du in ((x, -1), (x + width, 1))
        for v, dv in ((y, -1), (y + height, 1))
    ]
    return "".join(
        line((u + du * near, v), (u + du * far, v)) + line((u, v + dv * near), (u, v + dv * far))
        for u, v, du, dv in corners
    )


def _check_hexes(built: Built, path: str, tiles: Sequence[Tile]) -> Iterator[Finding]:
    """A board is at true size, and whole, if every hex's name is found where it belongs."""
    plan, pdf = _plan(built.edition), (built.folder / path).read_bytes()
    lost = list(plan.grid.hexes)
    for page, part in enumerate(tiles[: len(page_sizes(pdf))]):
        x, y, width, height = name_box(plan.hex_mm)
        left, top, across, down = part.window
        places = {name: (u + x, v + y) for name in lost for u, v in [plan.centre(name)]}
        here = {
            n: (u, v)
            for n, (u, v) in places.items()
            if -width < u - left < across and -height < v - top < down
        }
        texts = texts_within(
            pdf, page, [(*part.on_sheet(at), width, height) for at in here.values()]
        )
        found = {name for name, text in zip(here, texts, strict=True) if name in text}
        lost = [name for name in lost if name not in found]
    if lost:
        yield built.finding(
            "scale",
            path,
            f"{len(lost)} hexes, such as {lost[0]}, are off the {plan.hex_mm:g} mm grid",
        )

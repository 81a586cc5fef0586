"""A board on paper: in one piece, and tiled for a home printer."""

from collections.abc import Iterator, Sequence

from tabletop.box.components import Board
from tabletop.errors import Finding
from tabletop.phrases import say
from tabletop.render.drawing import Drawing, stroke
from tabletop.render.fonts import Fonts
from tabletop.render.impose import Imprint, Sheet, impose, mark_trim
from tabletop.render.paper import MARGIN_MM, PAPERS, Paper
from tabletop.render.paths import Rect, by, corners, inset, line
from tabletop.render.pdf import Page
from tabletop.render.sheet import FOOTER_MM, INK, footer
from tabletop.targets.base.artwork import artwork
from tabletop.targets.base.built import Built
from tabletop.targets.base.file import File
from tabletop.targets.base.job import Job
from tabletop.targets.base.order import Order
from tabletop.targets.print.measuring import Expected, check_margins, check_sheets
from tabletop.targets.print.parts import PAPER, Aside, Part
from tabletop.targets.print.tile_marks import tile_marks
from tabletop.targets.print.tiling import Tile, Tiling, tile

POSTER_BLEED_MM = 3.0


def jobs(order: Order, title: str, boards: Sequence[Board]) -> Iterator[Job]:
    for board in boards:
        given = (order.look.fonts, title, board, artwork([board]))
        yield from (Job(_tiled, (*given, paper), 0.2) for paper in order.papers)
        yield Aside(_poster, given, 0.2)
        yield Aside(_svg, (board,), 0.2)


def check(built: Built, boards: Sequence[Board], paper: Paper) -> Iterator[Finding]:
    for board in boards:
        art = [Expected(board.name, board.outline, "scale")]
        path, tiles = f"{board.key}-{paper.name}.pdf", _tiling(board, paper).tiles
        yield from check_sheets(built, path, [[_imprint(board, each)] for each in tiles], art)
        yield from check_margins(built, path)
        yield from check_sheets(built, f"{board.key}-poster.pdf", [[_whole(board)]], art)


def parts(order: Order, boards: Sequence[Board], paper: Paper) -> Iterator[Part]:
    for board in boards:
        joining = say(
            "Cut off the dashed edges. Glue each cut edge over its neighbour, up to the arrows. "
            "Trim the white margin last."
        )
        how = joining if len(_tiling(board, paper).tiles) > 1 else say("Trim the white margin.")
        yield Part(board.name, f"{board.key}-{paper.name}.pdf", PAPER, how)


def _tiling(board: Board, paper: Paper) -> Tiling:
    return tile(*board.outline.size, paper, board.landmarks)


def _imprint(board: Board, part: Tile, bleed_mm: float = 0) -> Imprint:
    window = inset(part.place, -bleed_mm)
    middle = board.outline.width / 2, board.outline.height / 2
    return Imprint(0, part.on_sheet(middle), corners(window))


def _whole(board: Board) -> Imprint:
    return _imprint(board, Tile(0, 0, (0, 0, *board.outline.size)), POSTER_BLEED_MM)


def _svg(board: Board) -> Iterator[File]:
    about = say("The board at true size, for a drawing program.")
    yield File.svg(f"{board.key}.svg", board.face(0), about)


def _tiled(fonts: Fonts, title: str, board: Board, art: list[Page], paper: Paper) -> Iterator[File]:
    tiling = _tiling(board, paper)
    sheets = [
        Sheet([_imprint(board, t)], tile_marks(fonts, board, tiling, t)) for t in tiling.tiles
    ]
    about = say(
        "The board on {paper} paper, to cut and glue. Each sheet shows how.", paper=paper.label
    )
    pdf = impose(sheets, art, title)
    yield File.pdf(f"{board.key}-{paper.name}.pdf", pdf, about, tiling.sheet.size)


def _poster(fonts: Fonts, title: str, board: Board, art: list[Page]) -> Iterator[File]:
    width, height = board.outline.size
    across = max(width + 2 * MARGIN_MM, PAPERS["a4"].width)  # The footer needs that much.
    page = Paper("poster", across, height + 3 * MARGIN_MM + FOOTER_MM)
    trim, size = (MARGIN_MM, MARGIN_MM, width, height), by((width, height))
    caption = say("Board, {size} mm at the marks", size=size)
    if board.remark:
        caption = say("{thing}, {remark}", thing=caption, remark=board.remark)
    marks = (stroke(_crop_marks(trim), INK, 0.15), *footer(fonts, page, caption))
    pdf = impose([Sheet([_whole(board)], Drawing(*page.size, marks))], art, title)
    mark_trim(pdf.pages[0], trim, POSTER_BLEED_MM)
    about = say("The board in one piece, for a copy shop. It is {size} mm when trimmed.", size=size)
    yield File.pdf(f"{board.key}-poster.pdf", pdf, about, page.size)


def _crop_marks(trim: Rect) -> str:
    near, far = POSTER_BLEED_MM + 1, MARGIN_MM - 2
    outward = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    return "".join(
        line((u + du * near, v), (u + du * far, v)) + line((u, v + dv * near), (u, v + dv * far))
        for (u, v), (du, dv) in zip(corners(trim), outward, strict=True)
    )

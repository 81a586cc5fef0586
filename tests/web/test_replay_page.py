"""The offline page of `wars replay`, in a real browser."""

import pytest
from playwright.sync_api import expect
from wars_scenes import WON

from tabletop.art.wars.field import spot
from tabletop.art.wars.moves import FIGURES
from tabletop.art.wars.replay import empty_board
from tabletop.kit import Kit
from tabletop.reports.replay import replay_page
from tabletop.wars import Record

KIT, GAME = Kit.load(), Record.parse(WON)
MIDDLES = """layer => {
  document.getAnimations().forEach(slide => slide.finish());
  const board = document.getElementById("board").getBoundingClientRect();
  return [...document.querySelectorAll(".stamp")].filter(stamp => stamp.style.zIndex == layer)
    .map(stamp => stamp.getBoundingClientRect())
    .map(box => [box.x - board.x + (box.width - board.width) / 2,
                 box.y - board.y + (box.height - board.height) / 2].map(px => px / board.width));
}"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    file = tmp_path_factory.mktemp("replay") / "game.html"
    file.write_text(replay_page(KIT, GAME), encoding="utf-8")
    return file.as_uri()


def occupied(page):
    """The hexes on whose centres the page shows a figure."""
    grid = GAME.start.grid
    width = empty_board(KIT, grid).width
    middles = [(x * width, y * width) for x, y in page.evaluate(MIDDLES, FIGURES)]
    return {at for at in grid.hexes if pytest.approx(spot(grid, at), abs=1) in middles}


def test_stepping_either_way_shows_the_referees_positions(visit, address):
    page, expected = visit(address), [set(position.pieces) for position in GAME.positions()]
    for key, run in (("ArrowRight", expected), ("ArrowLeft", expected[::-1])):
        for hexes in run:
            assert occupied(page) == hexes
            page.keyboard.press(key)


def test_a_link_or_the_move_list_jumps_to_a_move(visit, address):
    page = visit(f"{address}#10", phone=True)
    expect(page.locator("#story")).to_contain_text("Red is out")
    expect(page.locator("#families li")).to_contain_text(["8 goons", "4 goons", "Out"])
    page.get_by_role("button", name="h8-g7").click()
    assert occupied(page) == set(GAME.up_to(4).position.pieces)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_play_runs_to_the_end(visit, address):
    page = visit(f"{address}#10")
    page.get_by_role("button", name="Play or pause").click()
    expect(page.locator("#standing")).to_have_text("Blue wins with the last Don alive.")

"""The studio in real Chromium."""

from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tabletop.wars import Layout


@pytest.fixture
def studio(server, visit):
    page = visit(f"{server.start().url}/studio")
    expect(page.locator("#summary")).to_have_text("The verifier finds no fault")
    return page


def cell(page, name):
    return page.locator(f'[data-hex="{name}"]')


def holds(page, name, words):
    expect(cell(page, name)).to_have_attribute("aria-label", ", ".join([name, *words]))


def test_a_layout_is_edited_kept_across_a_restart_and_built(studio, server, tmp_path, tabletop):
    studio.get_by_label("The board’s title").fill("Al’s <b>Docks</b>")
    studio.get_by_label("Smaller").click()
    expect(studio.locator("#radius")).to_have_text("4 61 hexes")
    studio.get_by_label("3 players").check()
    studio.get_by_label("low ink").check()
    cell(studio, "e5").hover()
    expect(studio.locator("#caption")).to_contain_text("From e5")

    studio.get_by_label("Keep symmetry").uncheck()
    cell(studio, "e5").drag_to(cell(studio, "e6"))
    holds(studio, "e6", ["Sniper"])
    expect(studio.locator("#findings")).to_contain_text("Setup 3")
    expect(studio.locator("#board .flag").first).to_be_visible()
    server.restart(studio)
    holds(studio, "e6", ["Sniper"])
    studio.keyboard.press("Control+z")
    holds(studio, "e5", ["Sniper"])

    with studio.expect_download(timeout=120_000) as download:
        studio.get_by_text("Download the whole build").click()
    with ZipFile(download.value.path()) as archive:
        archive.extractall(tmp_path)
    layout = Layout.load(tmp_path / "board.json")
    assert (layout.name, layout.radius) == ("Al’s <b>Docks</b>", 4)
    assert tabletop("verify", tmp_path / "build", "--json").json == {"ok": True, "findings": []}


def test_balance_is_measured_and_the_layout_is_tried_at_the_table(studio):
    cell(studio, "h4").drag_to(cell(studio, "g4"))
    holds(studio, "g4", ["Pistol"])
    studio.get_by_text("Measure balance").click()
    expect(studio.locator("#balance progress")).to_be_visible()
    expect(studio.locator("#balance .wins img")).to_have_count(4, timeout=180_000)
    studio.get_by_text("Try at the table").click()
    holds(studio, "g4", ["a pistol on the floor"])

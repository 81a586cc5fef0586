"""The studio in real Chromium."""

import json
import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tabletop.wars import Layout


def studio_at(server, visit, outages=False):
    page = visit(f"{server.url}/studio", outages=outages)
    expect(page.locator("#summary")).to_have_text("The verifier finds no fault")
    return page


@pytest.fixture
def studio(here, visit):
    return studio_at(here, visit)


def cell(page, name):
    return page.locator(f'[data-hex="{name}"]')


def holds(page, name, words):
    expect(cell(page, name)).to_have_attribute("aria-label", ", ".join([name, *words]))


@pytest.mark.slow
def test_a_layout_is_edited_kept_across_a_restart_and_built(server, visit, tmp_path, tabletop):
    studio = studio_at(server.start(), visit, outages=True)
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
    server.restart(studio)
    expect(studio.locator("#building")).to_contain_text("Al’s <b>Docks</b> is ready")


@pytest.mark.slow
def test_balance_is_measured_and_the_layout_is_tried_at_the_table(studio):
    cell(studio, "h4").drag_to(cell(studio, "g4"))
    holds(studio, "g4", ["Pistol"])
    studio.get_by_text("Measure balance").click()
    expect(studio.locator("#balance .wins img")).to_have_count(4, timeout=180_000)
    expect(studio.locator("#balance")).to_contain_text("settled after")
    bars = studio.locator("#balance .wins rect").all()
    mean = sum(float(bar.get_attribute("width")[:-1]) for bar in bars) / 4
    line = studio.locator("#balance .even").first.get_attribute("x1")
    assert float(line[:-1]) == pytest.approx(mean)
    studio.get_by_text("Try at the table").click()
    holds(studio, "g4", ["a pistol on the floor"])


def test_the_gap_is_seen_to_narrow_and_stopping_keeps_it(here, visit, monkeypatch):
    monkeypatch.setattr("tabletop.lab.selfplay.settles", lambda *_: False)
    studio = visit(f"{here.url}/studio")
    studio.get_by_text("Measure balance").click()
    words = studio.locator("#balance .gap-words")
    expect(words).to_be_visible(timeout=180_000)
    expect(studio.locator("#balance")).to_contain_text("of at most 480,000 games")
    early = words.inner_text()
    expect(words).not_to_have_text(early)
    studio.get_by_text("Stop here").click()
    expect(studio.locator("#balance")).to_contain_text("stopped after")
    (low, high), (last_low, last_high) = (
        map(float, re.search(r"\((.+)–(.+)\)", text).groups())
        for text in (early, words.inner_text())
    )
    assert last_high - last_low < high - low


def test_late_answers_lose_no_edit_and_undo_keeps_another_tabs(here, visit):
    studio = visit(f"{here.url}/studio", allowed=["ERR_CONNECTION_REFUSED"])
    title, late = studio.get_by_label("The board’s title"), []
    holds(studio, "f6", ["Sniper"])
    studio.route("**/edit", lambda route: late.append(route), times=1)
    studio.get_by_label("Larger").dblclick()
    studio.get_by_text("Save", exact=True).click()
    while not late:
        studio.wait_for_timeout(10)
    with studio.expect_download() as download:
        late.pop().continue_()
    assert Layout.load(download.value.path()).radius == 7

    revision = studio.request.get(f"{studio.url}/state").json()["revision"]
    theirs = {"revision": revision, "action": "rename", "name": "Docks"}
    studio.request.post(f"{studio.url}/edit", data=theirs)
    studio.reload()
    studio.locator("#undo").click()
    expect(studio.locator("#radius")).to_have_text("6 127 hexes")
    expect(title).to_have_value("Docks")

    studio.route("**/edit", lambda route: route.abort("connectionrefused"))
    title.fill("Quay")
    title.press("Enter")
    expect(studio.locator("#toast")).to_contain_text("not answering")
    expect(title).to_have_value("Docks")


def test_what_belongs_to_the_other_setup_is_marked_and_within_reach(studio):
    def choose(board):
        file = {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(board).encode()}
        with studio.expect_navigation():
            studio.set_input_files("#file", file)

    board = Layout.load().to_json()
    board["setups"]["3"]["snipers"] = ["k11", "z9"]
    choose(board)
    expect(studio.locator('[data-at="k11"] .flag.error')).to_be_visible()
    studio.get_by_text("Pick it up").click()
    cell(studio, "f6").click()
    holds(studio, "f6", ["Sniper"])
    holds(studio, "h7", ["Pistol in the setup for 4"])
    cell(studio, "h7").drag_to(cell(studio, "g7"))
    holds(studio, "g7", ["Pistol"])
    expect(studio.get_by_label("4 players")).to_be_checked()

    del board["setups"]["4"]
    choose(board)
    expect(studio.get_by_label("3 players")).to_be_checked()

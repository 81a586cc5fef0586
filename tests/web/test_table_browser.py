"""The table in real Chromium."""

import re
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect
from wars_scenes import ARMED, WON

from tabletop.wars import Record


@pytest.fixture
def table(visit):
    def sit_down(server, record=None, phone=False, outages=False):
        page = visit(f"{server.url}/table", phone, outages=outages)
        page.emulate_media(reduced_motion="reduce")
        page.reload()
        expect(page.locator("#turn h1")).to_have_text("Green to move")
        if record:
            file = {"name": "game.txt", "mimeType": "text/plain", "buffer": record.encode()}
            page.locator("#file").set_input_files(file)
            expect(page.locator("#turn p")).to_contain_text("The setup.")
        return page

    return sit_down


def cell(page, name):
    return page.locator(f'[data-hex="{name}"]')


def last_move_is(page, move):
    expect(page.locator("#log li").last).to_have_attribute("data-move", move)


@pytest.mark.slow
def test_a_game_against_bots_is_played_to_its_end(table, hasty, tabletop):
    page, rng = table(hasty), Random(1)
    result = page.locator("#result:visible")
    while True:
        our_turn = page.locator("#board .mover, #pass:visible")
        expect(result.or_(our_turn).first).to_be_visible(timeout=120_000)
        if result.count():
            break
        state = page.request.get(f"{page.url}/state").json()
        move = rng.choice(state["moves"])
        if move["origin"] and move["target"] not in state["hexes"]:
            cell(page, move["origin"]).click()
            cell(page, move["target"]).click()
        else:  # A click might raise a question, which another test answers.
            page.get_by_label("Type a move").fill(move["text"])
            page.keyboard.press("Enter")
        expect(page.locator(f'#log [data-ply="{state["ply"] + 1}"] b')).to_have_text(move["text"])

    with page.expect_download() as download:
        page.get_by_text("Save record").click()
    outcome = tabletop("wars", "check", download.value.path(), "--json").json["result"]
    expect(result.locator("h1")).to_have_text(re.compile(f"^{outcome}", re.IGNORECASE))
    assert len(Record.load(Path(download.value.path())).moves) == page.locator("#log li").count()


def test_by_touch_the_page_asks_about_a_swap_and_a_pistols_step(table, here):
    page = table(here, ARMED, phone=True)
    page.get_by_label("The latest move").tap()
    cell(page, "g7").tap()
    cell(page, "f6").tap()
    page.get_by_text("Swap for the sniper").tap()
    last_move_is(page, "g7-f6+S")
    expect(cell(page, "f6")).to_have_attribute("aria-label", re.compile("sniper; a pistol on"))

    page.locator("#undo").tap()
    last_move_is(page, "f3-f4")
    cell(page, "g7").tap()
    cell(page, "e6").tap()
    page.get_by_text("Step to f7").tap()
    last_move_is(page, "g7xe6-f7")


def test_a_new_game_says_how_fair_each_board_is(table, here):
    page = table(here)
    page.click("#new")
    expect(page.locator("#board-advice")).to_contain_text("choose Mafia Wars Classic")
    page.locator("#boards label", has_text="Mafia Wars Classic").click()
    expect(page.locator("#board-advice")).to_contain_text("That is fair.")


def test_by_keyboard_a_move_is_refused_by_its_rule_and_then_made(table, server):
    page = table(server.start(), ARMED, outages=True)
    page.keyboard.press("End")
    expect(page.locator("#board .mover")).to_have_count(5)
    page.keyboard.press("t")
    expect(page.locator("#threat-list")).to_contain_text("on g7 threatens")
    cell(page, "f6").focus()
    for key in ("ArrowUp", "Enter", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#card h2")).to_have_text(re.compile(r"Rule \d"))
    for key in ("ArrowLeft", "Enter"):
        page.keyboard.press(key)
    last_move_is(page, "g7-g8")
    server.restart(page)
    last_move_is(page, "g7-g8")


def test_a_record_is_stepped_through_to_its_result(table, here):
    page = table(here, WON)
    for ply in range(1, 11):
        page.get_by_label("One move on").click()
        expect(page.locator("#turn p")).to_contain_text(f"Move {ply} of 12.")
    expect(page.locator("#card")).to_contain_text("The Red Don falls")
    expect(page.locator("#seats .out")).to_contain_text("Beaten by Blue")
    page.get_by_label("The latest move").click()
    expect(page.locator("#result h1")).to_have_text("Blue wins")


def test_at_one_screen_the_bots_wait_while_an_earlier_move_is_looked_at(table, hasty):
    page = table(hasty, "Players: 3\ni9-h8")
    topic = f"table/{page.url[-10:]}"
    page.get_by_label("Who plays Pink").select_option("random")
    expect(page.locator("#seats [data-family=pink]")).to_have_attribute("data-sitter", "random")
    assert (hasty.site.hub.present(topic), page.locator("#log li").count()) == (set(), 1)
    page.get_by_label("The latest move").click()
    expect(page.locator("#turn h1")).to_have_text("Red to move")


@pytest.mark.slow
def test_a_hint_is_played_and_the_turning_points_are_visited(table, hasty):
    page = table(hasty, str(Record.parse(WON).up_to(11)))
    page.get_by_label("The latest move").click()
    page.locator("#hint:enabled").click()
    page.get_by_text("Play it").click(timeout=120_000)
    expect(page.locator("#result h1")).to_have_text("Blue wins")
    page.get_by_text("Where did the game turn?").click()
    page.locator("#review li", has_text="chance goes from").first.click(timeout=120_000)
    expect(page.locator("#turn p")).to_contain_text("Move 8 of 12.")

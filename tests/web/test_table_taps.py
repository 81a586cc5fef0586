"""The table in real Chromium, under hands that are hasty and a server that is slow."""

import re
from base64 import b64encode

import pytest
from playwright.sync_api import expect
from wars_scenes import ARMED, WON

UPRIGHT, SIDEWAYS = {"width": 375, "height": 667}, {"width": 844, "height": 390}
BOTS = "# pink is the random bot\n# red is the random bot\n"


@pytest.fixture
def table(module_server, visit):
    """Opens a record at its last move, on a desktop or a phone of some `size`."""

    def sit_down(record, size=None, allowed=()):
        page = visit("about:blank", bool(size), allowed)
        page.clock.install()
        page.emulate_media(reduced_motion="reduce")
        if size:
            page.set_viewport_size(size)
        files = {"game.txt": b64encode(record.encode()).decode()}
        made = page.request.post(f"{module_server.url}/table/games", data={"files": files})
        page.goto(module_server.url + made.json()["url"].partition("#")[0])
        expect(page.locator("#turn h1")).not_to_be_empty()
        return page

    return sit_down


def cell(page, name):
    return page.locator(f'[data-hex="{name}"]')


def click(page, *hexes):
    for name in hexes:
        cell(page, name).click()


def saved_moves(page):
    return [row["move"] for row in page.request.get(f"{page.url}/state").json()["log"]]


def tap_twice(page, box, across=0.5, down=0.5):
    """The page's clock stands still meanwhile, so a busy machine is as quick as a finger."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    for _ in range(2):
        page.touchscreen.tap(box["x"] + across * box["width"], box["y"] + down * box["height"])
    page.clock.resume()


def test_while_a_question_is_open_a_hex_plays_no_other_move(table):
    page = table(ARMED)
    card = page.locator("#card")
    click(page, "g7", "e6", "g8")
    expect(card).to_contain_text(re.compile("step where.*Rule 7.*next to both g7 and e6"))
    click(page, "f6")
    cell(page, "g7").drag_to(cell(page, "g6"))
    expect(card).to_contain_text("Choose a weapon first")
    page.get_by_text("Keep the pistol").click()
    expect(page.locator("#turn h1")).to_have_text("Pink to move")
    assert saved_moves(page)[15:] == ["g7xe6-f6"]


def test_a_piece_that_cannot_be_moved_says_why(table):
    page = table("Players: 3\ni9-j9 c6-c5 f3-e3 j9-k9 c5-c6 e3-f3")
    title = page.locator("#card h2")
    click(page, "k11")
    expect(title).to_have_text("That piece is hemmed in")
    cell(page, "f3").drag_to(cell(page, "f4"))
    expect(title).to_have_text("It is Blue’s turn")
    page.get_by_label("One move back").click()
    expect(page.locator("#turn p")).to_contain_text("Move 5 of 6")
    click(page, "e3")
    expect(title).to_have_text("This is an earlier move")


def test_a_click_is_told_to_wait_for_a_bot_and_undo_need_not(table):
    page = table(f"{BOTS}Players: 3")
    page.request.post(f"{page.url}/pause", data={"paused": True})
    expect(page.locator("#pause")).to_have_attribute("aria-pressed", "true")
    click(page, "i9", "h8")
    expect(page.locator("#turn h1")).to_have_text("Pink to move")
    click(page, "j10")
    expect(page.locator("#card h2")).to_have_text("The bots are paused")
    page.locator("#undo").click()
    page.locator("#redo:enabled").wait_for()
    assert saved_moves(page) == []


def test_a_long_undo_says_how_to_get_back(table):
    page = table(f"# blue is the random bot\n# pink is the random bot\n{WON}")
    page.locator("#undo").click()
    expect(page.locator("#card h2")).to_have_text("4 moves taken back")
    page.locator("#redo").click()
    expect(page.locator("#result h1")).to_have_text("Blue wins")


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def test_on_a_phone_no_card_covers_a_hex_or_lets_a_tap_through(table, size):
    page = table(ARMED, size)
    card = page.locator("#card")
    cell(page, "g7").tap()
    cell(page, "g10").tap()
    expect(card).to_contain_text("Rule 1")
    tap_twice(page, card.bounding_box(), across=0.1, down=0.99)
    expect(card).to_be_hidden()
    cell(page, "e6").tap()
    tap_twice(page, page.get_by_text("Step to f6").bounding_box())
    expect(card).to_contain_text("Which weapon?")
    for name in ("a1", "a6", "f11", "k11"):
        cell(page, name).tap(trial=True)
    page.get_by_text("Swap for the sniper").tap()
    expect(page.locator("#turn h1")).to_have_text("Pink to move")
    assert saved_moves(page)[14:] == ["f3-f4", "g7xe6-f6+S"]

    page.locator("#log li").nth(12).tap()
    expect(page.locator("#turn p")).to_contain_text("Move 13 of 16")
    expect(page.locator("#board")).to_be_in_viewport(ratio=0.9)
    page.get_by_label("One move on").tap()
    expect(page.locator("#turn p")).to_contain_text("Move 14 of 16")
    expect(page.locator("#board")).to_be_in_viewport(ratio=0.9)


def test_a_hasty_guest_keeps_their_seat_and_is_told_what_they_lose(table):
    page = table("Players: 3\ni9-h8", UPRIGHT)
    game = page.url

    def as_host(route, **body):
        revision = page.request.get(f"{game}/state").json()["revision"]
        return page.request.post(f"{game}/{route}", data={"revision": revision, **body}).json()

    def tap_again_after(button, shown):
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        for _ in range(2):
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            expect(shown).to_be_visible()
        page.clock.run_for(500)

    page.goto(as_host("invite")["company"]["link"])
    page.get_by_label("Your name").fill("Ann")
    page.locator("#watch").click()
    expect(page.locator("#joining")).to_be_hidden()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    tap_again_after(page.locator("#seats [data-family=pink] button"), page.get_by_text("Stand up"))
    click(page, "c6", "c5")
    expect(page.locator("#undo")).to_be_enabled()
    tap_again_after(page.locator("#undo"), page.locator("#wish"))
    expect(page.locator("#wish")).to_contain_text("Waiting for Host (away).")
    expect(page.locator("#last")).to_be_disabled()
    as_host("seats", seats={"red": "person"})
    expect(page.locator("#card h2")).to_have_text("The seats have changed")
    as_host("seats", seats={"pink": "free"})
    expect(page.locator("#card h2")).to_have_text("You are watching now")


def test_a_new_game_begins_as_this_one_did(table):
    page = table("Players: 3\nFirst: red\nRules: optional pickup")
    page.locator("#new").click()
    expect(page.locator("[name=rules]:checked")).to_be_visible()
    expect(page.get_by_label("red starts")).to_be_checked()
    page.get_by_label("pink starts").check()
    page.get_by_label("4 players", exact=True).check()
    expect(page.get_by_label("pink starts")).to_be_checked()


def test_a_seat_that_was_not_saved_goes_back(table):
    page = table("Players: 3", allowed=["ERR_FAILED"])
    page.route("**/seats?*", lambda request: request.abort())
    page.get_by_label("Who plays Pink").select_option("random")
    expect(page.locator("#toast")).to_contain_text("that was not done")
    expect(page.get_by_label("Who plays Pink")).to_have_value("person")


def test_deleting_asks_first_and_leaves_a_page_that_works(table):
    page = table("Players: 3")
    doomed = page.url
    page.locator("#open").click()
    row = page.locator("#games li:has([aria-current])")
    row.get_by_title("Delete").dblclick()
    expect(row.locator(".confirm")).to_be_hidden()
    row.get_by_title("Delete").click()
    row.get_by_text("Delete", exact=True).click()
    page.wait_for_url(lambda url: url != doomed)
    expect(page.locator("#turn h1")).not_to_be_empty()
    assert page.request.get(doomed).status == 404

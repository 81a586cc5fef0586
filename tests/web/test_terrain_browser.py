"""Terrain, six players and hex names in real Chromium."""

import json
from base64 import b64encode

from playwright.sync_api import expect

from tabletop.wars import Layout
from tabletop.wars.symmetric import symmetric_layout


def cell(page, name):
    return page.locator(f'[data-hex="{name}"]')


def middle(page, name):
    box = cell(page, name).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def opened(server, visit, shelf, files, phone=False):
    page = visit("about:blank", phone)
    sent = {name: b64encode(text.encode()).decode() for name, text in files.items()}
    made = page.request.post(server.url + shelf, data={"files": sent}).json()
    page.goto(server.url + made["url"].partition("#")[0])
    return page


def test_a_finger_paints_at_once_round_tokens_and_one_undo_takes_it_back(module_server, visit):
    board = {"a.json": json.dumps(Layout.load().to_json())}
    page, late = opened(module_server, visit, "/studio/drafts", board, phone=True), []
    page.get_by_label("Keep symmetry").uncheck()
    page.get_by_role("radio", name="Water").check()
    page.locator("#board").scroll_into_view_if_needed()
    page.route("**/edit", lambda route: late.append(route), times=1)
    finger = page.context.new_cdp_session(page)
    for kind, hexes in (("touchStart", ["d4"]), ("touchMove", ["h8"]), ("touchEnd", [])):
        points = [middle(page, name) for name in hexes]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(page.locator(".ground .water")).to_have_count(4)
    while not late:
        page.wait_for_timeout(10)
    late.pop().continue_()
    expect(page.locator("#toast")).to_contain_text("f6 holds a sniper")
    expect(page.locator('[aria-label$=", Water"]')).to_have_count(4)
    expect(page.locator(".ground .paint")).to_have_count(0)  # The picture has come.
    page.locator("#undo").tap()
    expect(page.locator('[aria-label$=", Water"]')).to_have_count(0)


def test_six_play_on_a_phone_and_terrain_says_why_not(module_server, visit):
    board = {**symmetric_layout(6, [6]).to_json(), "terrain": {"buildings": ["i7"]}}
    files = {"game.txt": "Board: a.json\nPlayers: 6", "a.json": json.dumps(board)}
    page = opened(module_server, visit, "/table/games", files, phone=True)
    page.set_viewport_size({"width": 375, "height": 667})
    expect(page.locator("#seats li")).to_have_count(6)
    assert page.evaluate("document.documentElement.scrollWidth") == 375

    cell(page, "k7").tap()
    names = page.locator(".names text")
    assert sorted(names.all_text_contents()) == ["j6", "j7", "k6", "k7", "k8", "l8"]
    assert all(name.bounding_box()["height"] >= 11 for name in names.all())
    cell(page, "i7").tap()
    expect(page.locator("#card")).to_contain_text("i7 is a building")
    cell(page, "j7").tap()
    expect(page.locator("#turn h1")).to_have_text("Blue to move")
    assert set(names.all_text_contents()) <= {"j7"}

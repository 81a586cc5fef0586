"""Three browsers play one game, each at its own screen."""

import re

from playwright.sync_api import expect
from wars_scenes import WON

MOVES = WON.split()[2:]


def move(page, text):
    expect(page.locator("#turn h1")).to_have_text("Your move")
    expect(page).to_have_title(re.compile("^● Your move"))
    for name in re.findall(r"[a-k]\d+", text):
        page.locator(f'[data-hex="{name}"]').click()
    expect(page.locator("#turn h1")).not_to_have_text("Your move")


def sitter(page, family):
    return page.locator(f"#seats [data-family={family}] .sitter")


def test_a_game_is_played_to_its_end_across_a_drop_and_a_kill(server, visit, relay, tabletop):
    def sit_down(url, phone=False):
        page = visit("about:blank", phone, allowed=["403"], outages=True)
        page.emulate_media(reduced_motion="reduce")
        page.goto(url)
        return page

    host = sit_down(server.start(lan=True).link)
    made = host.request.post(f"{server.url}/table/games", data={"players": 3})
    host.goto(server.url + made.json()["url"])
    expect(host.locator("#seats select")).to_have_count(3)
    host.get_by_text("Invite", exact=True).click()
    host.get_by_label("Your name").fill("Vito")
    host.keyboard.press("Enter")
    expect(host.locator(".code")).not_to_have_js_property("naturalWidth", 0)
    link, way = host.get_by_label("The link", exact=True).input_value(), relay(server)
    ann, bo = sit_down(link.replace(server.url, way.url), phone=True), sit_down(link)
    for page, name, family in ((ann, "<b>Ann", "Pink"), (bo, "Bo", "Red")):
        page.get_by_label("Your name").fill(name)
        page.locator("#free-seats").get_by_text(family).click()
    expect(host.locator("#arrivals li")).to_have_text(["Vito (you)", "<b>Ann", "Bo"])
    host.keyboard.press("Escape")
    players = {"blue": host, "pink": ann, "red": bo}
    turns = iter(zip([host, ann, bo] * 3 + [host, ann, host], MOVES, strict=True))

    def play(count):
        for _ in range(count):
            move(*next(turns))

    play(2)
    host.locator('[data-hex="h8"]').click()
    expect(host.locator("#card h2")).to_have_text("It is Red’s turn")
    bo.locator('[data-hex="f3"]').click()
    way.cut()
    expect(sitter(bo, "pink")).to_have_text("<b>Ann (away)")
    expect(bo.locator("#board .chosen")).to_have_count(1)  # The news has not put the piece down.
    bo.keyboard.press("Escape")
    play(2)
    expect(ann.locator("#reconnecting")).to_be_visible()
    ann.locator("#undo").click()
    expect(ann.locator("#toast")).to_contain_text("not answering")
    way.mend()
    play(2)

    ann.set_viewport_size({"width": 320, "height": 480})
    ann.locator("#rename").scroll_into_view_if_needed()
    bo.locator("#undo").click()
    expect(ann.locator("#agree")).to_be_in_viewport()
    host.get_by_text("Agree").click()
    expect(ann.locator("#wish p")).to_have_text("Bo asks to take back 1 move.")
    expect(bo.locator("#wish p")).to_contain_text("Waiting for <b>Ann.")
    server.kill()
    expect(ann.locator("#reconnecting")).to_be_visible()
    server.restart()
    ann.get_by_text("Agree").click()
    move(bo, MOVES[5])
    play(6)

    for page in players.values():
        expect(page.locator("#result h1")).to_have_text("Blue wins")
        expect(page.locator("#log li")).to_have_count(len(MOVES))
    (saved,) = server.data.glob("games/*.txt")
    assert tabletop("wars", "check", saved, "--json").json["result"] == "blue"

    for page in players.values():
        page.locator("#result .rematch").click()
    expect(ann.locator("#turn h1")).to_have_text("Your move")
    expect(bo.locator("#log li")).to_have_count(0)
    ann.close()
    host.get_by_label("Who plays Pink").select_option(label="Beginner bot")
    expect(bo.locator("#turn h1")).to_have_text("Your move")
    expect(sitter(bo, "pink")).to_have_text("Beginner bot")
    host.get_by_text("Invite", exact=True).click()
    host.get_by_text("End the link").click()
    expect(bo.locator("#ended")).to_contain_text("withdrawn")
    expect(bo).to_have_title(re.compile("withdrawn"))

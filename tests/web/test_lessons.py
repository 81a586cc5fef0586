"""The lessons, asked directly and in real Chromium."""

import json
import re

import pytest
from playwright.sync_api import expect

from tabletop.kit import Kit
from tabletop.web import bots
from tabletop.web.app import create_app
from tabletop.web.lessons.course import COURSE
from tabletop.web.links import host_key

SMALL_PHONE = {"width": 360, "height": 640}


def link_in(page):
    return re.search(r'"(/learn/[\w-]{20})"', page.text)[1]


def school(data, folder, **files):
    """A client of a server with these token files, and the lessons' link."""
    for name, contents in files.items():
        (folder / f"{name}.json").write_text(json.dumps({"format": 1, **contents}))
    client = create_app(data, Kit.load(folder=folder)).test_client()
    return client, link_in(client.get("/learn"))


def cell(page, name):
    return page.locator(f'[data-hex="{name}"]')


def test_of_all_legal_moves_only_those_that_meet_the_goal_solve_a_lesson(client):
    link, solutions = link_in(client.get("/learn")), {}
    for name in COURSE:
        lesson = client.get(f"{link}/{name}").json
        moves = [move["text"] for move in lesson["state"]["moves"]]
        tries = {m: client.post(f"{link}/{name}/move", json={"move": m}).json for m in moves}
        solutions[name] = lesson["goal"], {move for move in moves if tries[move]["solved"]}
        assert lesson["solution"]["text"] in solutions[name][1]
    assert solutions == {
        "step": ("Step to f6, and pick up the pistol.", {"f5-f6+P"}),
        "dagger": ("Kill the pink goon on f6, and take the pistol.", {"f5xf6+P"}),
        "pistol": ("Kill the pink goon on f6.", {"g5xf6-f5", "g5xf6-g6"}),
        "swap": ("Step to f6, and swap your pistol for the sniper.", {"f5-f6+S"}),
        "sniper": ("Kill the pink goon on f7.", {"f4xf7"}),
        "recruit": ("Kill the pink Don on f5.", {"f4xf5"}),
        "countdown": ("Kill the pink goon on f5.", {"f4xf5"}),
    }


@pytest.mark.parametrize(
    ("path", "move", "status"),
    [("sniper", "f4xe4", 422), ("sniper", "?", 400), ("sniper", 7, 400), ("cover", "g7-f7", 404)],
)
def test_a_bad_try_is_refused(client, path, move, status):
    link = link_in(client.get("/learn"))
    assert client.post(f"{link}/{path}/move", json={"move": move}).status_code == status


def test_a_lesson_follows_the_token_folder(data, tmp_path):
    own = {"position": "radius 5; {us}: Dk11 Ge5; {them}: Da6 Ge6", "move": "e5xe6"}
    client, link = school(
        data,
        tmp_path,
        rulebook={"examples": {"dagger": own}},
        families={"families": {"blue": {"name": "Navy"}, "pink": {"name": "Rose"}}},
        pieces={"pieces": {"goon": {"name": "thug"}}},
    )
    assert client.get(f"{link}/dagger").json["goal"] == "Kill the Rose thug on e6."
    won = client.post(f"{link}/recruit/move", json={"move": "f4xf5"}).json
    assert won["story"].startswith("The Navy thug stabs the Rose Don")


def test_an_example_that_cannot_be_played_is_named(data, tmp_path):
    (tmp_path / "rulebook.json").write_text('{"examples": {"swap": {"move": "f5-f7"}}}')
    answer = create_app(data, Kit.load(folder=tmp_path)).test_client().get("/learn")
    assert "rulebook.json: examples.swap: f5-f7" in answer.json["error"]


def test_two_families_that_are_not_ours_are_enough(data, tmp_path):
    look = {"colour": "#00aa66", "emblem": "club"}
    own = {"jade": {"name": "Jade", **look}, "onyx": {"name": "Onyx", **look}}
    without_ours = {**dict.fromkeys(Kit.load().liveries), **own}
    client, link = school(data, tmp_path, families={"families": without_ours})
    won = client.post(f"{link}/recruit/move", json={"move": "f4xf5"}).json
    assert won["story"].endswith("Jade wins with the last Don alive.")


def test_a_guest_is_given_the_lessons_and_their_key_opens_nothing_else(data):
    app = create_app(data, lan="127.0.0.1")
    host, guest = app.test_client(), app.test_client()
    host.get(f"/?key={host_key(app.extensions['site'].secret)}")
    game = host.post("/table/games", json={"players": 3, "seats": {}}).json["url"]
    invitation = host.post(f"{game}/invite", json={}).json["company"]["link"]
    link = link_in(guest.get(invitation))
    key, page, lesson = link[-20:], guest.get(link), guest.get(f"{link}/step").json

    files = re.findall(r'(?:src|href)="([^"#]+)"', page.text)
    files.append(f"{link}/pictures/noir/{lesson['state']['stage']['picture']}")
    assert {guest.get(file).status_code for file in files} == {200}
    assert 'id="begin"' not in page.text
    closed = ["/learn", f"/learn/{key[::-1]}", f"/table?key={key}", invitation[:-20] + key]
    assert {guest.get(path).status_code for path in closed} == {403}


def test_without_the_bots_the_first_game_is_for_people(client, monkeypatch):
    monkeypatch.setattr(bots, "find_spec", lambda _: None)
    page = client.get("/learn").text
    game = client.post("/table/games", json=json.loads(re.search("data-game='(.*?)'", page)[1]))
    seats = client.get(f"{game.json['url']}/state").json["seats"]
    assert ({seat["sitter"] for seat in seats}, "with friends" in page) == ({"person"}, True)


@pytest.mark.slow
def test_on_a_small_phone_every_lesson_is_solved_and_a_game_begins(quiet_server, visit):
    page = visit(quiet_server.url, phone=True)
    page.set_viewport_size(SMALL_PHONE)
    page.get_by_text("Learn to play").tap()
    for name, origin, target, answer in [
        ("step", "f5", "f6", None),
        ("dagger", "f5", "f6", "Take the pistol"),
        ("pistol", "g5", "f6", "Step to g6"),
        ("swap", "f5", "f6", "Swap for the sniper"),
        ("sniper", "f4", "f7", None),
        ("recruit", "f4", "f5", None),
        ("countdown", "f4", "f5", None),
    ]:
        expect(page.locator(".course [aria-current]")).to_have_attribute("data-lesson", name)
        cell(page, origin).tap()
        cell(page, target).tap()
        if answer:
            expect(page.get_by_role("button", name=answer)).to_be_visible()
            expect(page.locator(".shield")).to_have_count(
                0
            )  # Or Playwright scrolls, to get past it.
            page.get_by_role("button", name=answer).tap()
        expect(page.locator("#verdict h2")).to_have_text("Well done")
        assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 360]
        page.get_by_role("button", name="Next").tap()

    page.goto(f"{quiet_server.url}/learn")
    expect(page.locator("#tally")).to_have_text("Lessons solved: 7 of 7.")
    page.get_by_text("Play against easy bots").tap()
    expect(page.locator("#seats option:checked")).to_have_text(["Person", "Easy bot", "Easy bot"])


def test_by_keyboard_a_miss_is_explained_shown_and_tried_again(quiet_server, visit):
    page = visit(f"{quiet_server.url}/learn#sniper")
    verdict, solved = page.locator("#verdict"), page.locator(".solved:not([hidden])")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    cell(page, "f6").focus()
    press("ArrowLeft", "ArrowLeft", "Enter", "ArrowDown", "Enter")
    expect(page.locator("#card")).to_contain_text(re.compile("Rule 3.*needs range 3 or more"))
    press("ArrowUp", "ArrowRight", "Enter")
    expect(verdict).to_contain_text(re.compile("not the goal.*steps to f5.*Rule 8"))
    press("Shift+Tab", "Enter")
    expect(verdict).to_contain_text(re.compile("Like this.*shoots the pink goon on f7"))
    assert solved.count() == 0
    press("Enter", "Enter", "ArrowRight", "ArrowRight", "ArrowRight", "Enter")
    expect(verdict).to_contain_text("Well done")
    press("Enter")
    expect(page.locator(".task h1")).to_have_text("Recruiting")
    assert solved.count() == 1

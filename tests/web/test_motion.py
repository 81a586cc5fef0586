"""Moves as they are acted out. Every animation is held still, so a test chooses the frame."""

from base64 import b64encode
from random import Random

import pytest
from playwright.sync_api import expect
from wars_scenes import ARMED, WON, scene

from tabletop.wars import Move, Record
from tabletop.web.table.game import Game, Moment
from tabletop.web.table.happenings import MOST_ACTED, happening

NO_PICTURE = {"content_type": "image/svg+xml", "body": '<svg xmlns="http://www.w3.org/2000/svg"/>'}
HELD_STILL = """
const animate = Element.prototype.animate;
Element.prototype.animate = function (...given) {
  const animation = animate.apply(this, given);
  animation.pause();
  return animation;
};
const acting = () => document.querySelector(".motion").getAnimations({ subtree: true });
window.lasts = () =>
  Math.max(0, ...acting().map((each) => each.effect.getComputedTiming().endTime));
window.seek = (ms) => acting().filter(({ effect }) => !effect.target.matches(".motion"))
  .forEach((each) => (each.currentTime = ms));
window.endMove = () => new Promise((resolve) => {
  const [clock] = document.querySelector(".motion").getAnimations();
  clock.addEventListener("finish", resolve);
  clock.finish();
});
// Each token in view: its name, its centre and its width.
window.picture = () => [...document.querySelectorAll(":is(.floor, .figures, .motion) image")]
  .filter((image) => image.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
  .map((image) => [image.href.baseVal.match(/([^/]+).svg/)[1], image.getBoundingClientRect()])
  .filter(([, box]) => box.width)
  .map(([name, box]) => [name, box.x + box.width / 2, box.y + box.height / 2, box.width]);
// An answer from the feed may overtake a look, which is then made again.
window.look = async (ply) => {
  const { game } = await import("/static/table/main.js");
  await game.look(ply);
  while (game.shown.ply !== ply) await new Promise(requestAnimationFrame);
};
"""


@pytest.fixture
def table(quiet_server, visit):
    """Opens a record, and looks at it after so many moves."""

    def sit_down(record, ply=None, url=quiet_server.url, **options):
        page = visit("about:blank", **options)
        page.route(
            "**/board.svg?*", lambda route: route.fulfill(**NO_PICTURE)
        )  # It is slow to paint.
        page.add_init_script(HELD_STILL)
        files = {"game.txt": b64encode(record.encode()).decode()}
        made = page.request.post(f"{url}/table/games", data={"files": files})
        page.goto(url + made.json()["url"].partition("#")[0])
        expect(page.locator("#turn h1")).not_to_be_empty()
        if ply is not None:
            look(page, ply)
        return page

    return sit_down


def look(page, ply):
    page.evaluate("look", ply)


def picture(page, at_ms=None):
    return page.evaluate("(ms) => (ms === null || seek(ms), picture())", at_ms)


def same(one, other):
    def is_among(token, tokens):
        return any(each == pytest.approx(token, abs=0.5) for each in tokens)

    return len(one) == len(other) and all(is_among(token, other) for token in one)


def is_moving(page):
    return page.locator(".moving").count() == 1


def told(position, move):
    return happening(Moment(position, "", 0).after(Move.parse(move)))


def bloody_game():
    """Whoever can kill or take a gun does."""
    record, rng = Record.new(4), Random(3)
    while moves := record.position.legal_moves():
        record = record.play(rng.choice([m for m in moves if m.attack or m.take] or moves))
    return record


def sort_of(moment):
    before, move = moment.last
    guns_there = (
        len(before.floor.get(move.target, ())),
        move.take and before.pieces[move.origin].weapon,
    )
    return happening(moment)["weapon"], bool(move.step), *guns_there


def test_a_sniper_that_stabs_by_house_rule_fires_no_shot():
    position = scene("Gf4+S", "Gf5 Gi7", rules="sniper-keeps-dagger")
    assert [told(position, move)["weapon"] for move in ("f4xf5", "f4xi7")] == ["dagger", "sniper"]


def test_recruits_turn_outward_from_their_don():
    position = scene("Gf4", "Df5 Gc3 Gf6 Gj6")
    assert told(position, "f4xf5")["recruits"] == ["f6", "c3", "j6"]


@pytest.mark.slow
def test_each_move_goes_from_one_position_to_the_next_in_600_ms(table):
    record = bloody_game()
    page = table(str(record))
    moments, weapons = Game.of(record).moments, set()
    one_of_each = {sort_of(moment): moment.ply - 1 for moment in moments[1:]}
    for ply in sorted(one_of_each.values(), reverse=True):
        look(page, ply)
        before = picture(page)
        look(page, ply + 1)
        first, lasts = picture(page, 0), page.evaluate("lasts()")
        last = picture(page, lasts)
        weapons.update(page.evaluate("[...document.querySelector('.strike')?.classList ?? []]"))
        page.evaluate("endMove()")
        assert 200 < lasts <= 600
        assert (same(first, before), same(last, picture(page))) == (True, True), record.moves[ply]
        assert not is_moving(page)
    assert weapons == {"strike", "dagger", "pistol", "sniper"}


def test_a_bullet_is_seen_on_its_way(table):
    page = table(f"{ARMED} g7xe6-f7", 15)
    look(page, 16)
    page.evaluate("seek(80)")
    shooter, bullet, victim = (
        (box := page.locator(thing).bounding_box())["y"] + box["height"] / 2
        for thing in ('[data-hex="g7"]', ".bullet", '[data-hex="e6"]')
    )
    assert shooter + 20 < bullet < victim - 20
    assert page.locator(".bullet").evaluate("(it) => it.checkVisibility({opacityProperty: true})")


def test_recruits_change_colour_one_after_another(table):
    page = table(WON, 9)
    look(page, 10)
    reds = [[name for name, *_ in picture(page, ms)].count("red-goon") for ms in range(0, 601, 20)]
    assert list(dict.fromkeys(reds)) == list(range(reds[0], -1, -1))
    assert reds[0] > 2


def test_moves_that_come_together_are_acted_in_order(table):
    page, positions = table(WON), []
    for ply in (10, 9, 8, 7):
        look(page, ply)
        positions.insert(0, picture(page))
    look(page, 9)
    look(page, 10)
    for position in positions[:-1]:
        assert same(picture(page, 0), position)
        page.evaluate("endMove()")
    assert (same(picture(page), positions[-1]), is_moving(page)) == (True, False)


def test_a_long_backlog_or_a_step_back_jumps_to_the_position(table):
    page, far = table(WON, MOST_ACTED + 1), MOST_ACTED + 1
    position = picture(page)
    for plies in ([0, far], [0, MOST_ACTED, far], [0, far, far + 1, far]):
        for ply in plies:
            look(page, ply)
        assert (same(picture(page), position), is_moving(page)) == (True, False), plies


def test_a_hidden_tab_jumps_to_the_position(table):
    page = table(WON, 0)
    look(page, 1)
    assert is_moving(page)
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert not is_moving(page)
    look(page, 2)
    assert not is_moving(page)


def test_a_move_that_was_missed_while_cut_off_is_not_acted(table, quiet_server, relay):
    way = relay(quiet_server)
    page = table(ARMED, url=way.url, outages=True)
    game = page.url.replace(way.url, quiet_server.url)

    def play(move):
        revision = page.request.get(f"{game}/state").json()["revision"]
        page.request.post(f"{game}/move", data={"move": move, "revision": revision})

    way.cut()
    expect(page.locator("#reconnecting")).to_be_visible()
    play("g7-g8")
    way.mend()
    expect(page.locator("#log li").last).to_have_attribute("data-move", "g7-g8")
    assert not is_moving(page)
    play("a4-a5")
    expect(page.locator(".moving")).to_be_attached()


def test_a_hand_on_the_board_ends_the_acting_and_its_piece_stays_dropped(table):
    page = table(ARMED, 12)
    look(page, 15)
    assert is_moving(page)
    page.locator('[data-hex="g7"]').drag_to(page.locator('[data-hex="g8"]'))
    expect(page.locator("#log li").last).to_have_attribute("data-move", "g7-g8")
    assert page.evaluate("lasts()") == 0


def test_with_reduced_motion_nothing_travels_and_the_victim_is_marked(table):
    page = table(WON, 9)
    page.emulate_media(reduced_motion="reduce")
    look(page, 10)
    assert page.evaluate("lasts()") == 0
    expect(page.locator('[data-at="f1"] .fallen image[href$="red-don.svg"]')).to_be_visible()
    expect(page.locator(".under .recruited")).to_have_count(4)

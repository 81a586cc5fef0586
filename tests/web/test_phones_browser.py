"""A game that the server leads, played in separate browsers."""

import re

from party_games import dealt
from phone_party import SavedRound
from playwright.sync_api import expect

from tabletop.party import HouseRules

NAMES = ["Ann", "Bo", "Cy", "Di"]
BETWEEN_TAPS_MS = 360  # Any sooner in one place is a double tap.


def tap(page, label):
    page.wait_for_timeout(BETWEEN_TAPS_MS)
    page.get_by_role("button", name=re.compile(f"^{label}")).first.tap()


def join(page, name):
    page.locator("form:has([value=join]) input").fill(name)
    tap(page, "Join")


def tap_name(page, name):
    page.wait_for_timeout(BETWEEN_TAPS_MS)
    page.locator(".ballot button", has=page.locator(f"> .name:text-is('{name}')")).tap()


def double_tap(page, button):
    """In one go, or on a slow machine it would be two taps."""
    page.wait_for_timeout(BETWEEN_TAPS_MS)
    page.locator(button).evaluate("""(button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        const at = { clientX: x + width / 2, clientY: y + height / 2, detail: 1, bubbles: true };
        for (const tap of [new MouseEvent("click", at), new MouseEvent("click", at)])
            document.elementFromPoint(at.clientX, at.clientY).dispatchEvent(tap);
    }""")


def choose(page, name):
    tap_name(page, name)
    expect(page.locator("#chosen")).to_have_text(f"Your choice: {name}.")


def look(page):
    """The card and the notes, which are in the page only meanwhile."""
    expect(page.locator(".dock .mine")).to_be_visible()
    seen = page.evaluate("""() => {  // In one go, or on a slow machine the card would turn back.
        const all = (selector) => [...document.querySelectorAll(selector)];
        all(".dock .mine")[0].click();
        const shown = all("img.face, #notes p").filter((each) => each.checkVisibility());
        const words = shown.map((each) => each.alt ?? each.textContent);
        all("#secret button")[0].click();
        return words;
    }""")
    expect(page.locator("#notes p, [data-face]:not([hidden])")).to_have_count(0)
    return seen


def test_four_phones_play_to_the_end_across_a_kill_and_a_lost_network(
    server, visit, relay, tabletop
):
    ann = visit(f"{server.start(lan=True).link.replace('/?', '/leader?')}", True, outages=True)
    tap(ann, "Or let them join")
    link, way = ann.get_by_label("The link to join").input_value(), relay(server)
    join(ann, "Ann")
    expect(ann.locator(".members .name")).to_have_text(["Ann"])
    links = [link.replace(server.url, way.url), link, link]
    bo, cy, di = (visit(each, phone=True, allowed=["422"], outages=True) for each in links)
    join(bo, "ANN")
    expect(bo.locator(".refusal")).to_contain_text("Ann is taken")
    for page, name in ((bo, "Bo"), (cy, "Cy"), (di, "Di")):
        join(page, name)
        expect(page.get_by_text("You are in")).to_be_visible()
    expect(ann.locator(".members .name")).to_have_text(NAMES)
    expect(ann.get_by_label("The server")).to_be_checked()  # Since Ann has joined.
    ann.get_by_label("You call the names").check()
    tap(ann, "Deal")
    expect(ann.locator(".question")).to_contain_text("whoever leads sees every role")
    tap(ann, "Cancel")
    ann.get_by_label("The server").check()
    tap(ann, "Deal")

    def reaches(step, *pages):
        for page in pages:
            expect(page.locator(f'main[data-step="{step}"]')).to_be_visible()

    def leave(seconds, step):
        """Of that step's time, unless a slow machine has let it run out."""
        if saved.game.step == step:
            saved.leave(seconds)
            ann.request.get(f"{link}/state")

    reaches("deal", ann, bo, cy, di)
    saved = SavedRound(server.data)
    saved.fix(dealt(NAMES, ["Bo"], detective="Ann"), rules=HouseRules(reveal="never"))
    for page in (ann, bo, cy, di):
        page.reload()
    double_tap(di, "#ready")
    expect(di.locator("#secret")).to_be_visible()
    double_tap(di, "#secret button")
    assert not di.locator("#secret").is_visible()
    assert [look(page)[0] for page in (ann, bo, cy, di)] == [
        "detective",
        "mafia",
        "normal",
        "normal",
    ]
    for page in (ann, bo, cy, di):
        tap(page, "Ready to vote")
    for page, name in ((ann, "Cy"), (bo, "Cy"), (cy, "Bo"), (di, "Cy")):
        choose(page, name)
    expect(cy.get_by_text("You are out")).to_be_visible()
    leave(0, "verdict")

    reaches("night", ann, bo, di)
    leave(1000, "night")
    way.cut()
    tap_name(bo, "Di")
    expect(bo.locator("#chosen")).to_have_text("Still sending your tap…")
    way.mend()
    expect(bo.locator("#chosen")).to_have_text("Your choice: Di.")
    choose(di, "Di")
    stages = [page.locator(".stage").screenshot() for page in (bo, di)]
    assert stages[0] == stages[1], "the mafia's night looks like anyone's"
    server.restart()
    choose(ann, "Bo")
    assert saved.game.taps == ({"Bo": "Di", "Di": "Di", "Ann": "Bo"},)
    way.cut()
    leave(0, "night")
    expect(di.get_by_text("You are out")).to_be_visible()
    expect(ann.locator('main[data-step="night"]')).to_have_count(0)
    assert look(ann) == ["detective", "Night 1: Bo seems to be mafia."]

    leave(0, "morning")  # Bo is missing, and holds nothing up.
    reaches("day", ann)
    leave(0, "day")
    choose(ann, "Bo")
    leave(0, "vote")
    reaches("end", ann)
    way.mend()
    expect(bo.locator(".words")).to_contain_text("The normal people win!")
    assert tabletop("mafia", "check", saved.path, "--json").json["winner"] == "town"
    expect(ann.locator("main .scores .first")).to_have_count(3)

    di.context.clear_cookies()
    di.reload()
    join(di, "Di")
    tap(di, "That is me")
    expect(ann.locator(".knock")).to_contain_text(di.inner_text(".number"))
    tap(ann, "Let it in")
    reaches("end", di)
    tap(ann, "Rematch")
    reaches("deal", ann, bo, cy, di)

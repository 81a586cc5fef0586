"""The party game led from a phone, in real Chromium."""

import re
from functools import reduce
from io import BytesIO

import party_languages
import pytest
from party_games import dealt
from PIL import Image, ImageStat
from playwright.sync_api import expect

from tabletop.party import Record, check
from tabletop.party.lead import Lead

NAMES = ["Ann", "Bo", "<b>Cy</b>", "Дима", "Ed", "Flo", "Gus"]
BETWEEN_TAPS_MS = 360  # Any sooner in one place is a double tap.
REFUSED = ("409", "422", "ERR_FAILED")


class Phone:
    def __init__(self, page, data):
        self.page, self.data = page, data
        page.get_by_role("link", name="Leader", exact=True).tap()
        page.wait_for_url("**/leader")  # Until its script runs, the page keeps no draft.

    def deal(self, names, *options):
        self.page.get_by_label("Who is playing?").fill("\n".join(names))
        for option in options:
            self.page.get_by_label(option).check()
        self.tap("Deal")
        expect(self.page.locator("#onward")).to_be_visible()

    def tap(self, *labels):
        for label in labels:
            self.page.wait_for_timeout(BETWEEN_TAPS_MS)
            self.page.get_by_role("button", name=re.compile(f"^{label}")).first.tap()
            expect(self.page.locator(".sent")).to_have_count(0)

    def hands(self, choice, *voters):
        self.page.wait_for_timeout(BETWEEN_TAPS_MS)
        self.page.locator(".roll").get_by_role("button", name=choice).tap()
        expect(self.page.locator(".asking")).to_contain_text(choice)
        for voter in voters:
            self.page.wait_for_timeout(BETWEEN_TAPS_MS)
            tile = self.page.locator(f"#voter-{self.lead.seat(voter)}")
            tile.tap()
            expect(tile).to_have_attribute("aria-pressed", "true")
        expect(self.page.locator(".sent")).to_have_count(0)

    def stand_at(self, mafia, *entries, handout="taps"):
        """Fix the deal, and go to the screen after these entries."""
        lead = Lead.begin(Record(dealt(self.lead.deal.players, mafia)), handout)
        reduce(Lead.play, entries, lead).save(self.record)
        self.page.reload()

    def hold_answers(self):
        """The entries that the page sends, each held back until the test lets it go."""
        held = []
        self.page.route("**/entry", lambda route: held.append(route))
        return held

    def says(self, words):
        expect(self.page.locator(".words")).to_contain_text(words)

    @property
    def record(self):
        return max(self.data.glob("leader/*-round-*.json"))

    @property
    def lead(self):
        return Lead.load(self.record)

    @property
    def glow(self):
        """The screen's mean brightness, from 0 to 255."""
        return ImageStat.Stat(Image.open(BytesIO(self.page.screenshot())).convert("L")).mean[0]


@pytest.fixture
def phone(here, visit, data):
    return Phone(visit(here.url, phone=True, allowed=REFUSED), data)


def test_a_whole_game_is_led_across_a_restart(server, visit):
    page = visit(server.start(lan=True).link, phone=True, allowed=REFUSED, outages=True)
    phone = Phone(page, server.data)
    page.get_by_text("Optional roles").tap()
    phone.deal(NAMES, "Own phones", "Doctor")
    boss, partner, victim, witness = "Bo", "Ed", "<b>Cy</b>", "Дима"
    known = Record(dealt(NAMES, [boss, partner], doctor="Flo"))
    Lead.begin(known, "links").save(phone.record)
    page.reload()
    link = page.locator("[data-link]").nth(NAMES.index(boss)).get_attribute("data-link")
    player = visit(link, phone=True, outages=True)
    screen = visit(page.locator("#shared a").get_attribute("href"), outages=True)
    expect(player.get_by_alt_text("mafia")).to_be_hidden()
    player.get_by_label("Turn the card").tap()
    expect(player.get_by_alt_text("mafia")).to_be_visible()

    phone.tap("Go on", "Begin the day", "A minute less", "Start")
    expect(screen.get_by_role("timer")).to_contain_text("1:")
    phone.tap("Call the vote")
    phone.hands(boss, victim)
    server.restart(page)
    expect(page.get_by_text("1 of 7 have voted")).to_be_visible()
    phone.hands(witness, boss)
    phone.tap("Close it now")
    phone.says("It is a tie")
    phone.tap("Someone changes their vote")
    phone.hands(boss, witness)
    phone.tap("Close it now")
    expect(screen.locator(".news")).to_have_text(f"{boss} is voted out.")

    by_day = phone.glow
    phone.tap("Night falls")
    by_night = [phone.glow]
    phone.hands(victim, partner)
    by_night.append(phone.glow)
    phone.tap("Next: Дима", "Next: Ed", "Next: Flo", "Next: Gus", "Go on", witness)
    by_night.append(phone.glow)
    assert max(by_night) < by_day
    assert max(by_night) - min(by_night) < 3
    phone.tap("Go on")
    phone.says(f"{victim} did not live through the night.")
    expect(player.locator(".news")).to_contain_text(f"{boss}, voted out yesterday, was mafia.")

    phone.tap("Begin the day", "Call the vote", "Undo")
    expect(page.get_by_role("timer")).to_have_text("2:00")
    phone.tap("Call the vote")
    phone.hands(partner, witness)
    phone.hands("Gus")
    phone.tap("Close the vote")
    phone.says("The normal people win!")
    assert check(Record.load(phone.record)).winner == "town"
    expect(page.locator("main .scores .first")).to_have_count(5)
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    phone.tap("Rematch")
    expect(player.locator("#card")).to_contain_text("round 2")


def test_a_double_tap_or_a_stale_tab_plays_once_and_quick_hands_all_count(phone):
    page = phone.page
    phone.deal(NAMES)
    page.evaluate("""async () => {
        document.querySelector("#onward").click();
        while (document.querySelector(".sent")) await new Promise((done) => setTimeout(done));
        const second = new MouseEvent("click", { bubbles: true });
        Object.defineProperty(second, "timeStamp", { value: 0 });  // However slow the server was.
        document.querySelector("#onward").dispatchEvent(second);
    }""")
    phone.says("Mafia, look up")
    held = phone.hold_answers()
    page.wait_for_timeout(BETWEEN_TAPS_MS)
    with page.expect_request("**/entry"):
        page.get_by_role("button", name="Begin the day").tap()
    phone.lead.enter("next").save(phone.record)  # As another tab would, a moment sooner.
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    page.unroute("**/entry")
    expect(page.get_by_role("alert")).to_contain_text("out of date")
    assert phone.lead.entries == ("next", "next")
    phone.tap("Call the vote")
    page.evaluate("""() => document.querySelectorAll(".tiles button").forEach((tile, n) =>
        tile.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX: 100 * n })))""")
    expect(page.locator(".sent")).to_have_count(0)
    assert len(phone.lead.now.votes) == 7


def test_hands_go_to_the_name_just_called_however_late_the_answers(phone):
    page = phone.page
    phone.deal(["Christopher A", "Christopher B", "Cy", "Di", "Ed"])
    phone.stand_at(["Ed"], "next", "next", "next")
    phone.hold_answers()
    for button in ("#onward", "#voter-3", "#onward", "#voter-4"):
        page.tap(button)
    expect(page.locator(".asking")).to_have_text("Hands for Cy")
    assert page.locator(".name").evaluate_all(
        "all => all.every(n => n.scrollWidth <= n.clientWidth)"
    )
    page.unroute("**/entry")
    expect(page.locator(".sent")).to_have_count(0)
    assert phone.lead.now.votes == {"Cy": "Christopher B", "Di": "Cy"}

    held = phone.hold_answers()
    for button in ("#voter-1", "#close-early", "#voter-2"):
        page.tap(button)
    expect(page.get_by_role("alert")).to_contain_text("not taken")
    held[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("last 2 taps were not saved")
    expect(page.get_by_text("2 of 5 have voted")).to_be_visible()


@pytest.mark.slow
def test_a_second_tap_cannot_skip_the_winner_and_a_stale_form_keeps_its_names(phone):
    page = phone.page
    phone.deal(NAMES)
    phone.stand_at(["Bo"], "next", "next", "next", "vote 1 2", "call 7")
    place = page.locator("#onward").bounding_box()
    phone.tap("Close the vote")
    under_the_thumb = "({x, y}) => document.elementFromPoint(x + 60, y + 30).textContent"
    assert page.evaluate(under_the_thumb, place) == "Game over"

    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    page.get_by_role("link", name="Change players").tap()
    expect(page.locator(".seats li")).to_have_count(7)
    page.get_by_label("Who is playing?").fill("X, Y, Z")
    other_tab.get_by_role("button", name="Rematch").tap()
    expect(other_tab.get_by_text("Round 1: the normal people won")).to_be_visible()
    phone.tap("Deal")
    expect(page.get_by_text("moved on since")).to_be_visible()
    expect(page.locator(".seats li")).to_have_text(["X", "Y", "Z"])
    phone.tap("Deal")
    expect(page.locator("main .rows .name")).to_have_text(["X", "Y", "Z"])


@pytest.mark.slow
def test_the_phone_is_passed_round_and_real_cards_are_marked(phone):
    page = phone.page
    page.get_by_label("Who is playing?").fill("Ann, Bo, Cy")
    page.reload()
    expect(page.locator(".seats li")).to_have_text(["Ann", "Bo", "Cy"])
    phone.deal(["Ann", "Bo", "Cy", "Di"], "This phone")
    phone.stand_at(["Di"], handout="phone")
    for name in ("Ann", "Bo", "Cy", "Di"):
        if name == "Bo":
            phone.tap("Stop", "More", "Ann leaves", "Yes")
        page.reload()  # It keeps the place.
        phone.tap("Pass it round")
        expect(page.locator(".face:visible, #round .primary:visible")).to_have_count(0)
        phone.tap("Turn the card")
        expect(page.locator("#round h1:visible")).to_have_text(name)
        expect(page.locator(".face:visible")).to_have_attribute(
            "alt", phone.lead.deal.role_of(name).key
        )
        phone.tap("Hide it")
    expect(page.locator("#round .primary:visible")).to_have_count(0)
    phone.tap("I am the leader")
    phone.says("Mafia, look up")
    expect(page.locator("[data-role]:visible")).to_have_count(0)
    phone.tap("More")
    page.get_by_role("link", name="Deal again").tap()
    phone.deal(["Ann", "Bo", "Cy", "Di"], "Shuffle real cards")
    phone.tap("Go on")
    page.get_by_role("checkbox", name="Di").check()
    phone.tap("Begin the day", "More", "Di leaves", "Cancel")
    assert phone.lead.record.leavers == []
    phone.tap("Di leaves", "Yes")
    phone.says("Our mafia: Di.")


@pytest.mark.slow
def test_the_scripts_words_follow_a_language_chosen_in_the_middle_of_a_vote(phone):
    page = phone.page
    phone.deal(party_languages.NAMES)
    phone.stand_at(party_languages.NAMES[:2], "next", "next", "next", "vote 1 2")
    phone.tap("More")
    page.get_by_label("Language").last.select_option("ru")
    expect(page.locator("#voted")).to_have_text("Голосов: 1 из 7")
    phone.tap("Ещё", "Даша уходит")
    shown = page.locator("main, .question").all_inner_texts()
    assert (len(shown), party_languages.english_in(" ".join(shown))) == (2, set())


def test_a_recommended_set_is_dealt_with_one_tap(phone):
    phone.page.get_by_label("Who is playing?").fill("\n".join(NAMES))
    phone.page.get_by_text("Optional roles").tap()
    phone.page.get_by_label("Mayor").check()
    phone.tap("Doctor · Barkeep")
    expect(phone.page.locator("#advice")).to_contain_text("simulated")
    phone.deal(NAMES)
    assert [role.key for role in phone.lead.deal.cast] == ["doctor", "barkeep", "jester"]

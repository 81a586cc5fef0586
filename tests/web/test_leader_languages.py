"""The leader's and the guests' pages in the players' language."""

import re
from html import unescape
from random import Random

import pytest
from led_evening import Evening
from party_games import dealt
from party_languages import NAMES, PSEUDO, english_in, write_pseudo_language

from tabletop.kit import Kit
from tabletop.party import Record
from tabletop.party.lead import Lead
from tabletop.web.app import create_app
from tabletop.web.words import COOKIE

DEAL = dealt(NAMES, NAMES[:2], detective=NAMES[5], doctor=NAMES[6])
TIED_DAY = ("next", "next", "next", "vote 1 3", "vote 3 1", "next", "next 1", "next")
NIGHT = ("vote 2 4", "next", "pick 3", "next", "pick 2", "pick 3", "next")
FRAME = r'<(header(?= class="bar")|label(?= class="language")|noscript|code|title).*?</\1>'


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    kit = Kit.load(folder=write_pseudo_language(tmp_path_factory.mktemp("po")))
    return create_app(tmp_path_factory.mktemp("data"), kit, lan="127.0.0.1")


@pytest.fixture
def evening(app):
    for old in app.extensions["site"].data.glob("leader/*"):
        old.unlink()
    evening = Evening(app, NAMES)
    evening.host.set_cookie(COOKIE, PSEUDO)
    return evening


def english_on(*pages):
    """What is read or read out, outside the frame that all of the site's pages share."""
    html = re.sub(FRAME, "", "".join(pages), flags=re.DOTALL)
    said = re.findall(r'(?:alt|label|placeholder|data-about)="([^"]*)"', html)
    return english_in(unescape(" ".join([re.sub("<[^>]*>", " ", html), *said])))


def test_a_whole_game_shows_no_english_to_the_leader_or_a_guest(evening):
    Lead.begin(Record(DEAL), "links").save(evening.record)
    link = evening.links()[0]
    seen = [evening.guest.get(link, follow_redirects=True).text]
    for entry in (*TIED_DAY, *NIGHT, "next", "leave 2"):
        seen.append(evening.post("entry", entry="play-on").json["error"])
        seen.append(evening.post("entry", entry=entry).json["html"])
        guest = evening.guest.get(f"{link.partition('?')[0]}/state").json
        seen += [guest["html"], guest["card"]]
    assert Lead.load(evening.record).record.winner == "town"
    seen.append(evening.host.get(f"{evening.url[:-2]}/next").text)
    seen.append(evening.post("rematch").json["html"])
    assert english_on(*seen) == set()


@pytest.mark.parametrize("handout", ["taps", "cards", "phone"])
def test_no_way_to_hand_out_roles_shows_english(evening, handout):
    begun = Lead.begin(Record(DEAL), handout).play("leave 4")
    for lead in (begun, begun.advance(Random(0))):
        lead.save(evening.record)
        assert english_on(evening.state["html"]) == set()


def test_the_form_and_its_questions_show_no_english(evening):
    crowd = [f"{name} {n}" for name in NAMES for n in "ЮЯЭ"]
    lists = [["Имя", *crowd], NAMES[:2], [*NAMES, "Яна +1"], NAMES * 2]
    advice = [evening.host.post("/leader/advice", json={"names": "\n".join(n)}) for n in lists]
    forms = [evening.host.get(url).text for url in ("/leader", f"{evening.url[:-2]}/next")]
    assert english_on(*forms, *(answer.json["html"] for answer in advice)) == set()


def test_a_guest_starts_in_the_leaders_language_and_may_choose_another(evening):
    evening.host.set_cookie(COOKIE, "de")
    page = evening.guest.get(evening.links()[0], follow_redirects=True)
    assert '<html lang="de"' in page.text
    evening.guest.set_cookie(COOKIE, "es")
    assert '<html lang="es"' in evening.guest.get(page.request.url, follow_redirects=True).text

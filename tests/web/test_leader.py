"""What the leader's routes answer, and what a guest's link does not."""

import json
import os
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest
from led_evening import NAMES, Evening
from network import serving
from party_games import dealt

from tabletop.cli.players import roles_for
from tabletop.kit import Kit
from tabletop.party import Record
from tabletop.party.evening_file import load_evening
from tabletop.party.lead import Lead
from tabletop.phrases import listed
from tabletop.web.app import create_app

CROWD = [f"P{n}" for n in range(16)]
TO_THE_VOTE = ("next",) * 3


@pytest.fixture(scope="module")
def shared_app(tmp_path_factory):
    return create_app(tmp_path_factory.mktemp("data"), lan="127.0.0.1")


@pytest.fixture
def app(shared_app):
    shutil.rmtree(shared_app.extensions["site"].data / "leader", ignore_errors=True)
    return shared_app


@pytest.fixture
def evening(app):
    return Evening(app)


def test_guests_get_the_same_bytes_whatever_the_secrets(evening):
    ann, *_, screen = evening.links()

    def round_seen(mafia, detective, doctor, night):
        evening.fix(mafia, detective=detective, doctor=doctor)
        for entry in (*TO_THE_VOTE, "vote 4 3", "next", "next", *night):
            evening.enter(entry)
            yield evening.seen(ann), evening.seen(screen)

    # The one voted out is mafia in one deal only, and each night goes another way.
    saved = ("vote 2 5", "vote 6 5", "next", "pick 5", "next", "pick 2", "next")
    missed = ("call 7", "vote 9 1", "vote 9", "next", "next", "pick 1", "next")
    *one, one_morning = round_seen(["Bo", "Flo"], "Gus", "Hal", saved)
    *other, other_morning = round_seen(["Cy", "Ida"], "Ed", "Bo", missed)
    assert one == other
    assert all(seen == one[-1] for seen in one[5:]), "nothing changes during the night"
    assert "was a normal person" in str(one_morning)
    assert "was mafia" in str(other_morning)


def test_each_link_shows_its_own_players_role(evening):
    evening.fix(["Bo", "Flo"], detective="Gus", doctor="Hal")
    *players, screen = evening.links()
    roles = "normal mafia normal normal normal mafia detective doctor normal"
    assert [evening.card(link) for link in players] == [[role] for role in roles.split()]
    assert set(evening.guest.get(f"{screen}/state").json) == {"html", "clock"}


def test_a_guests_key_opens_nothing_else(evening):
    ann, bo, *_, screen = evening.links()
    *_, who, key = ann.split("/")
    leaders = ["", "/state", "/record.json", "/codes/screen.svg", f"/codes/{who}.svg"]
    paths = [f"{evening.url}{path}?key={key}" for path in leaders]
    paths += [f"{link.rpartition('/')[0]}/{key}/state" for link in (bo, screen)]
    paths += ["/leader", f"{evening.url[:-2]}/next"]
    assert {evening.guest.get(path).status_code for path in paths} == {403}
    body = {"entry": "next", "action": "start", "revision": evening.state["revision"]}
    for route in ("entry", "undo", "cast", "timer", "rematch"):
        assert evening.guest.post(f"{evening.url}/{route}", json=body).status_code == 403
    assert evening.guest.post(f"{evening.url[:-2]}/delete", json=body).status_code == 403


def test_a_guest_can_load_all_that_their_page_needs(evening):
    link = evening.links()[0]
    html = evening.guest.get(link).text + "".join(
        map(str, evening.guest.get(f"{link}/state").json.values())
    )
    needed = re.findall(r'(?:src|href)="(/[^"]+)"', html)
    assert len(needed) > 6
    for path in needed:
        with evening.guest.get(path) as answer:
            assert answer.status_code == 200, path


def test_a_link_follows_its_player_and_shows_a_role_only_when_links_hand_them_out(evening):
    ann, bo, *_ = evening.links()
    evening.deal_again(["Zed", "Cy", "BO"])
    assert evening.card(bo) == [Record.load(evening.record).deal.role_of("BO").key]
    assert evening.guest.get(f"{ann}/state").json == {"error": "you are not in this round"}
    evening.deal_again(NAMES, handout="taps")
    assert evening.card(bo) == []


def test_a_tap_sent_twice_plays_once(evening):
    stale = evening.state["revision"]
    answers = [evening.post("entry", entry="next", revision=stale) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [200, 409]
    assert Lead.load(evening.record).entries == ("next",)


def test_a_deal_sent_twice_deals_once(evening):
    assert evening.host.post(f"{evening.url[:-2]}/rounds", json=evening.asked).status_code == 409
    assert evening.record.name.endswith("-round-1.json")


def test_the_commands_read_what_the_page_saves(evening, tabletop):
    evening.fix(["Bo"])
    assert evening.post("rematch").status_code == 422
    evening.enter(*TO_THE_VOTE, "vote 1 2", "next")
    assert tabletop("mafia", "check", evening.record, "--json").json["winner"] == "town"
    assert evening.post("rematch").status_code == 200
    score = tabletop("mafia", "score", evening.file, "--json").json
    assert (score["rounds"], score["scores"][-1]["name"]) == (2, "Bo")
    assert Lead.load(evening.record).handout == "links"


def test_real_cards_must_be_marked_before_play(app):
    evening = Evening(app, handout="cards", doctor=True)
    evening.enter("next")
    assert "data-role" not in evening.state["html"]
    assert evening.post("entry", entry="next").status_code == 422
    assert "2 mafia" in evening.post("cast", mafia=["Bo"], doctor=["Cy"]).json["error"]
    assert "the doctor" in evening.post("cast", mafia=["Bo", "Ed"]).json["error"]
    evening.post("cast", mafia=["Bo", "Ed"], doctor=["Cy"])
    assert Record.load(evening.record).deal == dealt(NAMES, ["Bo", "Ed"], doctor="Cy")


def test_a_large_group_has_a_game_at_each_table(app):
    evening = Evening(app, [f"P{n}" for n in range(18)], win="parity")
    first = evening.links()
    evening.url = f"{evening.url[:-1]}2"
    evening.enter("next")
    assert len({*first, *evening.links()}) == 18 + 2
    assert "Table 2" in evening.guest.get(f"{evening.links()[0]}/state").json["html"]
    leads = [Lead.load(path) for path in sorted(evening.data.glob("leader/*-table-*"))]
    assert [(lead.entries, lead.record.rules.win) for lead in leads] == [
        ((), "parity"),
        (("next",), "parity"),
    ]


def text_of(html):
    return " ".join(re.sub("<.*?>", "", html).split())


def test_a_finished_table_hears_of_the_others_result(app):
    evening = Evening(app, CROWD)
    evening.finish(1)
    waiting = evening.state
    assert "Table 2: still playing" in waiting["html"]
    mafia = evening.finish(2)
    evening.url = f"{evening.url[:-1]}1"
    assert evening.state["revision"] != waiting["revision"]
    assert f"Table 2: the normal people won. Mafia: {mafia[0]}" in evening.state["html"]


def test_a_rematch_tells_the_room_who_won_and_who_moves_and_leaves_leavers_out(app):
    evening = Evening(app, CROWD)
    left = {*evening.finish(1), *evening.finish(2)}
    form = evening.host.get(f"{evening.url[:-2]}/next").text
    assert set(re.search('">([^<]*)</textarea>', form)[1].split()) == set(CROWD) - left
    evening.post("rematch")
    now = load_evening(evening.file)
    assert set(now.players) == set(CROWD) - left
    movers = [name for name in now.rounds[1][0].players if name not in now.rounds[0][0].players]
    screen = evening.guest.get(f"{evening.links()[-1]}/state").json
    for html in (evening.state["html"], screen["html"]):
        assert f"To table 1 {listed(movers)}" in text_of(html)
        assert "Round 1, table 2: the normal people won." in html


def test_a_deal_stops_another_tables_game_only_when_told_to(app):
    evening = Evening(app, CROWD)
    evening.finish(2)
    form = f"{evening.url[:-2]}/next?table=2"
    assert f'href="{evening.url}">Back' in evening.host.get(form).text
    assert "table 1 is not over" in evening.deal(form, CROWD, table=2).json["error"]
    assert len(load_evening(evening.file).rounds) == 1
    assert evening.deal(form, CROWD, table=2, stop_others=True).json == {"url": evening.url}
    assert "Round 1, table 1: stopped." in evening.state["html"]


@pytest.mark.parametrize(
    ("size", "tables", "mafia"), [(13, 2, 0), (13, 2, 1), (21, 2, 0), (25, 3, 3)]
)
def test_the_form_says_what_each_table_is_dealt(app, size, tables, mafia):
    evening = Evening(app, [f"P{n}" for n in range(size)], tables=tables, mafia=mafia)
    html = evening.host.post("/leader/advice", json=evening.asked).json["html"]
    said = re.findall(r"(\d) tables? of (\d+) with (\d) mafia", html)
    (games,) = load_evening(evening.file).rounds
    dealt = Counter((len(game.players), len(game.deal.mafia)) for game in games)
    assert {(int(seats), int(family)): int(count) for count, seats, family in said} == dealt


def test_the_form_says_what_it_passed_over(evening):
    answer = evening.host.post("/leader/advice", json={"names": "Mafia\n1. A\n2. B\n3. C\n4."}).json
    assert answer["ready"]
    assert "Passed over: the title &#39;Mafia&#39;; the open place &#39;4.&#39;" in answer["html"]


def test_names_stay_text(app):
    hostile = '"><script>x</script>{{ 7*7 }}'
    evening = Evening(app, ["Ann", hostile, "Cy"])
    link = evening.links()[1]
    pages = [evening.host.post("/leader/advice", json=evening.asked).json["html"]]
    pages += [evening.host.get(path).text for path in ("/leader", f"{evening.url[:-2]}/next")]
    for entry in (*TO_THE_VOTE, "vote 2 2", "vote 1 3", "next", "next 2"):
        evening.enter(entry)
        guest = evening.guest.get(f"{link}/state").json
        pages += [evening.state["html"], guest["html"], guest["card"]]
    for html in pages:
        assert "<script>x" not in html
        assert "&gt;&lt;script&gt;x&lt;/script&gt;{{ 7*7 }}" in html


def test_each_number_of_mafia_is_offered_with_its_odds(evening):
    html = evening.host.post("/leader/advice", json={"names": ", ".join(NAMES[:8])}).json["html"]
    told = re.findall(r"<small.*?>(.*?)<", html)
    assert told == ["73%", "44%", "rule of thumb", "most even", "25%"]


@pytest.mark.parametrize(
    ("names", "form", "cause"),
    [
        (["Ann", "Bo"], {}, "3 to 200 players"),
        (["Ann", "Bo", "ANN "], {}, "'Ann' and 'ANN'"),
        (NAMES, {"mafia": 5}, "leaves no game"),
        (NAMES, {"tables": 4}, "too few for 4 tables"),
        (NAMES, {"tie": "lots"}, "did you mean 'lot'"),
        (NAMES, {"handout": "post"}, "no such handout"),
    ],
)
def test_a_form_that_makes_no_game_is_explained_and_saves_nothing(app, names, form, cause):
    evening = Evening(app, names, **form)
    assert cause in evening.dealt.json["error"]
    assert not list(evening.data.glob("leader/*"))


def test_a_damaged_evening_is_reported_and_left_alone(evening):
    evening.file.write_text(json.dumps({"format": 1}))
    assert "cannot be read" in evening.host.get("/leader").text
    assert "lacks 'players'" in evening.state["error"]
    assert evening.host.get("/leader/0123456789/1").status_code == 404


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_text("{")])
def test_a_lost_game_stops_no_other_and_guests_see_no_path(evening, lose):
    ann, *_, screen = evening.links()
    lose(lost := evening.record)
    assert lost.name in evening.state["html"]
    for link in (ann, screen):
        assert "page says why" in evening.guest.get(f"{link}/state").json["error"]
    evening.deal_again(NAMES)
    evening.enter("next")
    assert lost.name in evening.state["html"]
    public = evening.guest.get(f"{screen}/state").json["html"]
    assert "round 1 cannot be read" in public
    assert lost.name not in public


def test_an_earlier_round_counts_again_once_it_is_mended(evening):
    evening.fix(["Bo"])
    evening.enter("leave 2")
    whole = (lost := evening.record).read_text()
    lost.write_text("{")
    evening.deal_again(NAMES)
    assert 'class="first"' not in evening.state["html"]
    lost.write_text(whole)
    assert 'class="first"' in evening.state["html"]


def test_a_state_request_opens_no_file_of_an_earlier_round(evening, monkeypatch):
    first, link, touched = evening.record.name, evening.links()[0], []
    evening.deal_again(NAMES)
    for call in ("stat", "lstat"):
        real = getattr(os, call)
        monkeypatch.setattr(os, call, lambda p, r=real, **k: touched.append(str(p)) or r(p, **k))
    evening.enter("next")
    evening.seen(link)
    assert any("round-2" in path for path in touched)
    assert not any(first in path for path in touched)


def test_guests_are_pushed_what_is_public_and_nothing_in_the_night(app, evening, listen):
    evening.fix(["Bo", "Flo"], doctor="Hal")
    with serving(app) as served:
        feeds = [listen(f"{served.url}{link}/state") for link in evening.links()[-2:]]
        for feed in feeds:
            assert 'data-step="deal"' in feed.next()["html"]
        evening.enter(*TO_THE_VOTE, "next", "next")
        for feed in feeds:
            while 'data-step="night"' not in feed.next()["html"]:
                pass
        evening.enter("vote 2 5", "next", "pick 5")
        assert [feed.news() for feed in feeds] == [[], []]


def test_every_evening_is_listed_and_even_a_damaged_one_can_be_deleted(app, evening):
    kept = sorted(evening.data.glob("leader/*"))
    evening.file.write_text("{")
    for number in range(25):
        evening.file.with_name(f"evening-{number:010}.json").write_text("{")
    doomed = re.findall('data-deletes="(.*?)"', evening.host.get("/leader").text)
    assert len(doomed) == 26
    own = f"{evening.url[:-2]}/delete"
    for path in set(doomed) - {own}:
        evening.host.post(path, json={})
    assert sorted(evening.data.glob("leader/*")) == kept
    evening.host.post(own, json={})
    assert not list(evening.data.glob("leader/*"))


def test_a_released_data_folder_goes_on_in_the_middle_of_a_night(app):
    evening = Evening(app)
    shutil.rmtree(evening.data / "leader")
    shutil.copytree(Path(__file__).parents[1] / "cases/7fce83e/leader", evening.data / "leader")
    evening.url = "/leader/33ac8a9a35/1"
    assert "<bdi>Cy</bdi> is shielded" in evening.state["html"]
    evening.enter("next", "pick 1", "next")
    assert "Flo did not live" in evening.state["html"]
    nights = json.loads(evening.record.read_bytes())["scenes"][1::2]
    assert [(each["shielded"], each["checked"]) for each in nights] == [("Ed", "Di"), ("Cy", "Ann")]


def test_a_hosts_own_roles_are_offered_marked_and_called(tmp_path):
    (tmp_path / "roles.csv").write_text("name,copies,side,action\nRest <i>,2,alone,block\n")
    app = create_app(tmp_path / "data", Kit.load(folder=tmp_path), lan="127.0.0.1")
    evening = Evening(app, handout="cards", **{"role-rest-i": True})
    assert "Rest &lt;i&gt; × 2" in evening.host.get("/leader").text
    evening.enter("next")
    marks = {"mafia": ["Ann", "Bo"], "role-rest-i": ["Cy"]}
    assert "mark all 2" in evening.post("cast", **marks).json["error"]
    evening.post("cast", **marks | {"role-rest-i": ["Cy", "Di"]})
    evening.enter("next", "next", "next", "next", "next")
    html = evening.state["html"]
    assert "Rest &lt;i&gt;, wake up" in html
    assert "Whom does <bdi>Di</bdi> point to?" in html


def test_the_first_form_ticks_the_roles_that_the_command_line_plays(tmp_path):
    (tmp_path / "roles.csv").write_text("name,copies\nDoctor,\nJudge,\nMayor,0\n")
    host = create_app(tmp_path / "data", Kit.load(folder=tmp_path)).test_client()

    def ticked(path):
        return re.findall(r'"checkbox" name="(?:role-)?(\w+)" checked', host.get(path).text)

    lobby = host.post("/leader/0123456789/lobby/open", json={}).json["url"]
    assert ticked("/leader") == ticked(lobby) == roles_for(tmp_path) == ["doctor", "judge"]
    (tmp_path / "options.json").write_text('{"roles": "Mayor,judge"}')
    assert ticked("/leader") == ["mayor", "judge"]
    (tmp_path / "options.json").write_text('{"roles": "juge"}')
    assert ticked("/leader") == []
    assert "is not an optional role" in host.get("/leader").text


def test_a_saved_role_outlives_its_token_folder(tmp_path, evening):
    (tmp_path / "roles.csv").write_text("name,votes\nJudge,3\n")
    own = create_app(tmp_path / "data", Kit.load(folder=tmp_path), lan="127.0.0.1")
    evening.url = Evening(own, handout="phone", **{"role-judge": True}).url
    shutil.copytree(tmp_path / "data/leader", evening.data / "leader", dirs_exist_ok=True)
    assert '<span class="face">Judge</span>' in evening.state["html"]
    assert "lacks Judge" in evening.host.get(f"{evening.url[:-2]}/next").text

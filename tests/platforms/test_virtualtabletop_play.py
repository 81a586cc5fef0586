"""Both games, played from the finished `.vtt` files in a stand-in for the client."""

import json
from collections import Counter
from itertools import combinations
from math import dist

import pytest
from platforms.vtt_room import CANCEL, Room, choices

FAMILIES = ["green", "blue", "pink", "purple"]
DONS = dict(
    zip(FAMILIES, ["green-don-k6", "blue-don-k11", "pink-don-a6", "purple-don-a1"], strict=True)
)
GOON, VICTIM = "green-goon-i6", "pink-goon-c6"
PISTOL, SNIPER = "pistol-h7", "sniper-f6"
PISTOLS = [PISTOL, "pistol-d5", "pistol-j8", "pistol-h10", "pistol-d8", "pistol-b4", "pistol-d2"]


@pytest.fixture(scope="module")
def modules(tabletop, tmp_path_factory):
    folder = tmp_path_factory.mktemp("vtt")
    assert tabletop("build", "--only", "virtualtabletop", "--out", folder).code == 0
    return folder / "virtualtabletop"


class Wars(Room):
    """The table for four. A hex is named by the piece that starts on it."""

    def __init__(self, modules):
        super().__init__(modules / "mafia-wars.vtt")
        self.hexes = {name: self.centre(name) for name in self.widgets if "x" in self.widgets[name]}

    def step(self, piece, hex_of):
        self.drag(piece, self.hexes[hex_of])

    def lying_on(self, hex_of):
        loose = self.find(role="weapon", parent=None)
        return {name for name in loose if dist(self.centre(name), self.hexes[hex_of]) < 40}

    def recruit(self, loser, killer):
        self.click(f"recruit-{loser}", {"killer": DONS[killer]})

    def goons(self):
        return Counter(self.get(goon, "family") for goon in self.find(kind="goon", parent=None))

    def status(self):
        return self.get("status", "text")

    def next_turn(self, times=1):
        for _ in range(times):
            self.click("next-turn")
        return self.status()

    def moves_left(self):
        return [self.get(f"moves-{family}", "text") for family in FAMILIES]

    def looks(self):
        """All that the players can see."""
        keys = ["parent", "x", "y", "scale", "activeFace", "image", "text", "turn", "skipTurn"]
        shown = (name for name in self.widgets if self.sees("Ann", name))
        return {name: [self.get(name, key) for key in keys] for name in shown}


@pytest.fixture
def wars(modules):
    return Wars(modules)


def test_a_figure_picks_up_the_weapon_that_it_lands_on_and_carries_it(wars):
    wars.step(GOON, PISTOL)
    wars.step(GOON, GOON)
    assert wars.children(GOON) == [PISTOL]
    assert wars.lying_on(PISTOL) == set()


def test_an_armed_figure_keeps_its_weapon_until_it_is_clicked(wars):
    wars.step(GOON, PISTOL)
    wars.step(GOON, SNIPER)
    assert (wars.children(GOON), wars.lying_on(SNIPER)) == ([PISTOL], {SNIPER})
    wars.click(GOON)
    assert (wars.children(GOON), wars.lying_on(SNIPER)) == ([SNIPER], {PISTOL})


@pytest.mark.parametrize("clicked", [GOON, PISTOL])
def test_a_click_on_a_figure_or_its_badge_puts_the_weapon_down(wars, clicked):
    wars.step(GOON, PISTOL)
    wars.step(GOON, GOON)
    wars.click(clicked)
    wars.step(GOON, GOON)  # Lifting a figure and setting it back is no landing.
    assert (wars.children(GOON), wars.lying_on(GOON)) == ([], {PISTOL})


@pytest.mark.parametrize("grabbed", [VICTIM, PISTOL])
def test_a_victim_goes_to_the_morgue_and_leaves_its_weapon_wherever_it_is_grabbed(wars, grabbed):
    wars.step(VICTIM, PISTOL)
    wars.step(VICTIM, VICTIM)
    wars.drag(grabbed, "morgue")
    assert wars.children("morgue") == [VICTIM]
    assert (wars.centre(PISTOL), wars.get(PISTOL, "scale")) == (wars.hexes[VICTIM], 1)
    wars.step(GOON, VICTIM)
    assert wars.children(GOON) == [PISTOL]


def overlapping(room, names):
    return [
        (a, b)
        for a, b in combinations(names, 2)
        if dist(room.centre(a), room.centre(b)) < room.radius(a) + room.radius(b) - 1
    ]


def test_weapons_on_one_hex_never_hide_each_other(wars):
    for n, pistol in enumerate(PISTOLS, start=1):
        wars.step(pistol, SNIPER)
        assert wars.lying_on(SNIPER) == {SNIPER, *PISTOLS[:n]}
        assert overlapping(wars, wars.lying_on(SNIPER)) == []


def test_a_victims_weapon_lies_beside_the_one_it_stood_on(wars):
    wars.step(VICTIM, PISTOL)
    wars.step(VICTIM, SNIPER)
    wars.drag(VICTIM, "morgue")
    assert wars.lying_on(SNIPER) == {PISTOL, SNIPER}
    assert overlapping(wars, [PISTOL, SNIPER]) == []


def test_the_last_weapon_on_a_hex_returns_to_its_centre(wars):
    before = wars.looks()
    wars.step(PISTOL, SNIPER)
    wars.step(PISTOL, PISTOL)
    assert wars.looks() == before


def test_a_weapon_shows_over_the_figure_that_stands_on_it_and_is_not_in_the_way(wars):
    before = wars.looks()[SNIPER]
    wars.step(GOON, PISTOL)
    wars.step(GOON, SNIPER)
    assert wars.get(SNIPER, "layer") > wars.get(GOON, "layer")
    assert wars.get(SNIPER, "css")["pointer-events"] == "none"
    assert overlapping(wars, [PISTOL, SNIPER]) == []
    wars.step(GOON, GOON)
    assert wars.looks()[SNIPER] == before


def test_a_figure_takes_one_of_several_weapons(wars):
    wars.step(PISTOL, SNIPER)
    wars.step(GOON, SNIPER)
    (taken,), (left,) = wars.children(GOON), wars.lying_on(SNIPER)
    assert {taken, left} == {PISTOL, SNIPER}


def test_turns_go_round_every_family_even_with_empty_seats(wars):
    assert [wars.next_turn() for _ in FAMILIES] == [
        f"{name} to move" for name in ("Blue", "Pink", "Purple", "Green")
    ]


def test_the_killer_recruits_the_living_goons_and_the_beaten_seat_is_skipped(wars):
    wars.step(DONS["pink"], PISTOL)
    wars.step("pink-goon-a5", SNIPER)
    wars.drag(VICTIM, "morgue")
    wars.recruit("pink", "green")
    assert wars.goons() == {"green": 7, "blue": 4, "purple": 4}
    assert wars.get("pink-goon-a5", "image") == wars.get(GOON, "image")
    assert (wars.children("pink-goon-a5"), wars.lying_on(PISTOL)) == ([SNIPER], {PISTOL})
    assert set(wars.children("morgue")) == {VICTIM, DONS["pink"]}
    assert wars.next_turn(2) == "Purple to move"


@pytest.mark.parametrize("turns", [0, 1])
def test_recruit_offers_the_living_rivals_and_preselects_none(wars, turns):
    wars.recruit("purple", "green")
    wars.next_turn(turns)
    before = wars.looks()
    killer = wars.click("recruit-pink", CANCEL).fields["killer"]
    assert (choices(killer), killer.get("value")) == ([DONS["green"], DONS["blue"]], None)
    assert wars.looks() == before


@pytest.mark.parametrize("turns", [0, 2])
@pytest.mark.parametrize("in_the_morgue", [False, True])
def test_undoing_a_recruiting_puts_everything_back(wars, in_the_morgue, turns):
    wars.step(DONS["pink"], SNIPER)
    wars.step(DONS["pink"], PISTOL)
    if in_the_morgue:
        wars.drag(DONS["pink"], "morgue")
    wars.next_turn(turns)
    before = wars.looks()
    wars.recruit("pink", "blue")
    wars.click("undo-pink")
    assert wars.looks() == before
    wars.recruit("pink", "green")
    assert wars.goons() == {"green": 8, "blue": 4, "purple": 4}


def test_a_late_undo_leaves_the_turn_and_a_taken_hex_alone(wars):
    wars.recruit("green", "blue")
    wars.step(VICTIM, DONS["green"])
    wars.next_turn()
    wars.click("undo-green")
    assert (wars.status(), wars.children("morgue")) == ("Pink to move", [DONS["green"]])
    assert wars.goons() == dict.fromkeys(FAMILIES, 4)


def test_the_last_don_wins_and_recruitings_are_undone_latest_first(wars):
    history = []
    for loser, killer in [("pink", "blue"), ("blue", "purple"), ("green", "purple")]:
        history.append((loser, wars.looks()))
        wars.recruit(loser, killer)
    assert (wars.status(), wars.goons()) == ("Purple wins", {"purple": 16})
    for loser, before in reversed(history):
        assert [family for family in FAMILIES if wars.sees("Ann", f"undo-{family}")] == [loser]
        wars.click(f"undo-{loser}")
        assert wars.looks() == before


def test_five_moves_each_after_the_last_goon_end_in_stalemate(wars):
    for goon in wars.find(kind="goon", parent=None):
        wars.drag(goon, "morgue")
    wars.next_turn()
    assert wars.moves_left() == [5] * 4
    assert wars.next_turn(19) == "Green to move"
    assert wars.next_turn() == "Stalemate"


def test_a_kill_restores_the_countdown_and_the_button_stops_it(wars):
    wars.click("countdown")
    wars.next_turn(2)
    assert wars.moves_left() == [4, 4, 5, 5]
    wars.drag(GOON, "morgue")
    wars.next_turn()
    assert wars.moves_left() == [5] * 4
    wars.click("countdown")
    assert wars.moves_left() == [""] * 4


def test_reset_asks_first_and_forgets_the_whole_game(wars):
    start = wars.looks()
    wars.step(VICTIM, PISTOL)
    wars.step(VICTIM, SNIPER)
    wars.recruit("pink", "blue")
    wars.recruit("blue", "green")
    wars.click("countdown")
    wars.click("reset", CANCEL)
    assert wars.looks() != start
    wars.click("reset")
    assert wars.looks() == start
    wars.recruit("blue", "purple")
    wars.click("undo-blue")
    assert wars.looks() == start


class Party(Room):
    """Ann leads. The others are named by their seats' numbers."""

    def __init__(self, modules, players, variant=0):
        super().__init__(modules / "mafia-party.vtt", variant)
        self.players = list(players)
        self.sit("Ann", "leader")
        for number in self.players:
            self.sit(number, f"seat-{number}")

    def deal(self, mafia=None, roles=()):
        number = {"mafia": str(mafia)} if mafia else {}
        self.click("deal", number | {f"with-{role}": True for role in roles})

    def card(self, player):
        (card,) = self.children(f"hand-{player}")
        return card

    def role(self, player):
        return self.get(self.card(player), "cardType")

    def cast(self, role):
        return [player for player in self.players if self.role(player) == role]

    def audience(self, name):
        assert self.sees("Ann", name)
        return [player for player in self.players if self.sees(player, name)]


@pytest.fixture
def party(modules):
    return Party(modules, range(1, 9))


@pytest.mark.parametrize(
    ("players", "advised", "most"), [(3, 1, 1), (4, 1, 1), (8, 2, 3), (9, 2, 4), (16, 4, 7)]
)
def test_deal_offers_only_a_minority_of_mafia_and_can_deal_the_most(
    modules, players, advised, most
):
    party = Party(modules, range(1, players + 1), variant=int(players > 10))
    mafia = party.click("deal", CANCEL).fields["mafia"]
    assert (choices(mafia), mafia["value"]) == ([str(n + 1) for n in range(most)], str(advised))
    party.deal(most)
    assert (len(party.cast("mafia")), len(party.cast("normal"))) == (most, players - most)


def test_two_players_are_dealt_nothing(modules):
    party = Party(modules, [1, 2])
    assert "needs 3 players" in party.click("deal").header
    assert party.children("hand-1") == []


def test_empty_seats_get_no_card(modules):
    party = Party(modules, [2, 5, 10])
    party.deal(roles=["detective", "doctor"])
    assert sorted(map(party.role, party.players)) == ["detective", "doctor", "mafia"]
    assert party.children("hand-1") == party.children("draw") == []


def test_each_player_sees_their_own_card_and_the_mafia_each_others(party):
    party.deal(roles=["detective"])
    gang = party.cast("mafia")
    assert len(gang) == 2
    for player in party.players:
        assert party.audience(party.card(player)) == (gang if player in gang else [player])
        assert party.get(party.card(player), "activeFace") == 1


def test_a_new_deal_is_shuffled_and_forgets_the_last(party):
    party.deal(3, ["detective"])
    gang = party.cast("mafia")
    party.click(party.card(1))
    party.click("day-or-night")
    party.deal(3)
    assert party.cast("mafia") != gang
    assert (party.cast("detective"), party.get("phase", "text")) == ([], "Day")
    assert all(party.audience(party.card(player)) == [player] for player in party.cast("normal"))


def test_only_the_leader_has_the_buttons_and_the_script_and_can_show_a_card(party):
    party.deal()
    for name in ("deal", "day-or-night", "clear-votes", "script"):
        assert party.audience(name) == []
    assert party.click(party.card(1), by=1) is None


def test_at_night_a_chip_shows_only_to_its_owner_and_the_leader(party):
    home = party.centre("vote-3")
    party.deal()
    party.click("day-or-night")
    party.drag("vote-3", party.centre("seat-5"))
    assert (party.audience("vote-3"), party.get("table", "hidePlayerCursors")) == ([3], True)
    party.click("day-or-night")
    assert (party.audience("vote-3"), party.centre("vote-3")) == (party.players, home)


def test_clear_votes_sends_the_chips_home(party):
    home = party.centre("vote-3")
    party.drag("vote-3", party.centre("seat-5"))
    party.click("clear-votes")
    assert party.centre("vote-3") == home


@pytest.mark.parametrize(("role", "side"), [("mafia", "mafia"), ("doctor", "not mafia")])
def test_at_night_a_click_on_a_card_answers_the_detective_alone(party, role, side):
    party.deal(roles=["detective", "doctor"])
    suspect = party.cast(role)[0]
    party.click("day-or-night")
    assert party.click(party.card(suspect)).button == "Answer"
    assert party.get("whisper", "text") == f"Player {suspect} is {side}"
    assert party.audience("whisper") == party.cast("detective")
    assert party.audience(party.card(suspect)) == party.cast(role)
    party.click("day-or-night")
    assert not party.get("whisper", "display")


def test_with_no_detective_a_click_at_night_tells_nobody_anything(party):
    party.deal()
    party.click("day-or-night")
    card = party.card(party.cast("mafia")[0])
    assert "No card is shown at night" in party.click(card).header
    assert (party.audience(card), party.get("whisper", "display")) == (party.cast("mafia"), False)


def test_by_day_the_leader_can_show_a_card_and_hide_it_again(party):
    party.deal()
    gang = party.cast("mafia")
    card = party.card(gang[0])
    party.click(card, CANCEL)
    assert party.audience(card) == gang
    assert party.click(card).button == "Show to everybody"
    assert (party.audience(card), party.audience(party.card(gang[1]))) == (party.players, gang)
    assert party.click(card).button == "Hide"
    assert party.audience(card) == gang


def test_the_script_has_the_number_of_mafia_and_only_the_roles_in_play(party):
    for mafia, role, absent in [(3, "doctor", "detective"), (1, "detective", "doctor")]:
        party.deal(mafia, [role])
        script = party.words("script").lower()
        assert f"the mafia among you number {mafia}." in script
        assert (role in script, absent in script) == (True, False)


@pytest.mark.parametrize("gesture", ["hand", "heads", "look up", "nod ", "shuffle", "…"])
def test_no_copy_of_the_script_asks_for_what_only_a_room_allows(party, gesture):
    pages = json.dumps(party.get("rules", "pages"), ensure_ascii=False)
    for script in (party.words("script"), party.info["ruleText"], pages):
        assert "Drag your chip" in script
        assert gesture not in script.lower().replace("&#8230;", "…")


@pytest.fixture(scope="module")
def edited(tabletop, tmp_path_factory):
    tokens = tmp_path_factory.mktemp("tokens")
    vote = {"title": "Vote", "lines": [{"say": "Votez <b>"}]}
    (tokens / "script.json").write_text(json.dumps({"steps": {"vote": vote}}))
    (tokens / "roles.json").write_text(json.dumps({"roles": {"doctor": {"copies": 2}}}))
    out = tmp_path_factory.mktemp("out")
    run = tabletop("build", "--only", "virtualtabletop", "--tokens", tokens, "--out", out)
    assert run.code == 0, run.err
    return out / "virtualtabletop"


def test_more_roles_than_players_are_refused_and_the_last_deal_stays(edited):
    party = Party(edited, [1, 2, 3])
    party.deal(roles=["doctor"])
    dealt = [party.card(player) for player in party.players]
    assert sorted(map(party.role, party.players)) == ["doctor", "doctor", "mafia"]
    party.deal(roles=["doctor", "detective"])
    assert "more roles than players" in party.dialog.header
    assert [party.card(player) for player in party.players] == dealt


def test_a_users_own_passage_is_kept_and_stays_text(edited):
    script = Party(edited, []).words("script")
    assert "Votez &lt;b&gt;" in script
    assert "Press Start the night" in script


@pytest.mark.parametrize("step", [{"func": "CLONE"}, {"func": "VAR", "variables": {}, "skip": 1}])
def test_the_stand_in_refuses_what_it_does_not_know(party, step):
    party.set("deal", "clickRoutine", [step])
    with pytest.raises((AttributeError, TypeError), match=r"do_clone|skip"):
        party.click("deal")

"""The party game's finished `.vmod` file, led and played in a stand-in for VASSAL."""

import io
from collections import Counter
from functools import cache
from math import dist

import pytest
from PIL import Image
from platforms.vassal_stand_in import Game


@cache
def thumbnail(png):
    return Image.open(io.BytesIO(png)).convert("RGB").resize((10, 14)).tobytes()


class Party:
    """Knows a card by its picture, which it holds to those that the build made for Tabletopia."""

    def __init__(self, built, seats=10):
        self.game = Game(built / "vassal/mafia-party.vmod", f"Up to {seats} players").sit("Leader")
        faces = (built / "tabletopia/roles").glob("*.png")
        self.faces = {path.stem: path.read_bytes() for path in faces}
        self.chips = [self.chip(number) for number in range(1, seats + 1)]

    def button(self, words):
        (found,) = (piece for piece in self.game.in_sight() if words in piece.words)
        return found

    def deal(self, players=None, mafia=None, roles=()):
        """Gives each player's role, by number, as the leader sees it."""
        for words, number in ((" players", players), (" mafia", mafia)):
            if number:
                self.button(words).choose(f"{number}{words}")
        for role in roles:
            self.button("Extra roles").choose(f"Add: {role}")
        self.button("Deal").click()
        return self.seen_by("Leader")

    def cards(self):
        """By the number of the player whose chip starts nearest."""
        cards = [piece for piece in self.game.in_sight() if piece.name == "Card"]
        homes = dict(enumerate((home for _, home in self.chips), start=1))
        found = {min(homes, key=lambda n: dist(homes[n], card.at)): card for card in cards}
        assert len(found) == len(cards)
        return dict(sorted(found.items()))

    def seen_by(self, side):
        self.game.sit(side)
        seen = {number: self.face(card) for number, card in self.cards().items()}
        self.game.sit("Leader")
        return seen

    def face(self, card):
        shown = thumbnail(card.images[-1])
        return min(self.faces, key=lambda role: dist(thumbnail(self.faces[role]), shown))

    def chip(self, number):
        """The one chip that a player sees at night, and where it starts."""
        self.button("Start the night").click()
        self.game.sit(f"Player {number}")
        (chip,) = (p for p in self.game.in_sight() if p.name == "Vote" and p.images)
        self.game.sit("Leader")
        self.button("Start the day").click()
        return chip, chip.at


def view(game):
    return [(piece.at, piece.words, piece.images) for piece in game.in_sight()]


def holder(roles, wanted):
    return next(number for number, role in roles.items() if role == wanted)


@pytest.fixture
def party(built):
    return Party(built)


@pytest.mark.parametrize(
    ("seats", "choices", "dealt"),
    [
        (10, {}, {"mafia": 2, "normal": 6}),
        (10, {"players": 3}, {"mafia": 1, "normal": 2}),
        (10, {"players": 10, "mafia": 1}, {"mafia": 1, "normal": 9}),
        (10, {"players": 5, "roles": ["Doctor"]}, {"mafia": 1, "doctor": 1, "normal": 3}),
        (16, {"players": 16, "mafia": 7}, {"mafia": 7, "normal": 9}),
    ],
)
def test_the_first_players_each_get_one_card_of_the_chosen_roles(built, seats, choices, dealt):
    party, players = Party(built, seats), sum(dealt.values())
    roles = party.deal(**choices)
    assert (Counter(roles.values()), list(roles)) == (dealt, list(range(1, players + 1)))
    assert party.game.chat == [f"Ann deals to Players 1 to {players}. Mafia: {dealt['mafia']}."]


def test_the_mafia_on_offer_are_always_a_minority(built):
    party = Party(built, 16)
    assert party.button(" players").click() == [f"{n} players" for n in range(3, 17)]
    for players in range(3, 17):
        party.button(" players").choose(f"{players} players")
        allowed = [f"{n} mafia" for n in range(1, players) if n < players - n]
        assert party.button(" mafia").click() == allowed


def test_fewer_players_never_keep_too_many_mafia(party):
    party.deal(players=10, mafia=4)
    assert Counter(party.deal(players=4).values()) == {"mafia": 1, "normal": 3}


def test_a_player_sees_their_own_card_and_the_mafia_see_each_others(party):
    for _ in range(3):  # What one deal showed must not outlast it.
        roles = party.deal()
        for me, mine in roles.items():
            known = {n: r if n == me or r == mine == "mafia" else "back" for n, r in roles.items()}
            assert party.seen_by(f"Player {me}") == known
        assert set(party.seen_by("Player 10").values()) == {"back"}


def test_player_1_is_not_taken_for_player_10(party):
    deals = (party.deal(players=10, mafia=4) for _ in range(30))
    next(roles for roles in deals if (roles[1], roles[10]) == ("normal", "mafia"))
    assert Counter(party.seen_by("Player 1").values()) == {"normal": 1, "back": 9}


def test_any_player_can_be_mafia(party):
    assert {holder(party.deal(players=3), "mafia") for _ in range(12)} == {1, 2, 3}


def test_an_extra_role_can_be_left_out_again(party):
    assert party.button("Extra roles").click() == ["Add: Detective", "Add: Doctor"]
    party.deal(roles=["Detective", "Doctor"])
    party.button("Extra roles").choose("Leave out: Detective")
    assert party.button("Doctor").words == "+ Doctor"
    assert Counter(party.deal().values()) == {"mafia": 2, "doctor": 1, "normal": 5}


def test_a_card_that_is_shown_is_seen_by_all_until_the_next_deal(party):
    roles = party.deal()
    party.cards()[3].choose("Show the card to everybody")
    assert party.seen_by("Player 9") == dict.fromkeys(roles, "back") | {3: roles[3]}
    party.deal(players=10)
    party.deal(players=8)
    assert set(party.seen_by("Player 9").values()) == {"back"}


@pytest.mark.parametrize(("suspect", "side"), [("mafia", "mafia"), ("doctor", "normal")])
def test_the_detective_alone_learns_a_side_and_never_a_role(party, suspect, side):
    roles = party.deal(roles=["Detective", "Doctor"])
    asked, detective, other = (holder(roles, role) for role in (suspect, "detective", "normal"))
    party.cards()[asked].choose(f"Show its side to Player {detective}")
    learnt = {detective: "detective", asked: side}
    assert party.seen_by(f"Player {detective}") == dict.fromkeys(roles, "back") | learnt
    assert party.seen_by(f"Player {other}")[asked] == "back"
    assert len(party.game.chat) == 1


def test_no_detective_is_offered_an_answer_unless_one_was_dealt(party):
    party.deal()
    assert list(party.cards()[1].menu) == ["Show the card to everybody"]


def test_a_player_can_work_no_button_and_no_card(party):
    party.deal(roles=["Detective"])
    game = party.game.sit("Player 1")
    party.chips[0][0].drag((900, 500))
    before = view(game)
    for piece in game.in_sight():
        piece.click()
    assert view(game) == before
    assert [piece for piece in game.pieces if piece.menu] == []
    assert {piece.name for piece in game.pieces if piece.can_be_dragged} == {"Vote", "Out"}


def test_a_signal_at_night_is_seen_by_the_leader_alone_and_is_gone_by_morning(party):
    chip, home = party.chips[0]
    party.button("Start the night").click()
    chip.drag((900, 500))
    seeing = [side for side in party.game.sides if party.game.sit(side) and chip.images]
    assert (seeing, party.game.chat) == (["Leader", "Player 1"], [])
    party.game.sit("Leader")
    party.button("Start the day").click()
    party.game.sit("Player 2")
    assert (chip.at, len(chip.images)) == (home, 1)


def test_clear_votes_sends_the_chips_home_and_a_deal_clears_the_whole_table(party):
    chip, home = party.chips[0]
    out = next(piece for piece in party.game.in_sight() if piece.name == "Out")
    heap = out.at
    for piece in (chip, out):
        piece.drag((900, 500))
    party.button("Clear votes").click()
    assert (chip.at, out.at) == (home, (900, 500))
    party.button("Start the night").click()
    chip.drag((900, 500))
    party.deal()
    assert (chip.at, out.at, party.button("Start the").words) == (home, heap, "Start the night")

"""Whatever the roles, all that is made of them tells the same story."""

import re
from collections import Counter

import pytest
from cards.test_party_sheets import A4, pages, squeezed, typeset
from jobs import thing

from tabletop.errors import InputError
from tabletop.games.party.deck import DeckOrder
from tabletop.games.stock import Edition
from tabletop.kit import Kit
from tabletop.party.advice import odds_as_played
from tabletop.party.roles import built_in
from tabletop.plays import too_few_seats
from tabletop.render.drawing import texts_in
from tabletop.wars import Layout

ALL = tuple(key for key, role in built_in().items() if role.is_optional)


@pytest.mark.parametrize(
    ("players", "roles", "mafia"),
    [(5, ("godfather",), 1), (8, ("mason", "jester"), 2), (13, ALL, 3)],
)
def test_the_deck_the_sheets_the_reference_and_the_tables_agree(edition, players, roles, mafia):
    order = edition(players=players, roles=roles)
    cards = [card for card in thing(order, "roles").cards if card.is_secret]
    deck = Counter({card.key: card.copies for card in cards})
    assert (deck.total(), deck["mafia"] + deck["godfather"]) == (players, mafia)

    leader = "".join(pages(typeset(order, "leader", A4)))
    odds = odds_as_played(players, mafia, [built_in()[key] for key in roles]).percent
    assert f"Mosteven{players}{mafia}{odds}%" in leader
    assert f"Themafiaamongyounumber{mafia}." in leader

    (how_to_play,) = pages(typeset(order, "how-to-play", A4))
    assert "".join(squeezed(f"{card.copies} × {card.name}") for card in cards) in how_to_play
    assert ("Countedamongthemafia:Godfather" in how_to_play) == ("godfather" in roles)
    can_turn = "vigilante" in roles
    assert ("cannotlose" not in how_to_play, "Notwhileashot" in leader) == (can_turn, can_turn)

    aids = [each for each in order.boxes[-1].contents if each.key.startswith("role-reference")]
    printed = {text.setting.text for aid in aids for text in texts_in(aid.face(0).items)}
    assert printed >= {f"{c.name} × {c.copies}".upper().removesuffix(" × 1") for c in cards}

    table = order.boxes[-1].tables[-1]
    assert (table.offer, table.offered_mafia) == (deck, mafia)


def test_a_deck_for_any_table_gives_no_odds_where_its_roles_find_no_seats(edition, tmp_path):
    (tmp_path / "roles.csv").write_text("name,copies\nMason,8\nJester,2")
    first = pages(typeset(edition(tokens=tmp_path), "leader", A4))[0]
    plain, with_roles = re.findall(r"Ruleofthumb(.*?)Mosteven", first)
    assert (plain.count("%"), with_roles.count("%"), with_roles.count("–")) == (12, 1, 11)


def test_each_seat_has_a_tent_that_reads_from_both_sides_and_a_named_row(tmp_path):
    names = tmp_path / "names.txt"
    names.write_text("Ann\nB#o $x\nЮля", encoding="utf-8")
    game, _ = Edition.load(Layout.load(), Kit.load(), None, DeckOrder(players=5))
    sheets = {each.key: each for each in game.with_names(names)[0].boxes[-1].contents}
    first, second = pages(next(sheets["tents"].typeset([A4])))
    assert first.startswith("1Ann1Ann2B#o$x2B#o$x3Юля3Юля44")
    assert second.startswith("55")
    assert "1Ann2B#o$x3Юля456" in pages(next(sheets["leader"].typeset([A4])))[1]

    names.write_text("Al\nBo\nCy\nDi\nEd\nFay")
    with pytest.raises(InputError, match="has 6 names, for 5 seats at most"):
        game.with_names(names)


@pytest.mark.parametrize(("players", "small"), [(10, []), (11, ["tts"]), (17, ["vassal", "tts"])])
def test_a_deck_larger_than_a_modules_table_gets_a_warning(players, small):
    warnings = too_few_seats(players, ["print", "vassal", "tts"])
    assert [re.search(r"the (\w+) module", each.message)[1] for each in warnings] == small

import pytest
from jobs import run_here, thing
from PIL import ImageChops, ImageStat

from tabletop.art.party.roles import CARD_SIZES, Roles
from tabletop.errors import InputError
from tabletop.language import Language
from tabletop.making.origins import all_at_once
from tabletop.party.rules import advised_mafia
from tabletop.render.pixels import page_image, page_sizes, texts_within
from tabletop.targets.base.artwork import BLEED_MM, artwork

VIGILANTE = {
    "name": "Avenger",
    "picture": "sleuth",
    "colour": "#ffffff",
    "goal": "#read(<b>) & $x$",
    "day": "Говорите и голосуйте.",
    "night": "Point once.",
    "copies": 2,
}


def counts(edition):
    return {card.key: card.copies for card in thing(edition, "roles").cards}


def pages(edition):
    """A page for each face, and one for the back."""
    return run_here(artwork([thing(edition, "roles")]))


def words_on(page):
    return " ".join(texts_within(page.pdf, page.number, [(0, 0, *page.size)])[0].split())


def test_the_default_deck_serves_5_to_16_players(edition):
    deck = counts(edition())
    assert deck == {"mafia": 4, "normal": 12, "detective": 1, "doctor": 1, "leader": 1}
    for players in range(5, 17):
        assert deck["mafia"] >= advised_mafia(players) >= players - deck["normal"]


@pytest.mark.parametrize(
    ("order", "deck"),
    [
        ({"players": 9}, {"mafia": 2, "normal": 7}),
        ({"players": 9, "mafia": 3}, {"mafia": 3, "normal": 6}),
        ({"players": 8, "roles": ("doctor",)}, {"mafia": 2, "normal": 5, "doctor": 1}),
        ({"roles": ()}, {"mafia": 4, "normal": 12}),
    ],
)
def test_a_deck_holds_what_was_ordered_and_a_leader(edition, order, deck):
    assert counts(edition(**order)) == {**deck, "leader": 1}


@pytest.mark.parametrize(
    ("order", "message"),
    [
        ({"mafia": 2}, "`mafia` needs `players`"),
        ({"players": 0}, "give 3 to 60"),
        ({"players": 61}, "give 3 to 60"),
        ({"players": 8, "mafia": 4}, "choose from 1 to 3"),
        ({"players": 8, "mafia": 0}, "choose from 1 to 3"),
        ({"roles": ("docter",)}, "did you mean 'doctor'"),
        ({"card_size": "pokr"}, "did you mean 'poker'"),
    ],
)
def test_an_impossible_deck_is_refused_with_a_remedy(edition, order, message):
    with pytest.raises(InputError, match=message):
        counts(edition(**order))


@pytest.mark.parametrize("size", CARD_SIZES)
def test_every_size_of_card_bears_all_of_its_words(edition, size):
    ours = edition(card_size=size)
    trimmed = [side - 2 * BLEED_MM for side in page_sizes(pages(ours)[0].pdf)[0]]
    assert trimmed == pytest.approx(CARD_SIZES[size], abs=0.01)
    for key, page in zip(counts(ours), pages(ours)[:-1], strict=True):
        card, printed = Roles.load(ours.look).cards[key], words_on(page)
        assert all(words in printed for words in (card.goal, card.day, card.night))


@pytest.mark.parametrize("theme", ["noir", "low-ink"])
def test_faces_are_about_as_dark_and_their_pictures_differ(edition, theme):
    faces = [page_image(*page[:2], (140, 190)).convert("L") for page in pages(edition(theme))[:-1]]
    greys = [ImageStat.Stat(face).mean[0] for face in faces]
    assert max(greys) - min(greys) < 0.05 * 255
    assert len({face.crop((20, 20, 120, 100)).tobytes() for face in faces}) == 5


def test_the_back_is_the_same_after_a_half_turn(edition):
    back = (
        page_image(*pages(edition(players=5))[-1][:2], (635, 889), BLEED_MM)
        .convert("L")
        .reduce((5, 7))
    )
    assert ImageChops.difference(back, back.rotate(180)).getextrema()[1] < 24


def test_a_user_adds_a_role_in_any_words_and_they_stay_text(edition, reworded):
    tokens = reworded("roles", lambda data: data["roles"].update(Avenger=VIGILANTE))
    ours = edition(tokens=tokens, players=7, roles=("avenger",))
    assert counts(ours) == {"mafia": 2, "normal": 3, "leader": 1, "avenger": 2}
    printed = words_on(pages(ours)[3])
    assert VIGILANTE["goal"] in printed
    assert VIGILANTE["day"] in printed


def test_optional_roles_cannot_take_more_seats_than_there_are(edition, reworded):
    tokens = reworded("roles", lambda data: data["roles"]["doctor"].update(copies=5))
    with pytest.raises(InputError, match="too few seats for Doctor"):
        counts(edition(tokens=tokens, players=5, roles=("doctor",)))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"night": "Far too many words. " * 14}, r"roles\.mafia\.night: .* does not fit"),
        ({"name": "黑手党"}, r"roles\.mafia\.name: no font has"),
        ({"copies": 2}, "set the numbers of players and mafia"),
        ({"picture": "gangstr"}, "gangster"),
    ],
)
def test_a_card_that_cannot_be_made_says_why(edition, reworded, change, message):
    tokens = reworded("roles", lambda data: data["roles"]["mafia"].update(change))
    with pytest.raises(InputError, match=message), all_at_once(Language.load(None, tokens)):
        thing(edition(tokens=tokens), "roles").cards[0].face(0)

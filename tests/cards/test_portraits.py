from dataclasses import replace
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from tabletop.art.anatomy import symmetric
from tabletop.art.party.emblem import initial
from tabletop.art.party.face import draw_face
from tabletop.art.party.roles import CARD_SIZES, Roles
from tabletop.kit import Kit
from tabletop.party.roles import Role
from tabletop.render.colour import difference
from tabletop.render.pdf import to_pdf
from tabletop.render.pixels import page_sizes, texts_within, to_images

HOME_MADE = {"colour": "teal", "goal": "Win.", "day": "Talk.", "night": "Sleep."}


def faces(kit, cards, size="poker"):
    roles = Roles.load(kit)
    return [draw_face(kit, roles, card, CARD_SIZES[size]) for card in cards]


def greyed(drawings):
    return [image.convert("L") for image in to_images(drawings, 2)]


def unlike(one, other):
    return ImageStat.Stat(ImageChops.difference(one, other).crop((10, 10, 117, 100))).mean[0]


def test_each_of_our_roles_has_a_portrait_and_a_colour_of_its_own():
    cards = Roles.load(Kit.load()).cards.values()
    assert len({card.picture for card in cards} - {"emblem"}) == len(cards)
    for one, other in combinations(cards, 2):
        assert difference(one.colour, other.colour) > 0.1, (one.key, other.key)


@pytest.mark.parametrize("size", ["poker", "tarot"])
@pytest.mark.parametrize("theme", ["noir", "low-ink"])
def test_no_portrait_or_emblem_is_dark_enough_to_show_through(theme, size):
    kit = Kit.load(theme)
    ours = Roles.load(kit).cards
    emblems = [
        replace(ours["normal"], role=Role(key, key), picture="emblem", colour=colour)
        for key in ("cupid", "spy", "queen", "witch")
        for colour in ("#000000", "#ffffff", "#0000ff", "#ffff00")
    ]
    greys = [
        ImageStat.Stat(face).mean[0]
        for face in greyed(faces(kit, [*ours.values(), *emblems], size))
    ]
    assert max(greys) - min(greys) < 0.05 * 255


def test_a_role_without_a_picture_bears_its_initial(reworded):
    tokens = reworded(
        "roles", lambda data: data["roles"].update(seer=HOME_MADE | {"name": "жрица"})
    )
    kit = Kit.load(folder=tokens)
    pdf = to_pdf(faces(kit, [Roles.load(kit).cards["seer"]]))
    assert set(texts_within(pdf, 0, [(0, 0, page_sizes(pdf)[0][0], 45)])[0].split()[0]) == {"Ж"}


def test_emblems_of_one_initial_and_colour_differ_by_their_keys():
    kit = Kit.load()
    card = replace(Roles.load(kit).cards["normal"], picture="emblem")
    keys = ("werewolf", "witch", "warlock", "widow")
    images = greyed(faces(kit, [replace(card, role=Role(key, "W")) for key in keys]))
    assert all(unlike(*pair) > 3 for pair in combinations(images, 2))


@pytest.mark.parametrize(
    ("name", "letter"),
    [
        (" «Seer»", "S"),
        ("A\u0301ngel", "Á"),
        ("किसान", "कि"),
        ("狼人", "狼"),
        ("2nd cousin", "2"),
        ("???", "?"),
        (" ", ""),
    ],
)
def test_an_initial_is_the_first_letter_with_its_marks(name, letter):
    assert initial(name) == letter


def test_half_an_outline_is_mirrored_back_to_its_start():
    assert symmetric("M0-2L3-1Q4 1 0 2") == "M0-2L3-1Q4 1 0 2Q-4 1 -3 -1L-0 -2Z"


def test_our_further_roles_match_a_deck_whose_portraits_are_all_the_users(tmp_path):
    (tmp_path / "art").mkdir()
    for name in ("gangster", "flapper", "sleuth", "physician"):
        Image.new("RGB", (500, 480), "#ddd").save(tmp_path / "art" / f"{name}.png")
    kit = Kit.load(folder=tmp_path)
    cards = Roles.load(kit).cards
    theirs, ours = greyed(faces(kit, [cards["mafia"], cards["godfather"]]))
    assert abs(ImageStat.Stat(theirs).mean[0] - ImageStat.Stat(ours).mean[0]) < 0.05 * 255

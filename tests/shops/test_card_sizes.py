import json
from pathlib import Path

import pytest
from jobs import stock_order, thing

from tabletop import InputError
from tabletop.art.party import face
from tabletop.building import _recipe
from tabletop.games.party.card_sizes import SHAPES, WIDTHS_MM, card_size, size_name
from tabletop.recipes import reorder
from tabletop.targets import TARGETS

EXTREMES = [f"{width}x{width * shape:g}" for width in WIDTHS_MM for shape in SHAPES]


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("70x120", "70x120"),
        (" 70 MM × 120.004mm ", "70x120"),
        ("63,5 x 88,9 mm", "poker"),
        ("59\u044591,5 мм", "59x91.5"),
        ("Tarot", "tarot"),
    ],
)
def test_a_size_is_read_however_it_is_written_and_kept_in_one_way(written, kept):
    assert size_name(card_size(written)) == kept


@pytest.mark.parametrize(
    ("written", "told"),
    [
        ("70", "such as 70x120"),
        ("70x120x2", "such as 70x120"),
        ("7x12 cm", "in mm"),
        ("2.5x3.5", "a width of 41 to 130 mm"),
        ("0x0", "a width of 41 to 130 mm"),
        ("131x180", "a width of 41 to 130 mm"),
        ("70x70", "a height of 87.5 to 126 mm"),
        ("50x90.01", "a height of 62.5 to 90 mm"),
        ("88x63", "give the width first, as 63x88"),
    ],
)
def test_a_size_that_our_cards_cannot_have_is_refused(written, told):
    with pytest.raises(InputError, match=told):
        card_size(written)


@pytest.mark.parametrize("written", EXTREMES)
def test_an_extreme_size_has_a_whole_portrait_and_fits_the_smallest_paper(written):
    order, size = stock_order(paper="letter", players=3, card_size=written), card_size(written)
    assert thing(order, "roles").cards[0].face(0).size == size
    assert face.LEAST_WINDOW <= face.window_height(size) <= 150
    assert any(
        thing(order, "roles") in getattr(job, "arguments", ())
        for job in TARGETS["print"].module.jobs(order)
    )


def test_a_recipe_keeps_the_size():
    recipe, _ = _recipe(None, {"card_size": "59,5 × 91 mm"})
    order = reorder(json.loads(json.dumps(recipe.to_json())), Path("build"))
    assert thing(order, "roles").outline.size == (59.5, 91)

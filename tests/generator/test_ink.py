"""The low-ink twin of a box, and the measure of ink."""

import pytest
from jobs import stock_order

from tabletop.render.drawing import Drawing, Shape
from tabletop.render.ink import coarse, coverage
from tabletop.render.paths import rectangle
from tabletop.render.pdf import to_pdf


@pytest.mark.parametrize(
    ("colour", "width", "share"),
    [("#000000", 25, 0.25), ("#ffff00", 100, 1), ("#808080", 50, 0.25), ("#ffffff", 100, 0)],
)
def test_coverage_is_area_times_strength(colour, width, share):
    pdf = to_pdf([Drawing(100, 60, (Shape(rectangle(0, 0, width, 60), colour),))])
    assert coverage(coarse(pdf, 0)) == pytest.approx(share, abs=0.005)


def test_each_box_has_a_lighter_twin_that_has_none():
    for box in stock_order().boxes:
        twin = box.lighter()
        assert [thing.key for thing in twin.contents] == [thing.key for thing in box.contents]
        assert twin.lighter is None
    assert [box.lighter for box in stock_order("low-ink").boxes] == [None, None]

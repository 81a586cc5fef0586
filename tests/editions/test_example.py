"""Puerto Sol, the edition that the manual shows."""

from pathlib import Path

from tabletop.art.findings import findings
from tabletop.art.party.face import draw_face
from tabletop.art.party.roles import Roles
from tabletop.art.wars.board import BoardPlan, draw_board
from tabletop.cli.players import kit_for
from tabletop.render.drawing import texts_in
from tabletop.render.pixels import to_images
from tabletop.wars import Layout

FOLDER = Path(__file__).parents[2] / "examples" / "puerto-sol"


def test_the_example_has_no_finding_and_draws_its_own_board_and_cards():
    kit, layout = kit_for(None, FOLDER, None, None), Layout.load()
    assert findings(kit) == []
    assert not kit.is_heavy
    roles = Roles.load(kit)
    assert all(card.picture in kit.pictures for card in roles.cards.values())
    drawn = draw_board(kit, layout, BoardPlan.of_width(layout.grid, 400))
    assert "Avanza o ataca" in {text.setting.text for text in texts_in(drawn.items)}
    faces = [draw_face(kit, roles, card) for card in roles.cards.values()]
    board, *cards = to_images([drawn, *faces], 1)
    assert board.getpixel((374, 134)) == (0xFF, 0xD2, 0x5E)  # The sun.
    assert len({card.crop((10, 10, 50, 45)).tobytes() for card in cards}) == 5

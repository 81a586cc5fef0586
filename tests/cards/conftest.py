import json
from functools import cache

import pytest

from tabletop.export.deck_order import DeckOrder
from tabletop.export.edition import Edition
from tabletop.files import token_file
from tabletop.kit import Kit
from tabletop.render.paper import PAPERS
from tabletop.wars.layout import Layout


@pytest.fixture(scope="session")
def edition():
    """Makes an edition on A4: `edition(players=9, theme="low-ink")`."""

    @cache
    def make(theme="noir", tokens=None, **order):
        kit = Kit.load(theme, tokens)
        return Edition(Layout.load("standard"), kit, (PAPERS["a4"],), DeckOrder(**order))

    return make


@pytest.fixture
def reworded(tmp_path):
    """Makes a folder of token files in which one has been edited."""

    def write(name, edit):
        data = json.loads(token_file(name, None).read_text(encoding="utf-8"))
        edit(data)
        (tmp_path / f"{name}.json").write_text(json.dumps(data), encoding="utf-8")
        return tmp_path

    return write

import json
from functools import cache

import pytest
from jobs import stock_order

from tabletop.files import token_file


@pytest.fixture(scope="session")
def edition():
    """Makes an order on A4: `edition(players=9, theme="low-ink")`."""
    return cache(stock_order)


@pytest.fixture
def reworded(tmp_path):
    """Makes a folder of token files in which one has been edited."""

    def write(name, edit):
        data = json.loads(token_file(name, None).read_text(encoding="utf-8"))
        edit(data)
        (tmp_path / f"{name}.json").write_text(json.dumps(data), encoding="utf-8")
        return tmp_path

    return write

import json

import pytest

from tabletop.wars import Layout


@pytest.fixture
def board():
    """The standard board file's contents, to edit."""
    return Layout.load().to_json()


@pytest.fixture
def saved(tmp_path):
    """Writes a board file, given as data, text or bytes, and returns its path."""

    def save(content):
        text = json.dumps(content, indent=1) if isinstance(content, dict) else content
        path = tmp_path / "harbour.json"
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    return save

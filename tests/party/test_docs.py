import doctest
import re
import shlex
from pathlib import Path
from typing import get_args

import pytest

from tabletop.documents import schema_of
from tabletop.party import evening, lead, moment, rules

MANUAL = (Path(__file__).parents[2] / "docs/party.md").read_text(encoding="utf-8")


def blocks(opening):
    return re.findall(rf"^```{opening}\n(.*?)^```$", MANUAL, re.MULTILINE | re.DOTALL)


@pytest.fixture(autouse=True)
def _beside_the_manuals_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in blocks(r"json (\S+)"):
        Path(name).write_text(text, encoding="utf-8")


def test_the_commands_print_what_the_manual_shows(tabletop):
    sessions = [
        part.partition("\n") for part in "".join(blocks("console")).split("$ tabletop ")[1:]
    ]
    printed = [tabletop(*shlex.split(command)).out for command, _, _ in sessions]
    assert printed
    assert [re.sub(" +\n", "\n", text) for text in printed] == [shown for *_, shown in sessions]


def test_the_python_examples_give_what_they_show():
    test = doctest.DocTestParser().get_doctest("".join(blocks("pycon")), {}, "party.md", None, 0)
    assert doctest.DocTestRunner().run(test) == (0, 5)


def test_the_schemas_allow_what_the_code_writes():
    record, night = schema_of("party-record"), schema_of("evening")["properties"]
    house = {key: {"enum": list(values)} for key, values in rules.CHOICES.items()}
    assert record["properties"]["rules"]["properties"] == house
    assert night["plan"]["properties"]["rules"]["properties"] == house
    assert record["properties"]["players"]["maxItems"] == rules.MAX_PLAYERS
    assert record["$defs"]["scene"]["properties"]["earlier"]["maxItems"] == moment.MAX_REPEATS
    assert night["rounds"]["maxItems"] == evening.MAX_ROUNDS
    handouts = record["properties"]["leader"]["properties"]["handout"]["enum"]
    assert handouts == list(get_args(lead.Handout))

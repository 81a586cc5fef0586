import json
import subprocess
import sys
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

ROOT = Path(__file__).parent.parent
HEAVY = {"flask", "jsonschema", "numba", "numpy", "PIL", "rich", "shapely", "typst"}


def loaded_by(module):
    code = f"import sys, {module}; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", code], text=True).split())


def test_the_command_starts_without_any_heavy_library():
    assert loaded_by("tabletop.cli") & HEAVY == set()


@pytest.mark.parametrize("rules", ["tabletop.wars", "tabletop.party"])
def test_the_rules_know_nothing_of_drawing(rules):
    layers = {name.split(".")[1] for name in loaded_by(rules) if name.startswith("tabletop.")}
    assert layers & {"art", "render", "export", "cli", "web", "lab"} == set()


@pytest.mark.parametrize("path", sorted(ROOT.glob("schemas/*.json")), ids=lambda path: path.name)
def test_each_schema_is_sound_and_demands_the_format(path):
    schema = json.loads(path.read_bytes())
    Draft202012Validator.check_schema(schema)
    assert schema["properties"]["format"]["const"] == 1

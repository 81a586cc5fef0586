import ast
import importlib
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from tabletop.cli.console import WITH_FLAGS

ROOT = Path(__file__).parent.parent
HEAVY = {"flask", "jsonschema", "numba", "numpy", "PIL", "rich", "shapely", "typst"}

PUBLIC = {
    "tabletop": "Build Finding InputError RuleError TabletopError __version__ build verify",
    "tabletop.party": "Fault HouseRules Record Verdict check town_chance",
    "tabletop.wars": "Family Grid HouseRules IllegalMoveError Layout Move Outcome Piece Position "
    "Rank Record Setup Terrain Weapon",
}


def nodes_of(path, kind):
    return [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, kind)]


def loaded_by(module):
    code = f"import sys, {module}; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", code], text=True).split())


def test_the_command_starts_without_any_heavy_library():
    assert loaded_by("tabletop.cli") & HEAVY == set()


@pytest.mark.parametrize("rules", ["tabletop.wars", "tabletop.party"])
def test_the_rules_know_nothing_of_drawing(rules):
    layers = {name.split(".")[1] for name in loaded_by(rules) if name.startswith("tabletop.")}
    assert layers & {"art", "render", "box", "games", "targets", "cli", "web", "lab"} == set()


@pytest.mark.parametrize("name", PUBLIC)
def test_the_public_names_are_these(name):
    module = importlib.import_module(name)
    assert sorted(module.__all__) == sorted(PUBLIC[name].split())
    assert [public for public in module.__all__ if not hasattr(module, public)] == []


def raised_by_the_library():
    return [
        ast.unparse(node)
        for path in ROOT.glob("tabletop/**/*.py")
        if path.relative_to(ROOT).parts[1] != "cli"
        for node in nodes_of(path, ast.Raise | ast.Expr)
        if ast.unparse(node).startswith(("raise", "refuse("))
    ]


def test_only_the_command_line_speaks_of_flags():
    errors = raised_by_the_library()
    assert [error for error in errors if re.search(r"--[a-z]", error)] == []
    # A spreadsheet's faults are gathered before they are raised.
    errors += map(ast.unparse, nodes_of(ROOT / "tabletop/party/roles.py", ast.Yield))
    assert [remedy for remedy in WITH_FLAGS if not any(remedy in e for e in errors)] == []


def test_the_command_line_adds_its_flag_to_a_remedy(tabletop, tmp_path):
    (tmp_path / "pieces.json").write_text('{"pieces": {"don": {"initial": "\\u9ed1"}}}')
    run = tabletop("show", "--tokens", tmp_path, "--out", tmp_path / "board.svg")
    assert run.err.endswith("add a font that does with --font FILE\n")


@pytest.mark.parametrize("path", sorted(ROOT.glob("schemas/*.json")), ids=lambda path: path.name)
def test_each_schema_is_sound_and_demands_the_format(path):
    schema = json.loads(path.read_bytes())
    Draft202012Validator.check_schema(schema)
    assert schema["properties"]["format"]["const"] == 1

"""Which part of the package may import which."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "tabletop"

PLUMBING = {
    "errors",
    "files",
    "documents",
    "token_files",
    "phrases",
    "language",
}  # Anything may import these.
RULES = {"hexes", "wars", "party"}
MAY_IMPORT = {
    **{name: set() for name in (*PLUMBING, "hexes", "party", "render")},
    "wars": {"hexes"},
    "lab": {"hexes", "wars"},
    "box": {"render"},
    "targets": {"render", "box"},
    "making": {"render", "box", "targets"},
    "kit": {"render"},
    "art": {*RULES, "render", "kit"},
    "games": {*RULES, "render", "kit", "art", "box"},
    "plays": {*RULES, "render", "kit", "art", "box", "games", "targets"},
    "reports": {*RULES, "render", "kit", "art", "lab"},
}
ON_TOP = {"__init__", "__main__", "building", "recipes", "cli", "web"}


def name_of(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(
        ".__init__"
    )


MODULES = {name_of(path): ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")}


def imported(nodes):
    """The modules of ours that these statements name."""
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            for each in node.names:
                inner = f"{node.module}.{each.name}"
                yield from {inner if inner in MODULES else node.module} & MODULES.keys()
        elif isinstance(node, ast.Import):
            yield from {each.name for each in node.names} & MODULES.keys()


def part(module):
    return f"{module}.__init__".split(".")[1]


def test_every_part_has_its_place():
    assert set(map(part, MODULES)) == MAY_IMPORT.keys() | ON_TOP


@pytest.mark.parametrize("name", sorted(MAY_IMPORT))
def test_a_part_imports_only_what_lies_below_it(name):
    allowed = {name, *PLUMBING, *MAY_IMPORT[name]}
    assert [
        f"{module} imports {other}"
        for module, tree in MODULES.items()
        if part(module) == name
        for other in imported(ast.walk(tree))
        if part(other) not in allowed
    ] == []


def test_no_destination_but_the_bundle_imports_another():
    shared = {"base", "online"}
    assert [
        f"{module} imports {other}"
        for module, tree in MODULES.items()
        if module.startswith("tabletop.targets.") and module.split(".")[2] != "bundle"
        for other in imported(ast.walk(tree))
        if part(other) == "targets" and other.split(".")[2] not in {*shared, module.split(".")[2]}
    ] == []


def test_there_is_no_circle_even_through_a_late_import():
    imports = {module: set(imported(ast.walk(tree))) for module, tree in MODULES.items()}
    imports["tabletop"] = set()  # It offers `build`, whose recipe asks it for the version.
    order = list(TopologicalSorter(imports).static_order())  # It raises at a circle.
    assert order.index("tabletop.wars.referee") < order.index("tabletop.wars.position")

"""Reading a game file, so that one faulty part hides no fault in another."""

from itertools import islice
from pathlib import Path

from tabletop.documents import Json, check_document, check_outline, parse_json, schema_faults
from tabletop.files import read_text
from tabletop.games.pictured.sources import MOST_FAULTS, Sources

SCHEMA = "game"
_PARTS = ("components", "setups")  # Each of these can be judged without the others.


def read_game(path: Path, sources: Sources) -> Json:
    """The game less its faulty parts, with each folder of cards written out as a list."""
    data = check_outline(parse_json(read_text(path), str(path)), SCHEMA, str(path))
    _lower_kinds(data)
    faults = list(islice(schema_faults(data, SCHEMA), MOST_FAULTS + 1))
    for _, problem in faults:
        sources.refuse(f"{path}: {problem}")
    faulty = {tuple(place[:2]) for place, _ in faults}
    if len(faults) > MOST_FAULTS or not all(place[1:] and place[0] in _PARTS for place in faulty):
        sources.stop_at_faults()
    sources.unread = {str(key) for part, key in faulty if part == "components"}
    for part in data.keys() & _PARTS:
        data[part] = {key: each for key, each in data[part].items() if (part, key) not in faulty}
    if not data["components"]:
        sources.stop_at_faults()
    data = check_document(dict(data), SCHEMA, str(path))
    components = {key: sources.listed(key, each) for key, each in data["components"].items()}
    return {**data, "components": components}


def _lower_kinds(data: Json) -> None:
    """What a component needs depends on its kind, in whatever letter case."""
    components = data.get("components")
    for each in components.values() if isinstance(components, dict) else ():
        if isinstance(each, dict) and isinstance(each.get("kind"), str):
            each["kind"] = each["kind"].strip().lower()

"""Our JSON files: parsed, held to their schema, and written back tidily."""

import json
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from copy import deepcopy
from functools import cache, reduce
from operator import getitem
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from tabletop.errors import InputError, suggestion
from tabletop.files import bundled, read_text
from tabletop.phrases import listed

if TYPE_CHECKING:
    from jsonschema import Draft202012Validator, ValidationError

FORMAT = 1
MAX_DEPTH = 20

Json = dict[str, Any]
Place = Sequence[str | int]

_KINDS = {
    "array": "a list in [ ]",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "null",
    "number": "a number",
    "object": "an object in { }",
    "string": "text in double quotes",
}


class Members(dict[str, Any]):
    """A JSON object that remembers every pair as written, repeated keys included."""

    def __init__(self, pairs: Sequence[tuple[str, Any]] = ()) -> None:
        super().__init__(pairs)
        self.pairs = pairs


def read_document(path: Path, schema: str, may_repeat: Collection[str] = ()) -> Json:
    """A JSON file that follows `schemas/<schema>.schema.json`."""
    return check_document(parse_json(read_text(path), str(path)), schema, str(path), may_repeat)


def parse_json(text: str, source: str) -> Any:
    """Any JSON value. Objects come as `Members`, and 5.0 as the whole number that it is."""
    try:
        return json.loads(text, object_pairs_hook=Members, parse_float=_number, parse_constant=str)
    except json.JSONDecodeError as error:
        rest = text[error.pos : error.pos + 20].partition("\n")[0].strip()
        raise InputError(
            f"{source}, line {error.lineno}, column {error.colno}: not JSON "
            f"({error.msg.removesuffix(' at')}: {repr(rest) if rest else 'the text ends'}); "
            "look for a comment, or a missing or extra comma, quote or bracket just before"
        ) from None
    except (RecursionError, ValueError):
        raise InputError(
            f"{source}: nested too deeply, or a number is too long; is it the right file?"
        ) from None


def check_document(data: Any, schema: str, source: str, may_repeat: Collection[str] = ()) -> Json:
    """The data, once it is known to be sound; or a copy, with a choice such as "Club" lowered.

    Keys may repeat only in the objects named in `may_repeat`, where the caller judges them.
    """
    given = sound = check_outline(data, schema, source, may_repeat)
    for error in _validator(schema).iter_errors(given):
        if not (meant := _choice_meant(error)):
            raise InputError(f"{source}: {_explain(error)}")
        sound = deepcopy(given) if sound is given else sound
        *outer, key = error.absolute_path
        reduce(getitem, outer, cast(Any, sound))[key] = meant
    return sound


def schema_faults(data: Json, schema: str) -> Iterator[tuple[Place, str]]:
    """Every fault and its place, where `check_document` stops at the first."""
    errors = _validator(schema).iter_errors(data)
    return ((tuple(e.absolute_path), _explain(e)) for e in errors if not _choice_meant(e))


def check_outline(data: Any, schema: str, source: str, may_repeat: Collection[str] = ()) -> Json:
    """The same data, once it is known to be an object that a schema can judge."""
    if not isinstance(data, dict):
        raise InputError(f'{source}: not a {schema} file, which begins {{"format": {FORMAT}, ...')
    if isinstance(version := data.get("format"), int) and version > FORMAT:
        raise InputError(
            f"{source}: format {version} is newer than this Tabletop reads ({FORMAT}); "
            "upgrade Tabletop"
        )
    if fault := next(_flaws(data, (), may_repeat), None):
        raise InputError(f"{source}: {fault}")
    return data


def format_json(value: Any, indent: str = "") -> str:
    """JSON for people to edit: whatever fits on a line stays on one."""
    flat = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, dict | list | tuple) or (indent and len(indent + flat) <= 84):
        return flat
    deeper = indent + "  "
    if isinstance(value, dict):
        lines = [f"{format_json(str(k))}: {format_json(v, deeper)}" for k, v in value.items()]
        opening, closing = "{}"
    else:
        lines = [format_json(item, deeper) for item in value]
        opening, closing = "[]"
    body = ",\n".join(deeper + line for line in lines)
    return f"{opening}\n{body}\n{indent}{closing}" + ("" if indent else "\n")


@cache
def schema_of(name: str) -> Json:
    """A bundled schema, which is also the one home of a format's limits."""
    schema: Json = json.loads((bundled("schemas") / f"{name}.schema.json").read_bytes())
    return schema


def _number(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number


def _flaws(value: Any, place: Place, may_repeat: Collection[str]) -> Iterator[str]:
    """What a schema cannot see: repeated keys, endless nesting and half characters."""
    if len(place) > MAX_DEPTH:
        yield f"{_where(place[:3])} is nested more than {MAX_DEPTH} deep; is it the right file?"
    elif isinstance(value, str) and any("\ud800" <= letter <= "\udfff" for letter in value):
        yield f"{_where(place)} has half of a \\u character; type the character itself"
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _flaws(item, (*place, index), may_repeat)
    elif isinstance(value, dict):
        pairs = value.pairs if isinstance(value, Members) else value.items()
        if not (place and place[-1] in may_repeat):
            for key, count in Counter(key for key, _ in pairs).items():
                if count > 1:
                    yield f"repeated key {key!r} in {_where(place)}; keep only one"
        for key, item in pairs:
            yield from _flaws(key, place, may_repeat)
            yield from _flaws(item, (*place, key), may_repeat)


@cache
def _validator(schema: str) -> "Draft202012Validator":
    from jsonschema import Draft202012Validator

    return Draft202012Validator(json.loads(json.dumps(schema_of(schema)), object_hook=_news_first))


def _news_first(rules: Json) -> Json:
    """A schema's rules, in the order in which to judge by them. The first fault is the one told.

    A limit comes before the thousands of items that break it. A misspelt key also leaves a
    required one missing, and the spelling is the news.
    """
    first: list[str] = [key for key in ("maxItems", "maxProperties", "maxLength") if key in rules]
    if rules.get("additionalProperties") is False:
        first.append("additionalProperties")
    return {key: rules[key] for key in (*first, *rules)}


def _choice_meant(error: "ValidationError") -> str | None:
    """The choice that was meant, if only its letter case is wrong."""
    if error.validator != "enum":
        return None
    meant = str(error.instance).strip().lower()
    return meant if meant in cast(Any, error.validator_value) else None


def _explain(error: "ValidationError") -> str:
    schema: Any = error.schema
    value: Any = error.instance
    where = _where(error.absolute_path)
    if error.validator == "additionalProperties":
        known = schema.get("properties", {})
        key = next(key for key in value if key not in known)
        return f"unknown key {key[:40]!r} in {where}; {suggestion(key, known)}"
    if error.validator == "required":
        missing = listed(repr(key) for key in schema["required"] if key not in value)
        return f"{where} lacks {missing}; add what is missing"
    shown = json.dumps(value, ensure_ascii=False)
    shown = shown if len(shown) <= 40 else shown[:40] + "..."
    return f"{shown} will not do in {where}; {_remedy(error)}"


def _remedy(error: "ValidationError") -> str:
    rule: Any = error.validator_value
    schema: Any = error.schema
    match error.validator:
        case "type":
            kinds = [rule] if isinstance(rule, str) else rule
            return f"give {listed((_KINDS[kind] for kind in kinds), 'or')}"
        case "enum" | "const":
            choices = rule if error.validator == "enum" else [rule]
            return f"use {listed(map(json.dumps, choices), 'or')}"
        case "minimum" | "maximum":
            return f"the {'least' if error.validator == 'minimum' else 'most'} allowed is {rule}"
        case "maxItems" | "maxProperties" | "maxLength":
            return f"its length is {len(error.instance)}, and the limit is {rule}"  # type: ignore[arg-type]
        case "minItems" | "minProperties" | "minLength":
            return f"its length must be at least {rule}"
    return f"give {schema['title']}" if "title" in schema else error.message


def _where(place: Place) -> str:
    steps = (f"[{step}]" if isinstance(step, int) else f".{step[:40]}" for step in place)
    return "".join(steps).lstrip(".") or "the top level"

"""VirtualTabletop's little language. Each function gives steps, which join with `+`.

"${name}" reads a variable. A target is a list of ids, or the name of a selection.
Users' text never goes into a step, where it would be read as code: it stays in a property.
A phrase may go anywhere, since `worded` translates it and keeps it text.
"""

from collections.abc import Sequence
from typing import Any

from tabletop.documents import Json
from tabletop.language import Language
from tabletop.phrases import Phrase, say
from tabletop.targets.online.words import GUARD, with_blanks

Routine = list[Json]
Target = str | list[str]

NO_CANCEL = {"cancelButtonText": None, "cancelButtonIcon": None}


def worded(value: Any, language: Language, in_routine: bool = False) -> Any:
    """Part of a room, with every phrase in it translated."""
    if isinstance(value, Phrase):
        return with_blanks(value, language, _as_text if in_routine else str)
    if isinstance(value, list):
        return [worded(item, language, in_routine) for item in value]
    if isinstance(value, dict):
        return {
            key: worded(item, language, in_routine or key.endswith("Routine"))
            for key, item in value.items()
        }
    return value


def _as_text(words: str) -> str:
    return words.replace("$", f"${GUARD}")


def step(func: str, **arguments: Any) -> Routine:
    return [{"func": func, **arguments}]


def read(key: str, widget: str) -> str:
    """A property of a widget, which is an id or "$variable"."""
    return f"${{PROPERTY {key} OF {widget}}}"


def select(name: str, **equal: Any) -> Routine:
    """Names the widgets that have all these properties."""
    return [
        {
            "func": "SELECT",
            "source": name if n else "all",
            "property": key,
            "value": value,
            "collection": name,
        }
        for n, (key, value) in enumerate(equal.items())
    ]


def drop(name: str, key: str, value: Any, keep: int | str = 999) -> Routine:
    """Takes the widgets with this property out of a selection, and keeps at most so many."""
    return step(
        "SELECT", source=name, property=key, relation="!=", value=value, max=keep, collection=name
    )


def count(name: str) -> Routine:
    """Sets the variable of a selection's name to its size."""
    return step("COUNT", collection=name, variable=name)


def put(target: Target, relation: str = "=", **values: Any) -> Routine:
    return [
        {"func": "SET", "collection": target, "property": key, "relation": relation, "value": value}
        for key, value in values.items()
    ]


def when(
    left: Any, relation: str, right: Any, then: Routine, otherwise: Sequence[Json] = ()
) -> Routine:
    branches = {"thenRoutine": then, "elseRoutine": list(otherwise)}
    return step("IF", operand1=left, relation=relation, operand2=right, **branches)


def each(target: Target, body: Routine) -> Routine:
    """Runs the body for each widget, whose id is then `widgetID`."""
    return step("FOREACH", collection=target, loopRoutine=body)


def call(routine: str, **arguments: Any) -> Routine:
    """Runs one of the routines that the table itself keeps."""
    return step("CALL", widget="table", routine=f"{routine}Routine", arguments=arguments)


def ask(header: str, yes: str, fields: list[Json] | str = "") -> Routine:
    """A dialog for the player who clicked. Cancelling it ends the routine."""
    buttons = {"confirmButtonText": yes, "cancelButtonText": say("Cancel")}
    return step("INPUT", header=header, fields=fields or [], **buttons)


def refuse(reason: str) -> Routine:
    """Tells the player who clicked why nothing happens."""
    return step("INPUT", header=reason, fields=[], confirmButtonText=say("OK"), **NO_CANCEL)


def put_all(target: Target, values: str) -> Routine:
    """Like `put`, for properties that are known only when the routine runs."""
    put_one = step("SET", collection=target, property="${key}", value="${value}")
    return step("FOREACH", **{"in": values}, loopRoutine=put_one)


def go_home(target: Target) -> Routine:
    """Gives each widget the properties that its `home` lists, in that order."""
    return each(target, put_all("DEFAULT", read("home", "$widgetID")))

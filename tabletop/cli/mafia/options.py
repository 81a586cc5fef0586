"""Options that the party game's commands share. One that is not given is None."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from tabletop.cli.mafia.voice import note
from tabletop.cli.players import roles_for
from tabletop.errors import InputError
from tabletop.language import Language
from tabletop.party import rules
from tabletop.party.cast import chosen_roles, in_order, typed_as, words_in
from tabletop.party.roles import Role, load_roles
from tabletop.party.rules import HouseRules
from tabletop.phrases import say


def _house_rule(key: str, meaning: str) -> Any:
    return typer.Option(help=f"{meaning}  [default: {rules.CHOICES[key][0]}]")


First = Annotated[rules.Phase | None, _house_rule("first", "What the game opens with.")]
Win = Annotated[rules.Win | None, _house_rule("win", "When the mafia have won.")]
Night = Annotated[rules.Night | None, _house_rule("night", "Which signals kill.")]
Tie = Annotated[rules.Tie | None, _house_rule("tie", "What settles a tied vote.")]
Reveal = Annotated[rules.Reveal | None, _house_rule("reveal", "When a side is told.")]

Names = Annotated[
    list[str] | None, typer.Argument(metavar="NAME", help="The players, in seat order.")
]
NameList = Annotated[
    Path | None, typer.Option("--names", metavar="FILE", help="A text or CSV list of the players.")
]
Column = Annotated[
    str | None, typer.Option(metavar="HEADER", help="The list's column of names, if not 'Name'.")
]
Mafia = Annotated[
    int | None, typer.Option(min=0, metavar="N", help="How many mafia; 0 or none for the advice.")
]
Roles = Annotated[
    list[str] | None,
    typer.Option(metavar="ROLE,...", help="Optional roles, such as godfather,jester; or none."),
]
Detective = Annotated[bool | None, typer.Option(help="Play with a detective.", show_default=False)]
Doctor = Annotated[bool | None, typer.Option(help="Play with a doctor.", show_default=False)]
Seed = Annotated[
    int | None,
    typer.Option(metavar="N", help="Make the deal repeatable, by anyone who knows the number."),
]


def amended(house: HouseRules, **given: Any) -> HouseRules:
    """These house rules, changed by the options that were given."""
    return replace(house, **{key: value for key, value in given.items() if value})


def roles_at_first(
    given: list[str] | None, tokens: Path | None, language: Language
) -> list[str] | None:
    """--roles for a new game. Without it, the game has the roles of its token folder's deck."""
    if given is not None or not (wanted := roles_for(tokens)):
        return given
    if cast := roles_given(wanted, tokens):
        remark = say(
            "playing with the roles of {folder}; choose among them with {option}",
            folder=tokens,
            option=f"--roles {','.join(map(typed_as, cast))}",
        )
        note(remark, language)
    return wanted


def roles_given(
    listed: list[str] | None, tokens: Path | None, kept: tuple[Role, ...] = (), **flags: bool | None
) -> tuple[Role, ...]:
    """The roles of --roles, or else those `kept`, changed by each role's own flag."""
    offered = {role.key: role for role in kept} | load_roles(tokens)
    if not tokens:  # An evening remembers what its roles do.
        offered |= {role.key: role for role in kept}
    words = [role.key for role in kept] if listed is None else words_in(listed)
    words += [key for key, wanted in flags.items() if wanted]
    chosen = chosen_roles(words, offered)
    return in_order(role for role in chosen if flags.get(role.key) is not False)


def players_given(
    names: list[str] | None, file: Path | None, column: str | None, language: Language
) -> list[str]:
    """The names in the list, and then those typed."""
    from tabletop.party.name_list import read_name_file
    from tabletop.party.names import new_roster

    typed = names or []
    if len(typed) == 1 or any(name.endswith(",") for name in typed):
        typed = [name for name in " ".join(typed).split(",") if name.strip()]
    if file is None:
        return [*new_roster(typed)]
    found = read_name_file(file, column)
    if found.note:
        typer.echo(f"{file}: {language(found.note)}", err=True)
    if not found.names:
        raise InputError(say("{file}: holds no names; put one on each line", file=file))
    return [*new_roster(found.names + typed)]

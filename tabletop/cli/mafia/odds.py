"""`tabletop mafia odds`: the published model's exact figures, and those of the game as played."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated

import typer

from tabletop.cli.console import print_json
from tabletop.cli.mafia import options as option
from tabletop.cli.options import AsJson, Tokens
from tabletop.documents import Json
from tabletop.errors import InputError
from tabletop.party import advice
from tabletop.party.cast import check_fit
from tabletop.party.odds import Choice, Kill, check_table, choices, town_chance
from tabletop.party.roles import Role, load_roles
from tabletop.party.rules import HouseRules, advised_tables

NEAR_THE_ADVICE = 5  # A big table has up to 99 choices, and few are worth a line.
LONGEST_FRACTION = 40


def odds(
    players: Annotated[int, typer.Option(metavar="N", help="How many play, up to 200.")],
    mafia: Annotated[
        int | None, typer.Option(metavar="M", help="How many are mafia. Leave it out for advice.")
    ] = None,
    roles: option.Roles = None,
    first: option.First = None,
    win: option.Win = None,
    night: option.Night = None,
    tie: option.Tie = None,
    kill: Annotated[
        Kill | None,
        typer.Option(help="Whether the mafia try each night, or when it helps.  [default: always]"),
    ] = None,
    agree: Annotated[
        str | None,
        typer.Option(metavar="CHANCE", help="How often several mafia agree: 60%.  [default: 1]"),
    ] = None,
    tokens: Tokens = None,
    as_json: AsJson = False,
) -> None:
    """Give the normal people's chance, or advise a number of mafia and sets of roles."""
    rules = option.amended(HouseRules(), first=first, win=win, night=night, tie=tie)
    is_played, is_published = bool(roles or night or tie), kill is not None or agree is not None
    if is_played and is_published:
        raise InputError(
            "--kill and --agree belong to the published model, which has no --roles, --night or "
            "--tie; leave one or the other out"
        )
    check_table(players)
    cast = option.roles_given(roles, tokens)
    if is_published or (as_json and not is_played):
        chance = _chance("1" if agree is None else agree)
        _published(players, mafia, rules, kill or "always", chance, as_json)
    elif as_json:
        print_json(_played_json(players, mafia, cast, rules))
    elif mafia is None:
        _advise_as_played(players, cast, rules)
        if not cast:
            _recommend(advice.recommended(players, load_roles(tokens)))
    else:
        found = _told(advice.odds_as_played(players, mafia, cast, rules)).strip()
        typer.echo(f"As played, the normal people's chance is {found}.")
        typer.echo(advice.assumptions(cast, rules))
        if not is_played:
            town = town_chance(players, mafia, rules)
            typer.echo(f"With a kill every night, as published, it is {town} ({float(town):.1%}).")


def _advise_as_played(players: int, cast: tuple[Role, ...], rules: HouseRules) -> None:
    usual, even, numbers = _numbers(players, cast, rules)
    typer.echo(
        f"For {players} players the rule of thumb is {usual} mafia; the most even is {even}."
    )
    if (tables := advised_tables(players)) > 1:
        typer.echo(f"Better still, play at {tables} tables: `tabletop mafia deal` seats them.")
    typer.echo("\nMafia  The normal people win")
    for number in numbers:
        found = advice.odds_as_played(players, number, cast, rules)
        notes = ", ".join(["rule of thumb"] * (number == usual) + ["most even"] * (number == even))
        typer.echo(f"{number:5}  {_told(found)} {'#' * round(20 * found.town):20} {notes}".rstrip())
    typer.echo(advice.assumptions(cast, rules))


def _recommend(casts: Sequence[tuple[Role, ...]]) -> None:
    if casts:
        typer.echo("\nRoles to try. Add a set to this command for its odds:")
    for cast in casts:
        typer.echo(f"  --roles {','.join(role.key for role in cast)}")


def _played_json(
    players: int, mafia: int | None, cast: tuple[Role, ...], rules: HouseRules
) -> Json:
    def figures(number: int) -> Json:
        found = advice.odds_as_played(players, number, cast, rules)
        interval = [round(end, 4) for end in found.interval]
        simulated = {"interval": interval, "games": found.games, "seed": advice.SEED}
        return {"town": f"{found.town:.4f}", **(simulated if found.games else {})}

    model = {"model": advice.assumptions(cast, rules)}
    if mafia is not None:
        return figures(mafia) | model
    usual, even, numbers = _numbers(players, cast, rules)
    rows = [{"mafia": number, **figures(number)} for number in numbers]
    return {"advised": usual, "most_even": even, "choices": rows, **model}


def _numbers(players: int, cast: tuple[Role, ...], rules: HouseRules) -> tuple[int, int, list[int]]:
    """The rule of thumb, the most even number, and those worth showing."""
    check_fit(players, usual := advice.usual_mafia(players, cast), cast)
    even = advice.most_even(players, cast, rules)
    near = (number for middle in (usual, even) for number in range(middle - 2, middle + 3))
    return usual, even, sorted({*near} & {*advice.mafia_numbers(players, cast)})


def _told(found: advice.Odds) -> str:
    low, high = found.interval
    return f"{found.town:6.1%}" + (f" ({low:.0%} to {high:.0%})" if found.games else "")


def _published(
    players: int, mafia: int | None, rules: HouseRules, kill: Kill, agree: Fraction, as_json: bool
) -> None:
    if mafia is None:
        _advise(choices(players, rules, kill=kill, agree=agree), as_json)
    else:
        _tell(town_chance(players, mafia, rules, kill=kill, agree=agree), as_json)
    if not as_json:
        typer.echo(f"The model: random votes, no optional roles, {_nights(kill, agree)}.")


def _tell(town: Fraction, as_json: bool) -> None:
    if as_json:
        print_json({"town": str(town)})
    else:
        typer.echo(f"The normal people's chance is {town} ({float(town):.1%}).")


def _advise(table: list[Choice], as_json: bool) -> None:
    advised = next(choice.mafia for choice in table if choice.advised)
    even = min(table, key=lambda choice: abs(choice.town - Fraction(1, 2))).mafia
    if as_json:
        rows = [{"mafia": choice.mafia, "town": str(choice.town)} for choice in table]
        print_json({"advised": advised, "most_even": even, "choices": rows})
        return
    typer.echo("Mafia  The normal people win")
    for choice in table:
        if min(abs(choice.mafia - advised), abs(choice.mafia - even)) <= NEAR_THE_ADVICE:
            notes = ["rule of thumb"] * choice.advised + ["most even"] * (choice.mafia == even)
            typer.echo(_row(choice, ", ".join(notes)))


def _row(choice: Choice, note: str) -> str:
    exact = str(choice.town) if len(str(choice.town)) <= LONGEST_FRACTION else ""
    bar = "#" * round(20 * choice.town)
    return f"{choice.mafia:5}  {float(choice.town):6.1%} {bar:20} {exact:9} {note}".rstrip()


def _nights(kill: Kill, agree: Fraction) -> str:
    plan = {"always": "a kill every night", "best": "a kill when it helps", "never": "no kills"}
    blind = f" if the mafia agree, which several do {agree} of the time"
    return plan[kill] + (blind if agree < 1 and kill != "never" else "")


def _chance(text: str) -> Fraction:
    number = r"\d{1,9}/[1-9]\d{0,8}|\d{1,9}|\d{0,9}[.,]\d{1,9}"
    if not (match := re.fullmatch(rf"\s*({number})\s*(%?)\s*", text)):
        raise InputError(f"--agree {text[:20]!r} is not a chance; give it like 0.6, 60% or 2/3")
    return Fraction(match[1].replace(",", ".")) / (100 if match[2] else 1)

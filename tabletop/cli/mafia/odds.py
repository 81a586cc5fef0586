"""`tabletop mafia odds`: the published model's exact figures, and those of the game as played."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from pathlib import Path
from typing import Annotated

import typer

from tabletop.cli.console import print_json
from tabletop.cli.mafia import options as option
from tabletop.cli.mafia.voice import speaking
from tabletop.cli.options import AsJson, LanguageCode, Tokens
from tabletop.documents import Json
from tabletop.errors import InputError
from tabletop.language import Language
from tabletop.party import advice
from tabletop.party.advice import assumptions
from tabletop.party.cast import check_fit, typed_as
from tabletop.party.odds import Kill, check_table, choices, town_chance
from tabletop.party.roles import Role, load_roles
from tabletop.party.rules import HouseRules, advised_mafia, advised_tables
from tabletop.phrases import say, say_as

NEAR_THE_ADVICE = 2  # A big table has up to 99 choices, and few are worth a line.
LONGEST_FRACTION = 40
MOST_SIMULATED = 50  # The work grows with the square of the players.

Cast = tuple[Role, ...]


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
    code: LanguageCode = None,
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
    with speaking(code, tokens) as language:
        check_table(players)
        if not is_published:
            roles = option.roles_at_first(roles, tokens, language)
        cast, is_played = option.roles_given(roles, tokens), is_played or bool(roles)
        if cast and players > MOST_SIMULATED:
            raise InputError(
                f"odds with roles are for at most {MOST_SIMULATED} players; ask about one table"
            )
        answer: Json
        if is_published or (as_json and not is_played):
            chance = _chance("1" if agree is None else agree)
            answer, lines = _published(players, mafia, rules, kill or "always", chance, language)
        elif mafia is None:
            answer, lines = _advised(players, cast, rules, language)
            lines += [] if cast else _sets_to_try(players, tokens)
        else:
            answer, lines = _as_played(players, mafia, cast, rules)
            if not is_played:
                exact = _exactly(town_chance(players, mafia, rules))
                lines += [say("With a kill every night, as published: {chance}.", chance=exact)]
    if as_json:
        print_json(answer)
    else:
        typer.echo("\n".join(map(language, lines)))


def _as_played(players: int, mafia: int, cast: Cast, rules: HouseRules) -> tuple[Json, list[str]]:
    found, model = advice.odds_as_played(players, mafia, cast, rules), assumptions(cast, rules)
    return {**_figures(found), "model": model}, [_chance_is(_told(found).strip()), model]


def _advised(
    players: int, cast: Cast, rules: HouseRules, language: Language
) -> tuple[Json, list[str]]:
    check_fit(players, usual := advice.usual_mafia(players, cast), cast)
    even, model = advice.most_even(players, cast, rules), assumptions(cast, rules)
    numbers = (n for n in advice.mafia_numbers(players, cast) if _is_near(n, usual, even))
    found = {n: advice.odds_as_played(players, n, cast, rules) for n in numbers}
    rows = {n: f"{_told(each)} {_bar(each.town)}" for n, each in found.items()}
    figures = [{"mafia": n, **_figures(each)} for n, each in found.items()]
    answer = {"advised": usual, "most_even": even, "choices": figures, "model": model}
    return answer, [*_table(players, rows, usual, even, language), model]


def _published(
    players: int,
    mafia: int | None,
    rules: HouseRules,
    kill: Kill,
    agree: Fraction,
    language: Language,
) -> tuple[Json, list[str]]:
    model = f"The model: random votes, no optional roles, {_nights(kill, agree)}."
    if mafia is not None:
        town = town_chance(players, mafia, rules, kill=kill, agree=agree)
        return {"town": str(town)}, [_chance_is(_exactly(town)), model]
    found = {each.mafia: each.town for each in choices(players, rules, kill=kill, agree=agree)}
    usual, even = advised_mafia(players), min(found, key=lambda n: abs(found[n] - Fraction(1, 2)))
    rows = {n: _exact_row(town) for n, town in found.items() if _is_near(n, usual, even)}
    figures = [{"mafia": n, "town": str(town)} for n, town in found.items()]
    answer = {"advised": usual, "most_even": even, "choices": figures}
    return answer, [*_table(players, rows, usual, even, language), model]


def _table(
    players: int, rows: Mapping[int, str], usual: int, even: int, language: Language
) -> Iterator[str]:
    yield say(
        "For {players} players the rule of thumb is {usual} mafia; the most even is {even}.",
        players=players,
        usual=usual,
        even=even,
    )
    if (tables := advised_tables(players)) > 1:
        yield say("Better still, play at {tables} tables.", tables=tables)
    heading = language(say_as("a column of numbers", "Mafia"))
    yield f"\n{heading}  " + language(say("The normal people win"))
    for mafia, row in rows.items():
        labels = [say("rule of thumb")] * (mafia == usual) + [say("most even")] * (mafia == even)
        yield f"{mafia:{len(heading)}}  {row} {', '.join(map(language, labels))}".rstrip()


def _sets_to_try(players: int, tokens: Path | None) -> list[str]:
    casts = advice.recommended(players, load_roles(tokens))
    sets = [f"  --roles {','.join(map(typed_as, cast))}" for cast in casts]
    return ["", say("Roles to try. Add a set to this command for its odds:"), *sets] if sets else []


def _is_near(mafia: int, *marked: int) -> bool:
    return any(abs(mafia - number) <= NEAR_THE_ADVICE for number in marked)


def _chance_is(chance: str) -> str:
    return say("The normal people's chance is {chance}.", chance=chance)


def _figures(found: advice.Odds) -> Json:
    interval = [round(end, 4) for end in found.interval]
    simulated = {"interval": interval, "games": found.games, "seed": advice.SEED}
    return {"town": f"{found.town:.4f}", **(simulated if found.games else {})}


def _told(found: advice.Odds) -> str:
    low, high = (round(100 * end) for end in found.interval)
    return f"{found.town:4.0%} {f'({low}-{high})':8}" if found.games else f"{found.town:6.1%}"


def _exactly(town: Fraction) -> str:
    return f"{town} ({float(town):.1%})"


def _exact_row(town: Fraction) -> str:
    exact = str(town) if len(str(town)) <= LONGEST_FRACTION else ""
    return f"{float(town):6.1%} {_bar(float(town))} {exact:9}"


def _bar(share: float) -> str:
    return f"{'#' * round(20 * share):20}"


def _nights(kill: Kill, agree: Fraction) -> str:
    plan = {"always": "a kill every night", "best": "a kill when it helps", "never": "no kills"}
    blind = f" if the mafia agree, which several do {agree} of the time"
    return plan[kill] + (blind if agree < 1 and kill != "never" else "")


def _chance(text: str) -> Fraction:
    number = r"\d{1,9}/[1-9]\d{0,8}|\d{1,9}|\d{0,9}[.,]\d{1,9}"
    if not (match := re.fullmatch(rf"\s*({number})\s*(%?)\s*", text)):
        raise InputError(f"--agree {text[:20]!r} is not a chance; give it like 0.6, 60% or 2/3")
    return Fraction(match[1].replace(",", ".")) / (100 if match[2] else 1)

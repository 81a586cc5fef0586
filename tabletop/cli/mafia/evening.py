"""`tabletop mafia deal` and `score`: an evening of rounds."""

import shlex
from dataclasses import asdict, replace
from pathlib import Path
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Annotated

import typer

from tabletop.cli.console import console, print_json
from tabletop.cli.mafia import options as option
from tabletop.cli.options import AsJson
from tabletop.errors import InputError
from tabletop.party.deal import seating
from tabletop.party.rules import OPTIONAL_ROLES, Side
from tabletop.phrases import listed

if TYPE_CHECKING:
    from tabletop.party.evening import Evening, Plan


def deal(
    names: option.Names = None,
    name_list: option.NameList = None,
    column: option.Column = None,
    file: Annotated[
        Path | None,
        typer.Option("--evening", metavar="FILE", help="Keep players, options and scores here."),
    ] = None,
    mafia: option.Mafia = None,
    detective: option.Detective = None,
    doctor: option.Doctor = None,
    tables: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="How many; 0 or none seats 8 to 10 each.")
    ] = None,
    rest: Annotated[
        bool | None,
        typer.Option(help="Mafia found out on day 1 skip two rounds as mafia.", show_default=False),
    ] = None,
    first: option.First = None,
    win: option.Win = None,
    night: option.Night = None,
    tie: option.Tie = None,
    reveal: option.Reveal = None,
    seed: option.Seed = None,
    as_json: AsJson = False,
) -> None:
    """Deal the roles for one round. With --evening, each call deals the next."""
    from tabletop.party.evening_file import save_evening

    if rest and not file:
        raise InputError("--rest needs the earlier rounds; add --evening FILE")
    evening = _gathered(option.players_given(names, name_list, column), file)
    rules = option.amended(
        evening.plan.rules, first=first, win=win, night=night, tie=tie, reveal=reveal
    )
    plan = _amended(evening.plan, mafia, tables, rest, detective=detective, doctor=doctor)
    evening = replace(evening, plan=replace(plan, rules=rules))
    rng = SystemRandom() if seed is None else Random(f"{seed}/{len(evening.rounds)}")
    dealt = save_evening(evening.dealt(rng), file) if file else evening.dealt(rng)
    _warn(dealt)
    (_print_deal_json if as_json else _print_deal)(dealt, evening.resting(), file)


def score(
    file: Annotated[Path, typer.Argument(metavar="EVENING", help="The file of `deal --evening`.")],
    winner: Annotated[
        Side | None, typer.Option(help="Enter the result of a game led without `mafia lead`.")
    ] = None,
    table: Annotated[
        int | None, typer.Option(metavar="N", help="Whose result it is, in the latest round.")
    ] = None,
    found_out: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Mafia voted out on its first day.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show an evening's scoreboard."""
    from tabletop.party.evening_file import load_evening, save_evening

    evening = load_evening(file)
    if winner:
        if table is None and evening.rounds and evening.rounds[-1][1:]:
            raise InputError("the latest round has several tables; say which with --table N")
        number = 1 if table is None else table
        evening = save_evening(evening.reported(number, winner, found_out or ()), file)
    elif table or found_out:
        raise InputError("--table and --found-out are part of a result; add --winner")
    if as_json:
        scores = [*map(asdict, evening.scoreboard())]
        unread = [{"round": number, "record": game.file} for number, game in evening.unread()]
        print_json({"rounds": len(evening.rounds), "scores": scores, "unread": unread})
    else:
        _print_scoreboard(evening)
    _note_unread(evening)


def _gathered(players: list[str], file: Path | None) -> "Evening":
    """The evening so far. Names, if any are given, are those who are here now."""
    from tabletop.party.evening import Evening
    from tabletop.party.evening_file import load_evening

    if not (file and file.exists()):
        return Evening(seating(players))
    evening = load_evening(file)
    if players:
        return replace(evening, players=seating(players))
    if gone := evening.gone():
        remedy = "give all the names again to bring anyone back"
        typer.echo(f"note: dealing without {listed(gone)}, who left; {remedy}", err=True)
    return evening.staying()


def _amended(
    plan: "Plan", mafia: int | None, tables: int | None, rest: bool | None, **wanted: bool | None
) -> "Plan":
    roles = [
        role
        for role in OPTIONAL_ROLES
        if (role in plan.roles if wanted[role] is None else wanted[role])
    ]
    return replace(
        plan,
        mafia=plan.mafia if mafia is None else mafia or None,
        tables=plan.tables if tables is None else tables or None,
        rest=plan.rest if rest is None else rest,
        roles=tuple(roles),
    )


def _warn(evening: "Evening") -> None:
    *earlier, latest = evening.rounds
    for advice in dict.fromkeys(advice for game in latest for advice in game.deal.advice()):
        typer.echo(f"advice: {advice}", err=True)
    if unscored := [game.file for games in earlier[-1:] for game in games if game.is_running]:
        typer.echo(f"note: no result yet from {listed(unscored)}", err=True)
    _note_unread(evening)


def _note_unread(evening: "Evening") -> None:
    for number, game in evening.unread():
        typer.echo(f"note: a game of round {number} is not counted: {game.problem}", err=True)


def _print_deal_json(evening: "Evening", resting: list[str], file: Path | None) -> None:
    tables = [
        asdict(game.deal) | ({"record": str(file.parent / str(game.file))} if file else {})
        for game in evening.rounds[-1]
    ]
    print_json({"round": len(evening.rounds), "resting": resting, "tables": tables})


def _print_deal(evening: "Evening", resting: list[str], file: Path | None) -> None:
    games = evening.rounds[-1]
    typer.echo(f"Round {len(evening.rounds)}. For the leader's eyes only.")
    if resting:
        typer.echo(f"Resting from the mafia: {listed(resting)}.")
    for table, names in evening.moves().items():
        typer.echo(f"To table {table}: {listed(names)}.")
    for table, game in enumerate(games, 1):
        dealt = game.deal
        typer.echo(f"\nTable {table}\n" if games[1:] else "\n", nl=False)
        for seat, name in enumerate(dealt.players, 1):
            typer.echo(f"{seat:3}  {dealt.role_of(name):9}  {name}")
        if file:
            record = shlex.quote(str(file.parent / str(game.file)))
            typer.echo(f"Lead it: tabletop mafia lead --record {record}")


def _print_scoreboard(evening: "Evening") -> None:
    from rich.table import Column, Table

    numbers = [Column(title, justify="right") for title in ("Wins", "Played", "Wins as mafia")]
    table = Table(Column("", justify="right"), "Player", *numbers, box=None)
    for row in evening.scoreboard():
        as_mafia = f"{row.wins_as_mafia} of {row.as_mafia}" if row.as_mafia else "-"
        table.add_row(str(row.place), row.name, str(row.wins), str(row.played), as_mafia)
    console().print(table)

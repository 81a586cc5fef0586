"""`tabletop mafia deal` and `score`: an evening of rounds."""

from dataclasses import asdict, replace
from pathlib import Path
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Annotated

import typer

from tabletop.cli.console import console, print_json
from tabletop.cli.mafia import options as option
from tabletop.cli.mafia.voice import advise, lead_command, note, speaking
from tabletop.cli.options import AsJson, LanguageCode, Tokens
from tabletop.documents import Json
from tabletop.errors import InputError
from tabletop.language import Language
from tabletop.party.deal import Deal, seating
from tabletop.party.former import FORMER_ROLES
from tabletop.party.record_file import written_deal
from tabletop.party.rules import Winner
from tabletop.phrases import listed, say, say_as

if TYPE_CHECKING:
    from tabletop.party.evening import Evening, Plan
    from tabletop.party.script import Script

ROLE_COLUMN = 9


def deal(
    names: option.Names = None,
    name_list: option.NameList = None,
    column: option.Column = None,
    file: Annotated[
        Path | None,
        typer.Option("--evening", metavar="FILE", help="Keep players, options and scores here."),
    ] = None,
    mafia: option.Mafia = None,
    roles: option.Roles = None,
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
    tokens: Tokens = None,
    code: LanguageCode = None,
    as_json: AsJson = False,
) -> None:
    """Deal the roles for one round. With --evening, each call deals the next."""
    from tabletop.party.evening_file import save_evening
    from tabletop.party.script import Script

    if rest and not file:
        raise InputError("--rest needs the earlier rounds; add --evening FILE")
    with speaking(code, tokens) as language:
        evening = _gathered(
            option.players_given(names, name_list, column, language), file, language
        )
        rules = option.amended(
            evening.plan.rules, first=first, win=win, night=night, tie=tie, reveal=reveal
        )
        kept = evening.plan.roles
        if not (evening.rounds or kept):
            roles = option.roles_at_first(roles, tokens, language)
        cast = option.roles_given(roles, tokens, kept, detective=detective, doctor=doctor)
        plan = replace(_amended(evening.plan, mafia, tables, rest), roles=cast, rules=rules)
        evening, script = replace(evening, plan=plan), Script.load(tokens, language)
        rng = SystemRandom() if seed is None else Random(f"{seed}/{len(evening.rounds)}")
        dealt = save_evening(evening.dealt(rng), file) if file else evening.dealt(rng)
    _warn(dealt, language)
    if as_json:
        _print_deal_json(dealt, evening.resting(), file)
    else:
        _print_deal(dealt, evening.resting(), file, script)


def score(
    file: Annotated[Path, typer.Argument(metavar="EVENING", help="The file of `deal --evening`.")],
    winner: Annotated[
        Winner | None, typer.Option(help="Enter the result of a game led without `mafia lead`.")
    ] = None,
    table: Annotated[
        int | None, typer.Option(metavar="N", help="Whose result it is, in the latest round.")
    ] = None,
    found_out: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Mafia voted out on its first day.")
    ] = None,
    also_won: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Who won it by being voted out.")
    ] = None,
    tokens: Tokens = None,
    code: LanguageCode = None,
    as_json: AsJson = False,
) -> None:
    """Show an evening's scoreboard."""
    from tabletop.party.evening_file import load_evening, save_evening

    with speaking(code, tokens) as language:
        evening = load_evening(file)
        if winner:
            if table is None and evening.rounds and evening.rounds[-1][1:]:
                raise InputError("the latest round has several tables; say which with --table N")
            number = 1 if table is None else table
            result = evening.reported(number, winner, found_out or (), also_won or ())
            evening = save_evening(result, file)
        elif table or found_out or also_won:
            raise InputError(
                "--table, --also-won and --found-out are part of a result; add --winner"
            )
    if as_json:
        scores = [*map(asdict, evening.scoreboard())]
        unread = [{"round": number, "record": game.file} for number, game in evening.unread()]
        print_json({"rounds": len(evening.rounds), "scores": scores, "unread": unread})
    else:
        _print_scoreboard(evening, language)
    _note_unread(evening, language)


def _gathered(players: list[str], file: Path | None, language: Language) -> "Evening":
    """The evening so far. Names, if any are given, are those who are here now."""
    from tabletop.party.evening import Evening
    from tabletop.party.evening_file import load_evening

    if not (file and file.exists()):
        return Evening(seating(players))
    evening = load_evening(file)
    if players:
        return replace(evening, players=seating(players))
    if gone := evening.gone():
        remark = say(
            "dealing without {names}, who left; give all the names again to bring anyone back",
            names=listed(gone),
        )
        note(remark, language)
    return evening.staying()


def _amended(plan: "Plan", mafia: int | None, tables: int | None, rest: bool | None) -> "Plan":
    return replace(
        plan,
        mafia=plan.mafia if mafia is None else mafia or None,
        tables=plan.tables if tables is None else tables or None,
        rest=plan.rest if rest is None else rest,
    )


def _warn(evening: "Evening", language: Language) -> None:
    *earlier, latest = evening.rounds
    for advice in dict.fromkeys(advice for game in latest for advice in game.deal.advice()):
        advise(advice, language)
    if unscored := [game.file for games in earlier[-1:] for game in games if game.is_running]:
        note(say("no result yet from {files}", files=listed(unscored)), language)
    _note_unread(evening, language)


def _note_unread(evening: "Evening", language: Language) -> None:
    for number, game in evening.unread():
        why = {"round": number, "problem": game.problem}
        note(say("a game of round {round} is not counted: {problem}", **why), language)


def _deal_json(deal: Deal) -> Json:
    written = written_deal(deal)
    holders = {role.key: deal.holding(role)[0] for role in deal.cast}
    return written | {key: holders.get(key) for key in FORMER_ROLES}


def _print_deal_json(evening: "Evening", resting: list[str], file: Path | None) -> None:
    tables = [
        _deal_json(game.deal) | ({"record": str(file.parent / str(game.file))} if file else {})
        for game in evening.rounds[-1]
    ]
    print_json({"round": len(evening.rounds), "resting": resting, "tables": tables})


def _print_deal(
    evening: "Evening", resting: list[str], file: Path | None, script: "Script"
) -> None:
    games, language = evening.rounds[-1], script.language
    lines: list[str] = [
        say("Round {round}. For the leader's eyes only.", round=len(evening.rounds))
    ]
    if resting:
        lines.append(say("Resting from the mafia: {names}.", names=listed(resting)))
    for table, names in evening.moves().items():
        lines.append(say("To table {table}: {names}.", table=table, names=listed(names)))
    held = (game.deal.role_of(name) for game in games for name in game.players)
    width = max(ROLE_COLUMN, *(len(script.word(role)) for role in held))
    for table, game in enumerate(games, 1):
        lines += ["", say("Table {table}", table=table)] if games[1:] else [""]
        for seat, name in enumerate(game.players, 1):
            role = script.word(game.deal.role_of(name))
            lines.append(f"{seat:3}  {role:{width}}  {name}")
        if file:
            command = lead_command(file.parent / str(game.file), language)
            lines.append(say("Lead it: {command}", command=command))
    typer.echo("\n".join(map(language, lines)))


def _print_scoreboard(evening: "Evening", language: Language) -> None:
    from rich.table import Column, Table

    titles = (
        say_as("scoreboard", "Wins"),
        say_as("scoreboard", "Played"),
        say_as("scoreboard", "Wins as mafia"),
    )
    numbers = [Column(language(title), justify="right") for title in titles]
    player = language(say_as("scoreboard", "Player"))
    table = Table(Column("", justify="right"), player, *numbers, box=None)
    for row in evening.scoreboard():
        share = say("{wins} of {games}", wins=row.wins_as_mafia, games=row.as_mafia)
        as_mafia = language(share) if row.as_mafia else "-"
        table.add_row(str(row.place), row.name, str(row.wins), str(row.played), as_mafia)
    console().print(table)

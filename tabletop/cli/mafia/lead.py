"""`tabletop mafia lead`: starts a game in the terminal, or finds the one to resume."""

from dataclasses import replace
from pathlib import Path
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from tabletop.cli.mafia import options as option
from tabletop.cli.mafia.voice import speaking
from tabletop.cli.options import LanguageCode, Tokens
from tabletop.errors import InputError
from tabletop.language import Language
from tabletop.party import HouseRules, Record
from tabletop.party.deal import Deal
from tabletop.phrases import say

if TYPE_CHECKING:
    from tabletop.party.lead import Lead

DEFAULT_STEM = "mafia-game"


def lead(
    names: option.Names = None,
    name_list: option.NameList = None,
    column: option.Column = None,
    file: Annotated[
        Path | None,
        typer.Option("--record", metavar="FILE", help="Save the game here, or resume it."),
    ] = None,
    handout: Annotated[
        Literal["taps", "cards"] | None,
        typer.Option(help="Tap the players dealt here (the default), or shuffle real cards."),
    ] = None,
    mafia: option.Mafia = None,
    roles: option.Roles = None,
    detective: option.Detective = None,
    doctor: option.Doctor = None,
    first: option.First = None,
    win: option.Win = None,
    night: option.Night = None,
    tie: option.Tie = None,
    reveal: option.Reveal = None,
    seed: option.Seed = None,
    tokens: Tokens = None,
    code: LanguageCode = None,
) -> None:
    """Lead a game step by step. Without names, resume the one that was left unfinished."""
    from tabletop.cli.mafia.terminal import Terminal, ask_names
    from tabletop.party.evening_file import unused_path
    from tabletop.party.lead import Lead
    from tabletop.party.script import Script

    with speaking(code, tokens) as language:
        script, rng = (
            Script.load(tokens, language),
            SystemRandom() if seed is None else Random(seed),
        )
        players = option.players_given(names, name_list, column, language)
        if len(players) == 1 and players[0].endswith(".json"):
            raise InputError(
                f"{players[0]!r} is taken for a name; to resume it, put --record before"
            )
        house = {"first": first, "win": win, "night": night, "tie": tie, "reveal": reveal}
        is_new = any([players, mafia, roles, detective, doctor, *house.values()])
        file = file or (None if is_new else _unfinished())
        if not (is_saved := bool(file and file.exists())):
            roles = option.roles_at_first(roles, tokens, language)
        cast = option.roles_given(roles, tokens, detective=detective, doctor=doctor)
        if not (players or is_saved):
            players = ask_names(language)  # First: another terminal may take a file meanwhile.
        file = file or unused_path(Path(), DEFAULT_STEM)
        if file.exists():
            game = _resumed(file, is_new or bool(players), language)
        else:
            dealt = Deal.shuffled(players, rng, mafia or None, cast)
            game = Lead.begin(Record(dealt, option.amended(HouseRules(), **house)))
        Terminal(replace(game, handout=handout or game.handout), file, script, rng).run()


def _unfinished() -> Path | None:
    """The latest game saved in this folder under the default name, unless it has ended."""
    saved = Path().glob(f"{DEFAULT_STEM}*.json")
    latest = max(saved, key=lambda path: path.stat().st_mtime_ns, default=None)
    return latest if latest and not Record.load(latest).winner else None


def _resumed(file: Path, is_new: bool, language: Language) -> "Lead":
    from tabletop.party.lead import Lead

    if is_new:
        raise InputError(
            f"{file} already holds a game; resume it without names, roles or house rules, "
            "or choose another --record"
        )
    typer.echo(language(say("Taking up the game in {file}.", file=file)))
    return Lead.load(file)

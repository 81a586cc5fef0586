"""`tabletop tune`: move a board's weapons to where they favour no seat."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tabletop.cli.balance.options import Budget, Jobs, MaxPlies, Rules, Scheduler, Seed, crew_for
from tabletop.cli.balance.screen import measure_with_progress, wake_bots
from tabletop.cli.console import console, print_json, progress
from tabletop.cli.options import AsJson, Board
from tabletop.cli.outputs import BOARD, UNKNOWN, check_replaceable
from tabletop.errors import InputError
from tabletop.files import write_whole
from tabletop.lab.settings import (
    GAMES,
    USUAL_BUDGET,
    USUAL_GAMES,
    USUAL_MAX_PLIES,
    USUAL_SEED,
    Bot,
)

if TYPE_CHECKING:
    from tabletop.lab.cluster import Crew
    from tabletop.lab.match import Match
    from tabletop.lab.report import Report
    from tabletop.wars import Layout

Out = Annotated[Path, typer.Argument(metavar="OUT", help="The board file to write.")]
Name = Annotated[str | None, typer.Option(metavar="TEXT", help="The new board's name.")]
Players = Annotated[int | None, typer.Option(metavar="N", help="Tune only this setup.")]
Candidates = Annotated[int, typer.Option(metavar="N", help="Placements to try for each setup.")]
Games = Annotated[int, typer.Option(metavar="N", help="Games for each in the first round.")]
FinalGames = Annotated[int, typer.Option(metavar="N", help="Search games for each finalist.")]
GreedyGames = Annotated[int, typer.Option(metavar="N", help="Greedy games to confirm with.")]
SearchGames = Annotated[int, typer.Option(metavar="N", help="Search games to confirm with.")]
Force = Annotated[bool, typer.Option("--force", help="Replace OUT if it exists.")]


def tune(
    out: Out,
    board: Board = "standard",
    name: Name = None,
    players: Players = None,
    candidates: Candidates = 243,
    games: Games = 600,
    final_games: FinalGames = 1_200,
    confirm_greedy: GreedyGames = 2 * USUAL_GAMES[Bot.GREEDY],
    confirm_search: SearchGames = USUAL_GAMES[Bot.SEARCH],
    seed: Seed = USUAL_SEED,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    max_plies: MaxPlies = USUAL_MAX_PLIES,
    budget: Budget = USUAL_BUDGET,
    rules: Rules = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Search for the fairest places for a board's weapons, and write them as a new board."""
    from tabletop.documents import format_json
    from tabletop.lab.match import Match
    from tabletop.wars import HouseRules, Layout

    if out.exists() and not force:
        raise InputError(f"{out} exists already; choose another name, or pass --force")
    check_replaceable(out, BOARD, UNKNOWN)  # What is forced may be a damaged board.
    original, house_rules = Layout.load(board), HouseRules.from_names(rules or ())
    renamed = original.to_json() | {"name": original.name if name is None else name}
    tuned = Layout.from_json(renamed, "--name")
    checks = {Bot.GREEDY: GAMES.checked(confirm_greedy), Bot.SEARCH: GAMES.checked(confirm_search)}
    matches = [
        Match(original, count, games, Bot.GREEDY, seed, max_plies, budget, house_rules)
        for count in (sorted(original.setups, reverse=True) if players is None else [players])
    ]
    with crew_for(jobs, scheduler) as crew:
        tuned = _with_fairest(tuned, matches, candidates, GAMES.checked(final_games), crew)
        write_whole(out, format_json(tuned.to_json()))
        typer.echo(f"Wrote {out}. Confirming it on fresh games; Ctrl-C skips that.", err=True)
        fresh = [replace(m, bot=bot, games=count) for m in matches for bot, count in checks.items()]
        pairs = [
            (
                measure_with_progress(replace(match, layout=tuned), str(out), crew),
                measure_with_progress(match, board, crew),
            )
            for match in fresh
        ]
    if as_json:
        _print_as_json(tuned, pairs)
    else:
        _print_as_text(pairs)


def _with_fairest(
    layout: "Layout", matches: list["Match"], candidates: int, final_games: int, jobs: "Crew"
) -> "Layout":
    from tabletop.lab.placements import with_setup
    from tabletop.lab.tune import entrants, fairest_placement, finalists

    fields = [entrants(match, candidates) for match in matches]  # Any refusal comes at once.
    wake_bots(jobs, [Bot.GREEDY, Bot.SEARCH])
    for match, field in zip(matches, fields, strict=True):
        heat = replace(match, layout=layout)
        with progress(f"Games on {len(field)} placements for {match.players}") as advance:
            few = finalists(heat, field, jobs, advance)
        with progress(f"Games on the best {len(few)}, with both bots") as advance:
            best = fairest_placement(heat, few, final_games, jobs, advance)
        layout = with_setup(layout, match.players, best)
        pistols, snipers = (" ".join(hexes) or "none" for hexes in (best.pistols, best.snipers))
        typer.echo(f"{match.players} players: pistols {pistols}; snipers {snipers}", err=True)
    return layout


def _print_as_json(tuned: "Layout", pairs: list[tuple["Report", "Report"]]) -> None:
    from tabletop.lab.report import reports_json

    print_json({"board": tuned.to_json(), "confirmations": [reports_json(pair) for pair in pairs]})


def _print_as_text(pairs: list[tuple["Report", "Report"]]) -> None:
    from tabletop.lab.report import CAVEAT

    out = console()
    for after, before in pairs:
        out.print(after.evidence, style="bold")
        for label, report in (("before", before), ("after", after)):
            gap, plies = report.seats.widest, report.length.value
            out.print(f"  {label:6}  widest gap {gap} points, {plies:.0f} plies a game")
        out.print(f"  {after.verdict.headline}\n")
    out.print(CAVEAT, style="dim")

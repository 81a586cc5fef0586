"""`tabletop tune`: move a board's weapons to where they favour no seat."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tabletop.cli.balance_options import Budget, Jobs, MaxPlies, Rules, Seed
from tabletop.cli.balance_screen import measure_with_progress, wake_bots
from tabletop.cli.console import console, print_json, progress
from tabletop.cli.options import AsJson, Board
from tabletop.errors import InputError
from tabletop.files import write_whole
from tabletop.lab.settings import (
    CANDIDATES,
    GAMES,
    USUAL_BUDGET,
    USUAL_GAMES,
    USUAL_MAX_PLIES,
    USUAL_SEED,
    Bot,
)

if TYPE_CHECKING:
    from tabletop.lab.match import Match
    from tabletop.lab.report import Report
    from tabletop.wars import Layout

Out = Annotated[Path, typer.Argument(metavar="OUT", help="The board file to write.")]
Name = Annotated[str | None, typer.Option(metavar="TEXT", help="The new board's name.")]
Candidates = Annotated[int, typer.Option(metavar="N", help="Placements to try for each setup.")]
Games = Annotated[int, typer.Option(metavar="N", help="Games for each in the first round.")]
GreedyGames = Annotated[int, typer.Option(metavar="N", help="Greedy games to confirm with.")]
SearchGames = Annotated[int, typer.Option(metavar="N", help="Search games to confirm with.")]
Force = Annotated[bool, typer.Option("--force", help="Replace OUT if it exists.")]


def tune(
    out: Out,
    board: Board = "standard",
    name: Name = None,
    candidates: Candidates = 81,
    games: Games = 1_200,
    confirm_greedy: GreedyGames = 2 * USUAL_GAMES[Bot.GREEDY],
    confirm_search: SearchGames = USUAL_GAMES[Bot.SEARCH],
    seed: Seed = USUAL_SEED,
    jobs: Jobs = None,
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
    original, house_rules = Layout.load(board), HouseRules.from_names(rules or ())
    renamed = original.to_json() | {"name": original.name if name is None else name}
    tuned = Layout.from_json(renamed, "--name")
    checks = {Bot.GREEDY: GAMES.checked(confirm_greedy), Bot.SEARCH: GAMES.checked(confirm_search)}
    matches = [
        Match(original, players, games, Bot.GREEDY, seed, max_plies, budget, house_rules)
        for players in sorted(original.setups, reverse=True)
    ]
    CANDIDATES.checked(candidates)
    wake_bots(jobs)
    for match in matches:
        tuned = _with_fairest(replace(match, layout=tuned), candidates, jobs)
    write_whole(out, format_json(tuned.to_json()))
    typer.echo(f"Wrote {out}. Confirming it on fresh games; Ctrl-C skips that.", err=True)
    fresh = [replace(m, bot=bot, games=count) for m in matches for bot, count in checks.items()]
    pairs = [
        (
            measure_with_progress(replace(match, layout=tuned), str(out), jobs),
            measure_with_progress(match, board, jobs),
        )
        for match in fresh
    ]
    if as_json:
        _print_as_json(tuned, pairs)
    else:
        _print_as_text(tuned, pairs)


def _with_fairest(match: "Match", candidates: int, jobs: int | None) -> "Layout":
    from tabletop.lab.placements import with_setup
    from tabletop.lab.tune import fairest_placement

    with progress(f"Trying placements for {match.players}") as advance:
        placement = fairest_placement(match, candidates, jobs, advance)
    return with_setup(match.layout, match.players, placement)


def _print_as_json(tuned: "Layout", pairs: list[tuple["Report", "Report"]]) -> None:
    from tabletop.lab.report import reports_json

    print_json({"board": tuned.to_json(), "confirmations": [reports_json(pair) for pair in pairs]})


def _print_as_text(tuned: "Layout", pairs: list[tuple["Report", "Report"]]) -> None:
    from tabletop.lab.report import CAVEAT

    out = console()
    for players, setup in tuned.setups.items():
        pistols, snipers = (" ".join(hexes) or "none" for hexes in (setup.pistols, setup.snipers))
        out.print(f"{players} players: pistols {pistols}; snipers {snipers}")
    for after, before in pairs:
        out.print(f"\n{after.evidence}", style="bold")
        for label, report in (("before", before), ("after", after)):
            gap, plies = report.seats.widest, report.length.value
            out.print(f"  {label:6}  widest gap {gap} points, {plies:.0f} plies a game")
        out.print(f"  {after.verdict.headline}")
    out.print(f"\n{CAVEAT}", style="dim")

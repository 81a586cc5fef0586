"""`tabletop tune`: move a board's weapons to where they favour no seat."""

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tabletop.cli.balance.options import (
    Budget,
    Jobs,
    MaxPlies,
    Rules,
    Scheduler,
    Seed,
    check_writable,
    crew_for,
    has_idle_budget,
)
from tabletop.cli.balance.screen import (
    measure_with_progress,
    print_confirmations,
    print_tuned_json,
    wake_bots,
)
from tabletop.cli.console import progress, warn
from tabletop.cli.options import AsJson, Board
from tabletop.cli.outputs import BOARD, UNKNOWN, check_replaceable
from tabletop.errors import InputError
from tabletop.files import write_whole
from tabletop.lab.settings import (
    FINALS,
    GAMES,
    USUAL_BUDGET,
    USUAL_GAMES,
    USUAL_MAX_PLIES,
    USUAL_SEED,
    Bot,
)
from tabletop.phrases import listed

if TYPE_CHECKING:
    from tabletop.lab.cluster import Crew
    from tabletop.lab.match import Match
    from tabletop.wars import Layout
    from tabletop.wars.layout import Setup

GREEDY_TO_TRAINED = 8  # As many greedy games take about as long as one trained game.

Out = Annotated[Path, typer.Argument(metavar="OUT", help="The board file to write.")]
Name = Annotated[str | None, typer.Option(metavar="TEXT", help="The new board's name.")]
Players = Annotated[int | None, typer.Option(metavar="N", help="Tune only this setup.")]
Candidates = Annotated[int, typer.Option(metavar="N", help="Placements to try for each setup.")]
Games = Annotated[int, typer.Option(metavar="N", help="Games for each in the first round.")]
Judge = Annotated[
    str, typer.Option(metavar="NAME", help=f"Who judges the finalists: {listed(FINALS, 'or')}.")
]
FinalGames = Annotated[
    int | None,
    typer.Option(
        metavar="N",
        help="Its games for each finalist, at first.  "
        f"[default: {', '.join(f'{final.games} for {bot}' for bot, final in FINALS.items())}]",
    ),
]
GreedyGames = Annotated[int, typer.Option(metavar="N", help="Greedy games to confirm with.")]
TrainedGames = Annotated[
    int | None,
    typer.Option(metavar="N", help="Trained games to confirm with.  [default: an eighth as many]"),
]
SearchGames = Annotated[
    int | None,
    typer.Option(
        metavar="N",
        help="Search games to confirm with.  "
        f"[default: {USUAL_GAMES[Bot.SEARCH]} if it judges, or with --json]",
    ),
]
Force = Annotated[bool, typer.Option("--force", help="Replace OUT if it exists.")]


def tune(
    out: Out,
    board: Board = "standard",
    name: Name = None,
    players: Players = None,
    candidates: Candidates = 243,
    games: Games = 600,
    bot: Judge = Bot.TRAINED.value,
    final_games: FinalGames = None,
    confirm_greedy: GreedyGames = 2 * USUAL_GAMES[Bot.GREEDY],
    confirm_trained: TrainedGames = None,
    confirm_search: SearchGames = None,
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
    from tabletop.lab.tune import entrants
    from tabletop.wars import HouseRules, Layout

    is_input = _check_out(out, board, force)
    original, house_rules = Layout.load(board), HouseRules.from_names(rules or ())
    renamed = original.to_json() | {"name": original.name if name is None else name}
    tuned, judge = Layout.from_json(renamed, "--name"), _judge_named(bot)
    _check_games(
        games=games,
        final_games=final_games,
        confirm_greedy=confirm_greedy,
        confirm_trained=confirm_trained,
        confirm_search=confirm_search,
    )
    final_games = final_games or FINALS[judge].games
    matches = [
        Match(original, count, games, Bot.GREEDY, seed, max_plies, budget, house_rules)
        for count in (sorted(original.setups, reverse=True) if players is None else [players])
    ]
    always = {judge, Bot.SEARCH} if as_json else {judge}  # Programs count on search's reports.
    fresh = _confirmations(matches, always, confirm_greedy, confirm_search, confirm_trained)
    with crew_for(jobs, scheduler) as crew:
        fields = [entrants(match, candidates) for match in matches]  # Any refusal comes at once.
        if is_input:
            warn(f"{out} is the board being tuned, and will be replaced; Ctrl-C keeps it")
        if has_idle_budget(fresh):
            warn("--budget changes nothing here: it is for --bot search and --confirm-search")
        wake_bots(crew, [match.bot for match in fresh])
        for match, field in zip(matches, fields, strict=True):
            tuned = _with_fairest(replace(match, layout=tuned), field, judge, final_games, crew)
        write_whole(out, format_json(tuned.to_json()))
        done = f"Replaced the original {out}" if is_input else f"Wrote {out}"
        typer.echo(f"{done}. Confirming it on fresh games; Ctrl-C skips that.", err=True)
        pairs = [
            (
                measure_with_progress(replace(match, layout=tuned), str(out), crew),
                measure_with_progress(match, board, crew),
            )
            for match in fresh
        ]
    if as_json:
        print_tuned_json(tuned, pairs)
    else:
        print_confirmations(pairs)


def _check_out(out: Path, board: str, force: bool) -> bool:
    """Refuse what may not be replaced, and say whether it is the very board to be tuned."""
    from tabletop.wars.layout import built_in_boards

    check_writable(out)
    source = built_in_boards().get(board.lower(), Path(board))
    is_input = out.exists() and os.path.lexists(source) and out.resolve() == source.resolve()
    if out.is_file() and not force:
        what = "is the board being tuned" if is_input else "exists already"
        raise InputError(f"{out} {what}; choose another name, or pass --force")
    check_replaceable(out, BOARD, UNKNOWN)  # What is forced may be a damaged board.
    if str(out).lower() in built_in_boards() and str(out).lower() != board.lower():
        warn(f"this tunes {board} and writes a file named {out}; to tune {out}, add --board {out}")
    return is_input


def _check_games(**counts: int | None) -> None:
    for option, count in counts.items():
        if count is not None:
            GAMES._replace(name=f"--{option.replace('_', '-')}").checked(count)


def _judge_named(name: str) -> Bot:
    if (bot := Bot.named(name)) not in FINALS:
        raise InputError(f"--bot {bot}: it cannot judge a final; choose {listed(FINALS, 'or')}")
    return bot


def _confirmations(
    matches: list["Match"], always: set[Bot], greedy: int, search: int | None, trained: int | None
) -> list["Match"]:
    """Greedy and those in `always` confirm each setup, and so does any bot that is given games."""
    usual = {
        Bot.SEARCH: USUAL_GAMES[Bot.SEARCH],
        Bot.TRAINED: max(1, greedy // GREEDY_TO_TRAINED),
    }
    asked = {Bot.GREEDY: greedy, Bot.SEARCH: search, Bot.TRAINED: trained}
    asked |= {bot: asked[bot] or usual[bot] for bot in always}
    games = {bot: count for bot, count in asked.items() if count is not None}
    fresh = [replace(match, bot=bot, games=games[bot]) for match in matches for bot in games]
    # Programs may count on the places of greedy's and search's reports in the JSON.
    return sorted(fresh, key=lambda match: match.bot is Bot.TRAINED)


def _with_fairest(
    match: "Match", field: list["Setup"], judge: Bot, final_games: int, crew: "Crew"
) -> "Layout":
    from tabletop.lab.placements import with_setup
    from tabletop.lab.tune import fairest_placement, finalists

    before = match.layout.setup(match.players)
    if not before.pistols and not before.snipers:
        warn(f"the setup for {match.players} players has no weapons to move, so it stays as it is")
        return match.layout
    with progress(f"Games on {len(field)} placements for {match.players}") as advance:
        few = finalists(match, field, FINALS[judge].places, crew, advance)
    heats = [match, replace(match, bot=judge, games=final_games)]
    with progress(f"Games on the best {len(few)}, with {judge} too") as advance:
        best = fairest_placement(heats, few, crew, advance)
    if (set(best.pistols), set(best.snipers)) == (set(before.pistols), set(before.snipers)):
        news = f"{_weapons(before)} (unchanged: no other placement did better)"
    else:
        news = f"{_weapons(best)} (were {_weapons(before)})"
    typer.echo(f"{match.players} players: {news}", err=True)
    return with_setup(match.layout, match.players, best)


def _weapons(setup: "Setup") -> str:
    pistols, snipers = (" ".join(hexes) or "none" for hexes in (setup.pistols, setup.snipers))
    return f"pistols {pistols}; snipers {snipers}"

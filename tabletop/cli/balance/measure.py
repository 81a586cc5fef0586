"""`tabletop balance`: bots play a board many times, to see whether it favours a seat."""

import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from threading import Event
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
from tabletop.cli.balance.screen import measure_with_progress, print_summary, wake_bots
from tabletop.cli.console import print_json, warn
from tabletop.cli.options import AsJson, Board, ThemeName, Tokens
from tabletop.cli.outputs import PAGE, check_replaceable
from tabletop.errors import InputError
from tabletop.files import write_whole
from tabletop.lab.settings import (
    MOST_TO_SETTLE,
    SETTLING_TIMES,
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
    from tabletop.lab.report import Report
    from tabletop.wars import Layout

USUAL_PLAYERS = 4
USUAL_THEME = "noir"
INTERRUPTED = 130  # As a shell reports Ctrl-C.

Players = Annotated[
    int | None,
    typer.Option(metavar="N", help="2 to 6.  [default: 4, or the board's largest setup]"),
]
Games = Annotated[
    int | None,
    typer.Option(
        metavar="N",
        help=f"[default: {', '.join(f'{games} for {bot}' for bot, games in USUAL_GAMES.items())}]",
    ),
]
Settle = Annotated[
    bool,
    typer.Option(
        "--settle",
        help="Play until the verdict is settled. --games is then the most to play, "
        f"and by default {SETTLING_TIMES} times as many.",
    ),
]
BotName = Annotated[
    str | None, typer.Option(metavar="NAME", help=f"{', '.join(Bot)}.  [default: {Bot.GREEDY}]")
]
Seats = Annotated[
    str | None,
    typer.Option(metavar="BOT,BOT,...", help="A bot for each player, rotated through the seats."),
]
Against = Annotated[
    str | None, typer.Option(metavar="FILE", help="A second board, to show beside the first.")
]
Page = Annotated[
    Path | None,
    typer.Option("--html", metavar="FILE", help="Also write a page with charts and a sample game."),
]


def balance(
    board: Board = "standard",
    players: Players = None,
    games: Games = None,
    settle: Settle = False,
    bot: BotName = None,
    seats: Seats = None,
    against: Against = None,
    page: Page = None,
    seed: Seed = USUAL_SEED,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    max_plies: MaxPlies = USUAL_MAX_PLIES,
    budget: Budget = USUAL_BUDGET,
    rules: Rules = None,
    theme: ThemeName = USUAL_THEME,
    tokens: Tokens = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play a board, and say whether it favours a seat.

    Ctrl-C stops early and reports the games played so far.
    """
    from tabletop.lab.match import Match
    from tabletop.lab.report import reports_json
    from tabletop.wars import HouseRules, Layout

    bots, house_rules = _bots_named(bot, seats), HouseRules.from_names(rules or ())
    rotating = () if seats is None else bots
    if games is None:
        games = min((MOST_TO_SETTLE if settle else USUAL_GAMES)[each] for each in bots)
    boards = [board] if against is None else [board, against]
    layouts = [Layout.load(name) for name in boards]
    if players is None:
        players = _usual_players(layouts[0], rotating)
    first = Match(layouts[0], players, games, bots[0], seed, max_plies, budget, house_rules)
    matches = [replace(first, layout=each, seats=rotating, settle=settle) for each in layouts]
    for name, match in zip(boards, matches, strict=True):
        _mention_errors(name, match)
    _mention_idle_options(matches[0], page, theme != USUAL_THEME or tokens is not None)
    write_page = _page_writer(page, matches, theme, tokens) if page else None
    with crew_for(jobs, scheduler) as crew:
        wake_bots(crew, bots)
        reports = _measured(matches, boards, crew)
    if as_json:
        print_json(reports_json(reports))
    else:
        print_summary(reports)
    if write_page:
        write_page(reports)
    _fail_if_cut_short(reports)


def _usual_players(layout: "Layout", seats: Sequence[Bot]) -> int:
    if seats and len(seats) not in layout.setups:
        raise InputError(
            f"--seats names {len(seats)} bots, but {layout.name} has no setup for {len(seats)} "
            f"players; name {listed(map(str, sorted(layout.setups)), 'or')}, one for each seat"
        )
    if seats:
        return len(seats)
    return USUAL_PLAYERS if USUAL_PLAYERS in layout.setups else max(layout.setups)


def _measured(matches: Sequence["Match"], boards: Sequence[str], crew: "Crew") -> list["Report"]:
    with _stop_on_interrupt() as stop:
        return [
            measure_with_progress(match, board, crew, stop)
            for match, board in zip(matches, boards, strict=True)
        ]


def _fail_if_cut_short(reports: Sequence["Report"]) -> None:
    for report in reports:
        if report.failure:
            raise report.failure
    if any(report.interrupted for report in reports):
        raise typer.Exit(INTERRUPTED)


def _bots_named(bot: str | None, seats: str | None) -> tuple[Bot, ...]:
    if seats is None:
        if bot and "," in bot:
            raise InputError("--bot names one bot for all the seats; to mix them, use --seats")
        return (Bot.GREEDY if bot is None else Bot.named(bot),)
    if bot is not None:
        raise InputError("--seats names every seat's bot already; leave out --bot")
    if len(names := [name.strip() for name in seats.split(",")]) < 2 or not all(names):
        raise InputError("--seats needs a bot for each player, as in trained,greedy,greedy")
    return tuple(map(Bot.named, names))


def _mention_errors(board: str, match: "Match") -> None:
    """A faulty board is played as it stands, since its designer may want to know the harm."""
    from tabletop.wars.verifier import verify_layout

    layout = replace(match.layout, setups={match.players: match.layout.setup(match.players)})
    for finding in verify_layout(layout):
        if finding.severity == "error":
            typer.echo(f"warning: {board}: {finding.message}", err=True)


def _mention_idle_options(match: "Match", page: Path | None, has_look: bool) -> None:
    if has_idle_budget([match]):
        warn("--budget changes nothing here: only search and master have one")
    if has_look and not page:
        warn("--theme and --tokens change nothing here: they are for the page of --html")


def _page_writer(
    path: Path, matches: Sequence["Match"], theme: str, tokens: Path | None
) -> Callable[[Sequence["Report"]], None]:
    """What would stop the page being drawn is refused now, rather than after a long run."""
    from tabletop.kit import Kit
    from tabletop.reports.balance import report_page

    check_replaceable(path, PAGE)
    check_writable(path)
    kit = Kit.load(theme, tokens)
    for match in matches:
        for family in match.families:
            kit.livery(family)

    def write(reports: Sequence["Report"]) -> None:
        write_whole(path, report_page(kit, reports))
        typer.echo(f"Wrote {path}", err=True)

    return write


@contextmanager
def _stop_on_interrupt() -> Iterator[Event]:
    stop = Event()
    usual = signal.signal(signal.SIGINT, lambda *_: stop.set())
    try:
        yield stop
    finally:
        signal.signal(signal.SIGINT, usual)

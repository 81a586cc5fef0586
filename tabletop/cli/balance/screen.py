"""What `balance` and `tune` show in the terminal."""

from collections.abc import Sequence
from shlex import quote
from threading import Event
from typing import TYPE_CHECKING

import typer

from tabletop.cli.console import console, print_json, progress
from tabletop.lab.settings import JOBS, Bot

if TYPE_CHECKING:
    from rich.table import Table

    from tabletop.lab.cluster import Crew
    from tabletop.lab.match import Match
    from tabletop.lab.report import Report
    from tabletop.wars import Layout

VERDICT_STYLES = {"fair": "bold green", "unfair": "bold red"}


def wake_bots(crew: "Crew", bots: Sequence[Bot]) -> None:
    """Load these bots, and explain the wait if they must be compiled first."""
    from tabletop.lab.cluster import Cluster
    from tabletop.lab.selfplay import warm_up

    if isinstance(crew, Cluster):
        typer.echo(f"Waking the bots on {crew}.", err=True)
        crew.wake(bots)
    elif crew is not None:
        JOBS.checked(crew)
    notice = "Compiling the bots. This takes some seconds, and happens only once for each."
    warm_up(lambda: typer.echo(notice, err=True), bots)  # The sample game is played here.


def measure_with_progress(
    match: "Match", board: str, crew: "Crew", stop: Event | None = None
) -> "Report":
    from tabletop.lab.report import measure

    kind = match.bot.capitalize() if len(set(match.bots)) == 1 else "Mixed"
    with progress(f"{kind} games for {match.players}") as advance:

        def watch(report: "Report") -> None:
            news = f"widest gap {report.seats.widest}" if match.settle else ""
            advance(report.tally.games, match.games, news)

        return measure(match, crew, watch, stop, board)


def print_summary(reports: Sequence["Report"]) -> None:
    """The figures, and last, where the eye lands, what they mean."""
    from tabletop.lab.report import CAVEAT, board_names
    from tabletop.lab.summary import legend
    from tabletop.lab.verdict import is_settled

    out = console()
    out.print(_figures(reports))
    for name, report in zip(board_names(reports), reports, strict=True):
        out.print(f"\n{name}: {report.evidence}")
        out.print(report.verdict.headline, style=VERDICT_STYLES.get(report.verdict.kind, "bold"))
        for reason in report.verdict.reasons:
            out.print(f"  {reason}")
    if len(reports) > 1:
        out.print(f"\n{reports[0].against(reports[1])}", style="bold")
    if not any(r.match.settle for r in reports) and not all(is_settled(r.seats) for r in reports):
        out.print("\nTo play until the verdict is settled, use --settle.")
    out.print(f"\n{legend(reports[0])}\n{CAVEAT}", style="dim")


def _figures(reports: Sequence["Report"]) -> "Table":
    from rich.table import Table

    from tabletop.lab.report import board_names
    from tabletop.lab.summary import summarise

    table = Table(box=None, pad_edge=False, show_header=len(reports) > 1)
    table.add_column()
    for name in board_names(reports):
        table.add_column(name, overflow="fold")
    for section in summarise(reports).values():
        table.add_row(section.title, style="bold")
        for label, figures in section.rows.items():
            table.add_row(f"  {label}", *figures)
    return table


def print_tuned_json(tuned: "Layout", pairs: list[tuple["Report", "Report"]]) -> None:
    from tabletop.lab.report import reports_json

    print_json({"board": tuned.to_json(), "confirmations": [reports_json(pair) for pair in pairs]})


def print_confirmations(pairs: list[tuple["Report", "Report"]]) -> None:
    from tabletop.lab.report import CAVEAT
    from tabletop.lab.verdict import is_settled

    out = console()
    for after, before in pairs:
        out.print(after.evidence, style="bold")
        for label, report in (("before", before), ("after", after)):
            gap, plies = report.seats.widest, report.length.value
            drawn = f"{report.seats.endings.stalemate.value:.1%} stalemates"
            out.print(f"  {label:6}  widest gap {gap} points, {drawn}, {plies:.0f} plies a game")
        out.print(f"  {after.verdict.headline}\n")
    if not all(is_settled(after.seats) for after, _ in pairs):
        command = f"tabletop balance --board {quote(pairs[0][0].board)} --bot trained --settle"
        out.print(f"To play until a verdict is settled, run: {command}\n", soft_wrap=True)
    out.print(CAVEAT, style="dim")

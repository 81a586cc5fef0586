"""A report's figures as labelled text, with a column for each board."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop.lab.estimates import Rate
from tabletop.lab.report import Report
from tabletop.lab.seats import Standings

EVEN = "The dashed line marks an even share of the wins"


class Section(NamedTuple):
    """A heading, and under it each label with one figure for each board."""

    title: str
    rows: dict[str, list[str]]


def brackets(report: Report) -> str:
    """What the intervals promise."""
    stopping = ", which hold whenever the run stops" * report.match.settle
    return f"Brackets hold 95% intervals{stopping}."


def legend(report: Report) -> str:
    return f"{brackets(report)} Those of gaps allow for the many pairs compared."


def by_entry(report: Report) -> dict[str, Rate]:
    """Each rotating bot's wins, labelled with the number of seats that it takes."""
    return {f"{bot} × {report.match.seats.count(bot)}": rate for bot, rate in report.by_bot.items()}


def summarise(reports: Sequence[Report]) -> dict[str, Section]:
    """The sections, by key. A family that one board lacks has a dash in that column."""
    columns = [_figures(report) for report in reports]
    sections = {}
    for key, title in TITLES.items():
        labels = dict.fromkeys(label for column in columns for label in column[key])
        rows = {label: [column[key].get(label, "–") for column in columns] for label in labels}
        rows |= {label: rows.pop(label) for label in _LAST if label in rows}
        if rows:
            sections[key] = Section(title, rows)
    return sections


_EVEN, _GAP, _WIDEST = _LAST = "even share", "gap, points", "widest"
TITLES = {
    "bot": "Wins by bot",
    "family": "Wins by family",
    "place": "Wins by place in the turn order",
    "starter": "Gap in points, by who starts",
    "endings": "How games end",
    "length": "Game length in plies",
    "out": "Who is out first",
    "kills": "Kills in a game",
    "sniper": "First to take the sniper",
}


def _figures(report: Report) -> dict[str, dict[str, str]]:
    seats, quantiles, sniper = report.seats, report.length_quantiles, report.first_sniper_wins
    return {
        "bot": {entry: str(rate) for entry, rate in by_entry(report).items()},
        "family": _standings(seats.by_family),
        "place": _standings(seats.by_place),
        "starter": {
            **{f"{starter} starts": str(each.gap) for starter, each in seats.by_starter.items()},
            _WIDEST: str(seats.widest),
        },
        "endings": {ending: str(rate) for ending, rate in report.endings.items()},
        "length": {
            "mean": f"{report.length:.1f}",
            "median": str(quantiles["median"]),
            "middle 80%": f"{quantiles['p10']} to {quantiles['p90']}",
        },
        "out": {family: str(rate) for family, rate in report.first_out.items()},
        "kills": {f"by {weapon}": f"{mean:.2f}" for weapon, mean in report.kills.items()},
        "sniper": {"games with a taker": f"{sniper.games:,}", "the taker wins": str(sniper)},
    }


def _standings(standings: Standings) -> dict[str, str]:
    rates = {seat: str(rate) for seat, rate in standings.rates.items()}
    return rates | {_EVEN: f"{standings.even:.1%}", _GAP: str(standings.gap)}

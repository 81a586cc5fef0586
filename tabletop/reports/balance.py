"""A balance report as one offline page, for one board or for two side by side."""

from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path

from tabletop.art.wars.charts import Bar, bar_chart, heat_map, histogram
from tabletop.art.wars.positions import draw_position
from tabletop.art.wars.tokens import TokenFace
from tabletop.kit import Kit
from tabletop.lab.estimates import Rate, even_share, quantile
from tabletop.lab.report import CAVEAT, Report, board_names
from tabletop.lab.summary import EVEN, TITLES, by_entry, legend
from tabletop.render.colour import Colour
from tabletop.render.drawing import Drawing
from tabletop.render.html import render_page
from tabletop.reports.replay import replay_page

HEAT_GAMES = 100  # Heat maps count in so many games, which gives whole numbers.


def report_page(kit: Kit, reports: Sequence[Report]) -> str:
    """The page. Each kind of chart comes as a list, with one for each board, on one scale."""
    return render_page(
        Path(__file__).with_suffix(".html"),
        look=kit,
        reports=reports,
        names=board_names(reports),
        setups=[draw_position(kit, report.match.start()) for report in reports],
        charts=_bar_charts(kit, reports) | {"length": _lengths(kit, reports)},
        visits=_heat_maps(kit, reports, "visits", kit.theme.safe),
        deaths=_heat_maps(kit, reports, "deaths", kit.theme.danger),
        replays=[report.sample and replay_page(kit, report.sample) for report in reports],
        titles=TITLES,
        heat_games=HEAT_GAMES,
        parted=_parted,
        even=EVEN,
        legend=legend(reports[0]),
        caveat=CAVEAT,
    )


def _bar_charts(kit: Kit, reports: Sequence[Report]) -> dict[str, list[Drawing]]:
    by_seat: dict[str, list[Mapping[str, Rate]]] = {
        "family": [report.seats.by_family.rates for report in reports],
        "place": [report.seats.by_place.rates for report in reports],
        "out": [report.first_out for report in reports],
    }
    bars = {
        **{key: [_rates(r, families=key != "place") for r in by_seat[key]] for key in by_seat},
        "endings": [_rates(report.endings) for report in reports],
        **({"bot": [_rates(by_entry(r)) for r in reports]} if reports[0].by_bot else {}),
        "kills": [_kills(report) for report in reports],
    }

    def chart(key: str, board: int) -> Drawing:
        alike = bars["family"] + bars["place"] if key in ("family", "place") else bars[key]
        most = max(max((bar.value, *(bar.interval or ()))) for bar in chain(*alike))
        even = even_share(by_seat[key][board]) if key in by_seat else None
        percent = key != "kills"
        return bar_chart(kit, TITLES[key], bars[key][board], most, percent=percent, even=even)

    return {key: [chart(key, board) for board in range(len(reports))] for key in bars}


def _rates(rates: Mapping[str, Rate], *, families: bool = False) -> list[Bar]:
    return [
        Bar(name, r.value, r.interval, *_parted(r), TokenFace("don", name) if families else None)
        for name, r in rates.items()
    ]


def _kills(report: Report) -> list[Bar]:
    kills = report.kills.items()
    return [Bar(weapon, m.value, m.interval, *_parted(f"{m:.2f}")) for weapon, m in kills]


def _parted(figure: object) -> tuple[str, str]:
    """A figure as text, and apart from it its interval in brackets."""
    value, bracket, bounds = str(figure).partition("(")
    return value.strip(), bracket + bounds


def _lengths(kit: Kit, reports: Sequence[Report]) -> list[Drawing]:
    most = max(quantile(report.tally.lengths, 0.995) for report in reports)
    return [
        histogram(kit, TITLES["length"], r.tally.lengths, r.length_quantiles["median"], most)
        for r in reports
    ]


def _heat_maps(kit: Kit, reports: Sequence[Report], what: str, colour: Colour) -> list[Drawing]:
    heats = [
        {
            name: HEAT_GAMES * getattr(report.tally, what)[name] / max(report.tally.games, 1)
            for name in report.match.layout.grid.open
        }
        for report in reports
    ]
    most = max(max(heat.values()) for heat in heats)
    return [
        heat_map(kit, f"Heat map of {what}", report.match.layout.grid, heat, colour, most)
        for report, heat in zip(reports, heats, strict=True)
    ]

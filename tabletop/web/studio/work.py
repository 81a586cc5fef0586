"""The studio's slow work: measuring a draft's balance, and building its files."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import tabletop
from tabletop.documents import Json
from tabletop.errors import InputError
from tabletop.files import write_whole
from tabletop.kit import Kit
from tabletop.kit.options import remembered
from tabletop.lab.match import Match, Progress
from tabletop.lab.report import CAVEAT, Report, measure
from tabletop.lab.summary import EVEN, brackets
from tabletop.lab.verdict import POINTS, TOLERANCE
from tabletop.web.edition.packing import BOARD_FILE, Packed
from tabletop.web.tasks import StoppedError, Task


def balance(kit: Kit, match: Match, page: Path, task: Task) -> Json:
    """The verdict and each family's share of the wins. The whole report goes to `page`."""
    from tabletop.reports.balance import report_page

    def watch(report: Report) -> None:
        task.so_far = _figures(report) if match.settle else None  # Only these bear watching.
        task.progress(report.tally.games, match.games)

    report = measure(match, watch=watch, stop=task.stop, board=BOARD_FILE)
    if not report.tally.games:
        raise StoppedError("it was stopped before any game was played")
    write_whole(page, report_page(kit, [report]))
    return {
        **_figures(report),
        "verdict": report.verdict._asdict(),
        "stop": report.stop,
        "evidence": f"{report.evidence}. {brackets(report)} {CAVEAT}",
    }


def _figures(report: Report) -> Json:
    standings, gap = report.seats.by_family, report.seats.widest
    return {
        "gap": {"value": gap.value, "interval": (gap.low, gap.high), "words": report.widest_gap},
        "fair": {"value": TOLERANCE, "words": f"Fair up to {POINTS}"},
        "wins": {
            family: {"rate": rate.value, "interval": rate.interval, "words": str(rate)}
            for family, rate in standings.rates.items()
        },
        "even": {"rate": standings.even, "words": f"{EVEN}: {standings.even:.1%}."},
    }


def build(look: Packed, images_url: str, archive: Path, task: Task) -> Json:
    """Every target, zipped. The folder stays, for the studio to serve at `images_url`.

    Tabletop Simulator's saves would otherwise find their images by a path on this computer.
    """
    out = archive.with_suffix("")
    try:
        names = _build_into(out, look.copy, images_url, task.progress_or_stop)
    except InputError as error:
        raise InputError(look.as_theirs(str(error))) from None
    with ZipFile(archive, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as zipped:
        zipped.write(look.copy / BOARD_FILE, BOARD_FILE)
        for path in sorted(filter(Path.is_file, look.copy.rglob("*"))):
            zipped.write(path, f"tokens/{path.relative_to(look.copy).as_posix()}")
        for name in names:
            zipped.write(out / name, f"build/{name}")
    return {"bytes": archive.stat().st_size}


def _build_into(out: Path, tokens: Path, images_url: str, progress: Progress) -> list[str]:
    """Build every target, and name the files. `progress` raises an error to stop the build."""
    base_url = remembered(tokens, {}).get("base_url", images_url)
    built = tabletop.build(out, tokens=tokens, base_url=base_url, progress=progress)
    return [path.relative_to(out).as_posix() for path in built.files]

"""The studio's slow work: measuring a draft's balance, and building its files."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import tabletop
from tabletop.documents import Json, format_json
from tabletop.files import write_whole
from tabletop.kit import Kit
from tabletop.lab.match import Match, Progress
from tabletop.lab.report import CAVEAT, measure
from tabletop.lab.summary import EVEN
from tabletop.wars import Layout
from tabletop.web.tasks import StoppedError, Task

BOARD_FILE = "board.json"


def balance(kit: Kit, match: Match, page: Path, task: Task) -> Json:
    """The verdict and each family's share of the wins. The whole report goes to `page`."""
    from tabletop.reports.balance import report_page

    report = measure(match, progress=task.progress, stop=task.stop, board=BOARD_FILE)
    if not report.tally.games:
        raise StoppedError("it was stopped before any game was played")
    write_whole(page, report_page(kit, [report]))
    standings = report.seats.by_family
    return {
        "verdict": report.verdict._asdict(),
        "wins": {
            family: {"rate": rate.value, "interval": rate.interval, "words": str(rate)}
            for family, rate in standings.rates.items()
        },
        "even": {"rate": standings.even, "words": f"{EVEN}: {standings.even:.1%}."},
        "evidence": f"{report.evidence}. Brackets hold 95% intervals. {CAVEAT}",
    }


def build(kit: Kit, layout: Layout, archive: Path, task: Task) -> Json:
    """Every target, zipped. The folder stays: Tabletop Simulator's saves name its images."""
    out = archive.with_suffix("")
    names = _build_into(out, kit, layout, task.progress_or_stop)
    with ZipFile(archive, "w", ZIP_DEFLATED, compresslevel=1) as zipped:
        zipped.writestr(BOARD_FILE, format_json(layout.to_json()))
        for name in names:
            zipped.write(out / name, f"build/{name}")
    return {"bytes": archive.stat().st_size}


def _build_into(out: Path, kit: Kit, layout: Layout, progress: Progress) -> list[str]:
    """Build every target, and name the files. `progress` raises an error to stop the build."""
    theme, fonts = kit.theme.name, kit.fonts.users_files
    built = tabletop.build(
        out, board=layout, theme=theme, tokens=kit.folder, font=fonts, progress=progress
    )
    return [path.relative_to(out).as_posix() for path in built.files]

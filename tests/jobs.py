"""Parts of a build, made in the test's own process."""

import tempfile
from functools import cache
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile

import pytest

from tabletop.games.party.deck import DeckOrder
from tabletop.games.stock import Edition
from tabletop.kit import Kit
from tabletop.recipes import Recipe
from tabletop.render.paper import PAPERS
from tabletop.targets.base.job import Job
from tabletop.wars import Layout

SCRATCH = tempfile.TemporaryDirectory()


@cache
def run_here(job):
    """A job's result. One that yields files or findings gives a list of them."""
    given = [run_here(each) if isinstance(each, Job) else each for each in job.arguments]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tempfile, "tempdir", SCRATCH.name)
        result = job.run(*given)
        return list(result) if hasattr(result, "__next__") else result


def files_of(jobs):
    """What these jobs make, by path."""
    files = (file for job in jobs if isinstance(job, Job) for file in run_here(job))
    return {f.path: f.data.read_bytes() if isinstance(f.data, Path) else f.data for f in files}


def stock_order(theme="noir", tokens=None, layout=None, paper="a4", back_offset_mm=(0, 0), **deck):
    """An order for our two games: `stock_order(players=9, theme="low-ink")`."""
    kit = Kit.load(theme, tokens)
    game, _ = Edition.load(layout or Layout.load(), kit, None, DeckOrder(**deck))
    return Recipe(game, kit, (PAPERS[paper],), back_offset_mm, None).order(Path("build"))


def thing(order, key):
    """The component or document that has this key."""
    return next(each for box in order.boxes for each in box.contents if each.key == key)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {p.relative_to(folder).as_posix(): sha256(p.read_bytes()).hexdigest() for p in files}


def unzipped(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}

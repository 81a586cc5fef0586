import contextlib
import io
import json
import sys
from dataclasses import dataclass

import pytest
from filelock import FileLock
from hypothesis import settings

from tabletop.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@dataclass
class Run:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run_tabletop(*arguments, stdin=""):
    out, err = io.StringIO(), io.StringIO()
    with (
        pytest.MonkeyPatch.context() as patch,
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        patch.setattr(sys, "argv", ["tabletop", *map(str, arguments)])
        patch.setattr(sys, "stdin", io.StringIO(stdin))
        with pytest.raises(SystemExit) as stop:
            main()
    return Run(stop.value.code or 0, out.getvalue(), err.getvalue())


@pytest.fixture(scope="session")
def tabletop():
    """Runs the command as a user would: `tabletop("verify", path, "--json").json`."""
    return run_tabletop


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """The folder of a whole default build, made once. Copy it before changing anything."""
    shared = tmp_path_factory.getbasetemp()
    folder = (shared if worker_id == "master" else shared.parent) / "default-build"
    with FileLock(f"{folder}.lock"):
        if not (folder / "manifest.json").exists():
            run = run_tabletop("build", "--out", folder)
            assert run.code == 0, run.err
    return folder

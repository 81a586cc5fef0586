"""The package as pip installs it, used by a program in a folder of its own."""

import os
import re
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder
from jobs import contents

import tabletop
from tabletop.lab.learned import WEIGHTS

PROGRAM = """
import tabletop
built = tabletop.build("out")
print(tabletop.__file__, len(built.files) > 100, tabletop.verify(built.folder))
"""


def test_a_program_builds_the_same_bytes_from_the_wheel_and_keeps_other_files(built, tmp_path):
    builder = WheelBuilder(str(Path(__file__).parent.parent))
    (wheel,) = builder.build(directory=str(tmp_path), versions=["standard"])
    assert Path(wheel).name.startswith(f"tabletop-{tabletop.__version__}-")
    with ZipFile(wheel) as archive:
        archive.extractall(site := tmp_path / "site")
    assert (site / "tabletop/lab/weights.npy").read_bytes() == WEIGHTS.read_bytes()
    (home := tmp_path / "home").joinpath("out/print").mkdir(parents=True)
    (home / "out/print/notes.txt").write_text("mine")
    (home / "program.py").write_text(PROGRAM)
    elsewhere = {**os.environ, "PYTHONPATH": str(site), "PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    said = subprocess.check_output([sys.executable, "program.py"], cwd=home, env=elsewhere)
    assert said.decode().split() == [str(site / "tabletop/__init__.py"), "True", "[]"]

    first, second = contents(built), contents(home / "out")
    assert second.pop("print/notes.txt")
    # A Tabletop Simulator save holds the address of its own folder.
    moved = {path for path in first if re.fullmatch(r"tts/[^/]*\.json", path)}
    differing = {path for path in first | second if first.get(path) != second.get(path)}
    assert differing <= {*moved, "manifest.json", "index.html"}

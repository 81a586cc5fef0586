"""The package as pip installs it, used by a program in an empty folder."""

import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder

import tabletop
from tabletop.lab.learned import WEIGHTS

PROGRAM = """
import tabletop
built = tabletop.build("out", paper="a4", players=5)
print(tabletop.__file__, len(built.files) > 100, tabletop.verify(built.folder))
"""


def test_a_program_builds_and_verifies_from_the_wheel(tmp_path):
    builder = WheelBuilder(str(Path(__file__).parent.parent))
    (wheel,) = builder.build(directory=str(tmp_path), versions=["standard"])
    assert Path(wheel).name.startswith(f"tabletop-{tabletop.__version__}-")
    with ZipFile(wheel) as archive:
        archive.extractall(site := tmp_path / "site")
    assert (site / "tabletop/lab/weights.npy").read_bytes() == WEIGHTS.read_bytes()
    (empty := tmp_path / "empty").mkdir()
    (empty / "program.py").write_text(PROGRAM)
    environment = {**os.environ, "PYTHONPATH": str(site)}
    said = subprocess.check_output([sys.executable, "program.py"], cwd=empty, env=environment)
    assert said.decode().split() == [str(site / "tabletop/__init__.py"), "True", "[]"]

"""Typst, kept ready with a set of fonts. It sees no others, so every machine sets the same page."""

import json
import shutil
import tempfile
import weakref
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any

from tabletop.render.typeface import Typeface

LETTERING = Path(__file__).with_name("lettering.typ")

_SAMPLES = b'#import "lettering.typ": samples\n#samples(json("job.json"))'


class Typesetter:
    def __init__(self, faces: Iterable[Typeface]) -> None:
        import typst

        self.folder = Path(tempfile.mkdtemp(prefix="tabletop-"))
        weakref.finalize(self, shutil.rmtree, self.folder, ignore_errors=True)
        for n, path in enumerate(dict.fromkeys(face.path for face in faces)):
            _link(path, self.folder / f"font-{n}.ttf")  # Typst reads only whole folders.
        shutil.copyfile(LETTERING, self.folder / LETTERING.name)
        (self.folder / "main.typ").write_bytes(_SAMPLES)
        self._fonts = typst.Fonts(False, False, [self.folder])
        self._sampler = typst.Compiler(self.folder / "main.typ", font_paths=self._fonts)
        self._turn = Lock()

    def measure(self, setting: Mapping[str, Any]) -> tuple[float, float]:
        """The longest line, and the drop from the first baseline to the last, in ems."""
        with self._turn:
            self._give({"measure": [setting], "draw": []})
            width, drop = json.loads(self._sampler.query("metadata", field="value", one=True))
        return width, drop

    def svgs(self, settings: Iterable[Mapping[str, Any]]) -> list[bytes]:
        """Each setting with its letters outlined."""
        with self._turn:
            self._give({"measure": [], "draw": list(settings)})
            pages = self._sampler.compile(format="svg")
        return pages if isinstance(pages, list) else [pages or b""]

    def pdf(self, files: Iterable[tuple[str, bytes]]) -> bytes:
        """`main.typ`, which can read these files and no others."""
        import typst

        with tempfile.TemporaryDirectory(prefix="tabletop-") as folder:
            for name, content in files:
                Path(folder, name).write_bytes(content)
            return typst.compile(Path(folder, "main.typ"), font_paths=self._fonts, pdf_tags=False)

    def _give(self, job: Mapping[str, Any]) -> None:
        # As a file, since new `sys_inputs` make Typst forget all that it has worked out.
        (self.folder / "job.json").write_bytes(json.dumps(job).encode())


def typesetter(faces: tuple[Typeface, ...]) -> Typesetter:
    """This process's typesetter for these faces."""
    if not _kept(faces).folder.exists():  # Temporary files may be swept from under a server.
        _kept.cache_clear()
    return _kept(faces)


def _link(path: Path, link: Path) -> None:
    try:
        link.symlink_to(path)
    except OSError:  # Windows keeps links for administrators.
        shutil.copyfile(path, link)


_kept = lru_cache(maxsize=8)(Typesetter)

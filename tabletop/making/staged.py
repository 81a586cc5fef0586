"""A job's files, saved in the staging folder with their lines for the manifest."""

import io
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from PIL import Image

from tabletop.language import Language
from tabletop.phrases import say
from tabletop.targets.base.file import Entry, File, digest

Staged = tuple[Entry, Path]


def run_and_stage(
    folder: Path, language: Language, target: str, run: Callable[..., Iterable[File]], *given: Any
) -> list[Staged]:
    return [staged for file in run(*given) for staged in stage(folder, language, target, file)]


def stage(folder: Path, language: Language, target: str | None, file: File) -> Iterator[Staged]:
    """A file and its preview, each with its line in the manifest."""
    path = f"{target}/{file.path}" if target else file.path
    preview = f"previews/{path.replace('/', '-')}.jpg" if file.preview else None
    about, lead = language(file.about), file.lead and language(file.lead)
    yield _saved(folder, target, replace(file, path=path, about=about, lead=lead), preview)
    if preview and file.preview:
        px = Image.open(io.BytesIO(file.preview)).size
        about = language(say("A preview of {file}.", file=path))
        yield _saved(folder, target, File(preview, file.preview, about, px=px))


def _saved(folder: Path, target: str | None, file: File, preview: str | None = None) -> Staged:
    staged = Path(tempfile.mkdtemp(dir=folder), "new")
    if isinstance(file.data, Path):
        shutil.copyfile(file.data, staged)
    else:
        staged.write_bytes(file.data)
    mm = file.mm and tuple(round(side, 3) for side in file.mm)
    facts = staged.stat().st_size, digest(staged), mm, file.px, file.pages, file.count
    return Entry(file.path, target, file.about, *facts, preview, file.lead, file.ink), staged

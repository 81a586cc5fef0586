"""A draft's last report and last build, each kept with a note of what it was made from."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tabletop.documents import FORMAT, Json, format_json, parse_json
from tabletop.errors import InputError
from tabletop.files import read_text, write_whole
from tabletop.web.saves import STEADY
from tabletop.web.tasks import Task

SUFFIXES = {"balance": ".html", "build": ".zip"}
NOTED = {"id": str, "revision": str, "name": str, "result": dict}
UNKNOWN: Json = {"id": "", "revision": None, "name": "earlier", "result": None}

Work = Callable[[Path, Task], Json]  # Writes a file, and gives what a page shows of it.


@dataclass(frozen=True)
class Product:
    path: Path

    @classmethod
    def of(cls, data: Path, draft: str, job: str) -> "Product":
        return cls(data / "made" / f"{job}-{draft}{SUFFIXES[job]}")

    @staticmethod
    def files_of(data: Path, draft: str) -> list[Path]:
        """Every file and folder that was made from a draft."""
        return [path for job in SUFFIXES for path in data.glob(f"made/{job}-{draft}*")]

    def note(self) -> Json | None:
        """What the file was made from, if there is one. A lost note does not hide it."""
        with STEADY:
            if not self.path.exists():
                return None
            try:
                note = parse_json(read_text(self._note), str(self._note))
            except InputError:
                return UNKNOWN
        sound = isinstance(note, dict) and all(isinstance(note.get(k), NOTED[k]) for k in NOTED)
        return note if sound else UNKNOWN

    def make(self, work: Work, task: Task) -> Json:
        """The last file stays until this one is whole, and no note ever describes another file."""
        unfinished = self.path.with_suffix(".part")
        try:
            result = work(unfinished, task)
            note = {"format": FORMAT, **task.about, "id": task.id, "result": result}
            with STEADY:
                self._note.unlink(missing_ok=True)
                unfinished.replace(self.path)
                write_whole(self._note, format_json(note))
        finally:
            unfinished.unlink(missing_ok=True)
        return result

    @property
    def _note(self) -> Path:
        return self.path.with_suffix(".json")

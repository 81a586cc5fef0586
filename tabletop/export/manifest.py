"""`manifest.json`: every file of a build, and the edition that each target was made from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Self

from tabletop.documents import FORMAT, Json, format_json, read_document

MANIFEST = "manifest.json"


@dataclass(frozen=True)
class Entry:
    """One file. Paths start at the build's folder, and the gallery has no target."""

    path: str
    target: str | None
    about: str
    bytes: int
    sha256: str
    mm: tuple[float, ...] | None = None
    px: tuple[int, ...] | None = None
    pages: int | None = None
    count: int | None = None
    preview: str | None = None

    def is_intact(self, folder: Path) -> bool:
        """Whether the file is still what the build wrote."""
        path = folder / self.path
        if not path.is_file() or path.stat().st_size != self.bytes:
            return False
        return sha256(path.read_bytes()).hexdigest() == self.sha256


@dataclass(frozen=True)
class Manifest:
    editions: Mapping[str, Json] = field(default_factory=dict)
    entries: tuple[Entry, ...] = ()

    @classmethod
    def read(cls, folder: Path) -> Self:
        data = read_document(folder / MANIFEST, "manifest")
        entries = (
            Entry(**{key: tuple(v) if isinstance(v, list) else v for key, v in entry.items()})  # type: ignore[arg-type]
            for entry in data["files"]
        )
        return cls(data["targets"], tuple(entries))

    def to_bytes(self) -> bytes:
        files = [vars(entry) for entry in self.entries]
        return format_json({"format": FORMAT, "files": files, "targets": self.editions}).encode()

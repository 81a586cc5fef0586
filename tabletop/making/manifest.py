"""`manifest.json`: every file of a build, and the recipe that each target was made from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from tabletop.documents import FORMAT, Json, check_document, format_json, parse_json
from tabletop.files import read_text
from tabletop.targets.base.file import Entry

MANIFEST = "manifest.json"
MAX_BYTES = 20_000_000


@dataclass(frozen=True)
class Manifest:
    recipes: Mapping[str, Json] = field(default_factory=dict)
    entries: tuple[Entry, ...] = ()

    @classmethod
    def read(cls, folder: Path) -> Self:
        source = str(path := folder / MANIFEST)
        data = check_document(parse_json(read_text(path, MAX_BYTES), source), "manifest", source)
        entries = (
            Entry(**{key: tuple(v) if isinstance(v, list) else v for key, v in entry.items()})  # type: ignore[arg-type]
            for entry in data["files"]
        )
        return cls(data["targets"], tuple(entries))

    def to_bytes(self) -> bytes:
        files = [vars(entry) for entry in self.entries]
        return format_json({"format": FORMAT, "files": files, "targets": self.recipes}).encode()

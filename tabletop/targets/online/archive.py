"""ZIP archives whose bytes depend on nothing but their contents."""

import io
import zipfile
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from shutil import copyfileobj

from PIL import Image

from tabletop.targets.base.job import scratch

Problem = tuple[str, str]  # A finding's code, and what is wrong.

_UNIX = 3


def zipped(entries: Mapping[str, str | bytes | Path], comments: Mapping[str, str] = {}) -> Path:
    """Text is deflated. The rest are images and PDFs, which would not shrink."""
    with zipfile.ZipFile(path := scratch(), "w") as archive:
        for name, content in entries.items():
            entry = zipfile.ZipInfo(name)  # Dated 1980.
            entry.create_system, entry.external_attr = _UNIX, 0o100644 << 16
            entry.comment = comments.get(name, "").encode()
            method = zipfile.ZIP_DEFLATED if isinstance(content, str) else zipfile.ZIP_STORED
            if isinstance(content, Path):
                entry.file_size = content.stat().st_size
                with content.open("rb") as source, archive.open(entry, "w") as copy:
                    copyfileobj(source, copy)
            else:
                archive.writestr(entry, content, method)
    return path


def image_size(data: bytes) -> tuple[int, int]:
    return Image.open(io.BytesIO(data)).size


def repeated_ids(ids: list[str]) -> Iterator[Problem]:
    for name, count in Counter(ids).items():
        if count > 1:
            yield "repeated-id", f"the id {name!r} is used {count} times"

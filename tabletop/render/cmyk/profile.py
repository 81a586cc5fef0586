"""A print shop's colour profile, and how much ink it allows."""

import io
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any, Self

from PIL import Image, ImageChops, ImageCms

from tabletop.errors import InputError
from tabletop.files import read_bytes

MAX_BYTES = 20_000_000
INK_LIMIT = 240  # Percent, of the 400 that four solid inks make. DriveThruCards asks for this.
INK_LIMITS = 150, 400

_ASK = "ask the shop for the CMYK profile of its press"
_MOST_STRAY = 40  # Of 255: how far a middling colour may move on its way to ink and back.


@dataclass(frozen=True)
class Press:
    """A recipe keeps all but the profile itself, which is in the finished files."""

    name: str
    sha256: str
    ink_limit: float
    profile: bytes = field(default=b"", repr=False, compare=False)

    @classmethod
    def load(cls, path: Path, ink_limit: float = INK_LIMIT) -> Self:
        """The press, or an error if the file is no sound CMYK profile."""
        least, most = INK_LIMITS
        if not (isinstance(ink_limit, int | float) and least <= ink_limit <= most):
            raise InputError(f"`ink_limit` {ink_limit}: give {least} to {most}, in percent")
        data = read_bytes(path, MAX_BYTES)
        if fault := _fault(data):
            raise InputError(f"{path}: {fault}; {_ASK}")
        name = " ".join((_opened(data).profile.profile_description or path.stem).split())
        return cls(name[:200], sha256(data).hexdigest(), float(ink_limit), data)

    @property
    def is_too_new(self) -> bool:
        """PDF/X-1a is older than version 4 of the profiles' format."""
        return self.profile[8] > 2

    def to_json(self) -> dict[str, Any]:
        return {"name": self.name, "sha256": self.sha256, "ink_limit": self.ink_limit}


def transform(profile: bytes, source: str, to: str) -> ImageCms.ImageCmsTransform:
    """Between "CMYK" and "RGB" or "LAB". Paper is white, and the darkest ink is black."""
    ours = ImageCms.createProfile("LAB" if "LAB" in (source, to) else "sRGB")
    start, end = (_opened(profile), ours) if source == "CMYK" else (ours, _opened(profile))
    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
    flags |= ImageCms.Flags.NOOPTIMIZE  # Its short cuts cost accuracy, and we ask little of it.
    made = ImageCms.buildTransform(start, end, source, to, intent, flags)
    # Pillow copies this into every image, which is slow, and fails for some sound profiles.
    made.output_profile = ImageCms.ImageCmsProfile(ours)
    return made


def _opened(profile: bytes) -> ImageCms.ImageCmsProfile:
    return ImageCms.ImageCmsProfile(io.BytesIO(profile))


def _fault(data: bytes) -> str:
    if data[36:40] != b"acsp":
        return "not an ICC profile"
    if int.from_bytes(data[:4]) > len(data):
        return "damaged, since its end is missing"
    if data[16:20] != b"CMYK":
        return f"a profile for {data[16:20].decode('ascii', 'replace').strip()!r}, not for CMYK"
    if data[12:16] != b"prtr":
        return "not a printer's profile"
    tones = [(90, 90, 90), (190, 190, 190), (170, 100, 90), (100, 150, 110), (100, 120, 170)]
    sample = Image.frombytes("RGB", (len(tones), 1), b"".join(map(bytes, tones)))
    try:
        proof = transform(data, "CMYK", "RGB").apply(transform(data, "RGB", "CMYK").apply(sample))
    except (OSError, ImageCms.PyCMSError):
        return "damaged, since its colour tables cannot be read"
    if max(ImageChops.difference(sample, proof).tobytes()) > _MOST_STRAY:
        return "damaged, since its colour tables disagree"
    return ""

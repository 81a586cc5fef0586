"""What must be the same on two machines for them to play the same games."""

from hashlib import sha256
from pathlib import Path

LAB = Path(__file__).parent


def _digest(*contents: bytes) -> str:
    return sha256(b"".join(contents)).hexdigest()[:12]


def _sources() -> list[bytes]:
    """As text, since a checkout on Windows ends its lines differently."""
    paths = [LAB.parent / "hexes.py", *LAB.rglob("*.py"), *LAB.with_name("wars").rglob("*.py")]
    return sorted(path.read_text("utf-8").encode() for path in paths)


EDITION = {
    "code": _digest(*_sources()),
    "weights": _digest((LAB / "weights.npy").read_bytes()),
}

"""What must be the same on two machines for them to play the same games."""

from functools import cache
from hashlib import sha256
from pathlib import Path

LAB = Path(__file__).parent


@cache
def edition() -> dict[str, str]:
    """A digest of each part. Sources are read as text, since Windows ends its lines otherwise."""
    paths = [LAB.with_name("hexes.py"), *LAB.with_name("wars").rglob("*.py"), *LAB.rglob("*.py")]
    code = "".join(sorted(path.read_text("utf-8") for path in paths))
    return {
        "code": sha256(code.encode()).hexdigest(),
        "weights": sha256((LAB / "weights.npy").read_bytes()).hexdigest(),
    }

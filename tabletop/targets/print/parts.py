"""What a player prints, as the opening page of `everything` describes it, and what is beside it."""

from typing import NamedTuple

from tabletop.phrases import say_as
from tabletop.targets.base.job import Job

BUNDLE = "print-and-play.zip"  # It holds the parts in both looks.
# Translators: what to print on. This is ordinary printer paper.
PAPER = say_as("stock", "Paper")
# Translators: what to print on. This is thin card that a printer can take.
CARD = say_as("stock", "Thin card")


class Part(NamedTuple):
    """A run of pages in a finished PDF."""

    name: str
    path: str
    stock: str
    how: str
    is_optional: bool = False
    pages: range | None = None  # Counted from 0, if it is not the whole file.
    two_sided: str = ""  # The path of the same for a printer that prints on both sides.


class Aside(Job):
    """It makes what few players print, such as a poster or a cut file."""

"""A run of pages in a finished PDF, as the opening page of `everything` describes it."""

from typing import NamedTuple

from tabletop.phrases import say_as

# Translators: what to print on. This is ordinary printer paper.
PAPER = say_as("stock", "Paper")
# Translators: what to print on. This is thin card that a printer can take.
CARD = say_as("stock", "Thin card")


class Part(NamedTuple):
    name: str
    path: str
    stock: str
    how: str
    is_optional: bool = False
    pages: range | None = None  # Counted from 0, if it is not the whole file.

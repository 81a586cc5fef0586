"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
Board = Annotated[
    str, typer.Option("--board", metavar="FILE", help="A board file, or a built-in board's name.")
]
ThemeName = Annotated[
    str, typer.Option("--theme", metavar="NAME", help="noir, low-ink, or a theme of your own.")
]
Tokens = Annotated[
    Path | None,
    typer.Option(
        "--tokens", metavar="DIR", help="A folder of token files to use in place of ours."
    ),
]
Fonts = Annotated[
    list[Path] | None,
    typer.Option(
        "--font", metavar="FILE", help="A font for characters that ours lack. Repeatable."
    ),
]

"""Options that several commands share."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from tabletop.cli.console import warn
from tabletop.errors import InputError
from tabletop.token_files import unread_token_files

_TOKENS_HELP = "A folder of token files to lay over ours."


def _warn_of_unread_files(folder: Path | None) -> Path | None:
    for warning in unread_token_files(folder):
        warn(warning)
    if folder and any(folder.glob("[Aa][Rr][Tt]/*")):
        from tabletop.art.picture_findings import unused_pictures
        from tabletop.kit import Kit

        with suppress(InputError):  # A command that needs the pictures tells their faults.
            for finding in unused_pictures(Kit.load(folder=folder)):
                warn(finding.message)
    return folder


AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
Board = Annotated[
    str, typer.Option("--board", metavar="FILE", help="A board file, or a built-in board's name.")
]
ThemeName = Annotated[
    str, typer.Option("--theme", metavar="NAME", help="noir, low-ink, or a theme of your own.")
]
ThemeOrFolders = Annotated[
    str | None,
    typer.Option(
        "--theme", metavar="NAME", help="noir (the default), low-ink, or one of your own."
    ),
]
LanguageCode = Annotated[
    str | None,
    typer.Option("--language", metavar="CODE", help="The players' language, such as de, es or ru."),
]
Tokens = Annotated[
    Path | None,
    typer.Option("--tokens", metavar="DIR", help=_TOKENS_HELP, callback=_warn_of_unread_files),
]
# A build reports unread files among its own warnings.
BuildTokens = Annotated[Path | None, typer.Option("--tokens", metavar="DIR", help=_TOKENS_HELP)]
Fonts = Annotated[
    list[Path] | None,
    typer.Option(
        "--font", metavar="FILE", help="A font for characters that ours lack. Repeatable."
    ),
]

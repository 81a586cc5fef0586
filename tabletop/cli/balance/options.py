"""The options that `balance` and `tune` share."""

from typing import Annotated

import typer

Seed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same games.")]
Jobs = Annotated[
    int | None,
    typer.Option(metavar="N", help="Games played at once.  [default: one for each core]"),
]
MaxPlies = Annotated[
    int, typer.Option(metavar="N", help="Cut a game off as unfinished after this many turns.")
]
Budget = Annotated[
    int, typer.Option(metavar="N", help="How long search and master think a move over.")
]
Rules = Annotated[
    list[str] | None,
    typer.Option(
        "--rule", metavar="NAME", help="A house rule, such as optional-pickup. Repeatable."
    ),
]

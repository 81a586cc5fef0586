"""Private: the `tabletop` command. Each command imports its machinery only when it runs."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from tabletop.building import warm_up
from tabletop.errors import RuleError, TabletopError

if TYPE_CHECKING:
    from typer import Typer

# Modules here, in the order of the help, with the word that their commands go under.
_MODULES = {
    "build": None,
    "boards": None,
    "wars.show": None,
    "balance": None,
    "serve": None,
    "wars": "wars",
    "mafia": "mafia",
}
_ALONE = {"build": "build", "verify": "boards"}  # Commands that are spared the other modules.


def main() -> None:
    """Run a command, turning faults in its input into a message and an exit code."""
    gc.set_threshold(50_000)  # Imports make many objects and no garbage, so look for it seldom.
    atexit.register(gc.freeze)  # Collecting garbage on the way out only delays the prompt.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A pipe on Windows has few letters.
    command, *words = sys.argv[1:] or [""]
    try:
        _head_start(command, words)
        _app(command)(prog_name="tabletop")
    except KeyboardInterrupt:  # Before Typer is there to catch it.
        sys.exit(130)
    except TabletopError as error:
        from tabletop.cli.console import complain

        complain(error)
        sys.exit(1 if isinstance(error, RuleError) else 2)


def _head_start(command: str, words: Sequence[str]) -> None:
    """Start the workers before Typer reads the options, which takes it as long.

    What they will need is a guess, and a wrong one costs only time.
    """
    from tabletop.targets import TARGETS

    line = " ".join(words)
    if command == "build" and "--help" not in words:
        only = line.partition("--only")[2]
        targets = [target for name, target in TARGETS.items() if name in only or not only]
        warm_up(targets, "making.staged", "games.pictured" if "--game" in line else "games.stock")
    elif command == "verify" and any(map(os.path.isdir, words)):
        warm_up(TARGETS.values(), "making.verify", "games.stock")


def _app(command: str) -> "Typer":
    from typer import Typer

    app = Typer(
        help="Print, upload, referee and balance Mafia Wars and the Mafia party game.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,  # Plain help appears at once.
    )
    for module in [_ALONE[command]] if command in _ALONE else _MODULES:
        app.add_typer(import_module(f"{__name__}.{module}").app, name=_MODULES[module])
    return app

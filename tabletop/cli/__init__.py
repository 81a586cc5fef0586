"""Private: the `tabletop` command. Each command imports its machinery only when it runs."""

import atexit
import gc
import io
import sys

import typer

from tabletop.cli import balance, boards, build, mafia, serve, wars
from tabletop.cli.console import complain
from tabletop.cli.wars import show
from tabletop.errors import RuleError, TabletopError

app = typer.Typer(
    help="Print, upload, referee and balance Mafia Wars and the Mafia party game.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Plain help appears at once.
)
for commands in (build, boards, show, balance, serve):
    app.add_typer(commands.app)
app.add_typer(wars.app, name="wars")
app.add_typer(mafia.app, name="mafia")


def main() -> None:
    """Run a command, turning faults in its input into a message and an exit code."""
    atexit.register(gc.freeze)  # Collecting garbage on the way out only delays the prompt.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A pipe on Windows has few letters.
    try:
        app(prog_name="tabletop")
    except TabletopError as error:
        complain(error)
        sys.exit(1 if isinstance(error, RuleError) else 2)

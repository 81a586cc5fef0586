"""`tabletop balance` and `tabletop tune`: the commands in which bots play."""

import typer

from tabletop.cli.balance import measure, tune

app = typer.Typer()
app.command()(measure.balance)
app.command()(tune.tune)

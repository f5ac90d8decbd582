"""`brawler mode`"""

import typer

from brawler.cli.mode.rate import rate

app = typer.Typer(help="Measure modes.", no_args_is_help=True)
app.command()(rate)

"""`brawler arena`"""

import typer

from brawler.cli.arena.rate import rate

app = typer.Typer(help="Measure arenas.", no_args_is_help=True)
app.command()(rate)

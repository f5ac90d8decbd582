"""`brawler arena`"""

import typer

from brawler.cli.arena.generate import generate
from brawler.cli.arena.rate import rate

app = typer.Typer(help="Make and measure arenas.", no_args_is_help=True)
app.command()(generate)
app.command()(rate)

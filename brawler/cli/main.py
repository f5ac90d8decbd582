"""The `brawler` command. It exits with 0 on success, 2 on bad input and 1 on anything else."""

import os
import sys
from io import TextIOWrapper
from multiprocessing import freeze_support

import typer

from brawler.cli import (
    arena,
    balance,
    bench,
    check,
    config,
    mod,
    mode,
    play,
    record,
    replay,
    rerun,
    server,
    simulate,
    soak,
)
from brawler.cli.options import BadInputError
from brawler.datafile.problem import DataError
from brawler.protocol.setup import SetupError
from brawler.storage.mod_files import ModError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(play.play)
app.command()(check.check)
app.add_typer(config.app, name="config")
app.command()(simulate.simulate)
app.command()(balance.balance)
app.add_typer(arena.app, name="arena")
app.add_typer(mode.app, name="mode")
app.add_typer(mod.app, name="mod")
app.command()(record.record)
app.command()(replay.replay)
app.command()(rerun.rerun)
app.command()(server.server)
app.command()(bench.bench)
app.command()(soak.soak)


def main() -> None:
    freeze_support()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's would only spin.
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, TextIOWrapper):
            # Windows would write a file in its code page. A terminal may not show every letter.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        app(prog_name="brawler")
    except (DataError, SetupError, ModError, BadInputError) as error:
        print(error, file=sys.stderr)
        sys.exit(2)

"""`brawler rerun`"""

from pathlib import Path
from typing import Annotated

import typer

from brawler.cli.options import BadInputError
from brawler.datafile.text import read_text
from brawler.match.crash_report import OtherVersionError, read_report

_MOST_BYTES = 200_000_000


def rerun(report: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Play a crash report's match again, to the tick that failed."""
    try:
        match, log, tick = read_report(read_text(report, _MOST_BYTES))
    except OtherVersionError as error:
        raise BadInputError(f"{report} {error}") from None
    except ValueError as error:
        raise BadInputError(f"{report} is not a sound crash report: {str(error)[:200]}") from None
    match.follow(log, tick)
    print(f"Reached tick {tick}, with state {match.state_hash()}. Playing that tick.", flush=True)
    match.frame()
    match.follow(log, tick + 1)
    print("It played without an error, so the fault lies outside the simulation.")

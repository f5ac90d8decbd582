"""An unexpected error costs the match, but not the evening."""

import sys
import traceback
from collections.abc import Callable
from datetime import datetime

from brawler.datafile.folders import user_folder


def file_report(report: Callable[[str], str] | None) -> str:
    """For the exception that is being handled. Returns what to tell the player.

    If a match was being played, `report` turns the traceback into a file that plays it again.
    """
    trail = traceback.format_exc()
    print(trail, file=sys.stderr)
    name = f"{datetime.now():%Y-%m-%d_%H-%M-%S-%f}.{'json' if report else 'txt'}"
    path = user_folder() / "reports" / name
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(report(trail) if report else trail, encoding="utf-8")
    except OSError as error:
        return f"Something went wrong, and no report could be saved: {error.strerror}."
    return f"Sorry, something went wrong. A report is in {path}"

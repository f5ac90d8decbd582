"""An unexpected error costs the match, but not the evening."""

import sys
import traceback
from collections.abc import Callable
from datetime import datetime

from brawler.datafile.folders import user_folder
from brawler.storage.files import write_new
from brawler.storage.saver import Saver


def file_report(report: Callable[[str], str] | None, saver: Saver) -> str:
    """For the exception that is being handled. Returns what to tell the player.

    If a match was being played, `report` turns the traceback into a file that plays it again.
    """
    # The error may be about text that cannot be encoded.
    trail = traceback.format_exc().encode(errors="backslashreplace").decode()
    print(trail, file=sys.stderr)
    try:
        text, suffix = (report(trail), "json") if report else (trail, "txt")
    except Exception:  # The match is known to be broken, perhaps too badly to describe.
        text, suffix = trail, "txt"
    path = user_folder() / "reports" / f"{datetime.now():%Y-%m-%d_%H-%M-%S-%f}.{suffix}"
    saver.ask("crash report", lambda: write_new(path, text.encode()))
    return f"Sorry, something went wrong. A report goes to {path}"

"""An unexpected error costs the match, but not the evening."""

import sys
import traceback
from datetime import datetime

from brawler.datafile.folders import user_folder
from brawler.match.crash_report import write_report
from brawler.match.match import Match


def file_report(match: Match | None) -> str:
    """For the exception that is being handled. Returns what to tell the player."""
    trail = traceback.format_exc()
    print(trail, file=sys.stderr)
    name = f"{datetime.now():%Y-%m-%d_%H-%M-%S-%f}.{'json' if match else 'txt'}"
    path = user_folder() / "reports" / name
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(write_report(match, trail) if match else trail, encoding="utf-8")
    except OSError as error:
        return f"Something went wrong, and no report could be saved: {error.strerror}."
    return f"Sorry, something went wrong. A report is in {path}"

"""How much memory the game takes."""

import sys

from brawler.rules.rulebook import Rules
from brawler.trials.fixtures import Figures


def peak(_: Rules) -> Figures:
    if sys.platform == "win32":
        return {"peak_rss_mb": None}
    import resource

    most = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return {"peak_rss_mb": most // (1024 * 1024 if sys.platform == "darwin" else 1024)}

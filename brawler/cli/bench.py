"""`brawler bench`"""

import json
import platform
from collections.abc import Callable, Iterator

from brawler.cli.graphics import require_pygame_ce
from brawler.cli.options import Json
from brawler.cli.progress import tracked
from brawler.rules.loader import shipped_rules
from brawler.rules.rulebook import Rules

Figures = dict[str, float | str | None]


def bench(in_json: Json = False) -> None:
    """Measure seeded bot matches, under the shipped rules. It takes a few minutes."""
    require_pygame_ce()
    rules, trials = shipped_rules(), list(_trials())
    figures: Figures = {}
    for trial in tracked(trials, "Measuring", len(trials)):
        figures |= trial(rules)
    figures["python"] = platform.python_version()
    print(
        json.dumps(figures)
        if in_json
        else "\n".join(f"{name:36}{value}" for name, value in figures.items())
    )


def _trials() -> Iterator[Callable[[Rules], Figures]]:
    from brawler.trials import frames, memory, ticks

    yield from (ticks.tick_rates, ticks.baseline, ticks.crowding, frames.versus, memory.peak)

"""Memory over an evening: `python tools/long_evening.py [MINUTES]`.

Four bots play one party after another in the real application, with sound and recording, on a
simulated clock. One frame a second is drawn, in software at 720 lines. It needs Linux. A kill-cam
in a small arena sets the peak, so a leak would show in the least of each quarter of an hour.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from brawler.app import routes
from brawler.bench.memory import peak_megabytes
from brawler.bench.real_loop import RealLoop

STEPS_A_SECOND, MINUTES_A_LINE = 10, 15


def megabytes() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") >> 20


def main(minutes: int = 180) -> None:
    with TemporaryDirectory() as home:
        game, rounds, route = RealLoop(home).game, 0, None
        for _ in range(4):
            game.session.lobby.party.add_bot("normal")
        game.session.navigator.go(routes.NextMatch())
        sizes, blocks = [], []
        for minute in range(1, minutes + 1):
            for step in range(60 * STEPS_A_SECOND):
                (game.update if step % STEPS_A_SECOND else game.frame)(1 / STEPS_A_SECOND)
                if route is not (route := game.stack.route):
                    rounds += isinstance(route, routes.Scoreboard | routes.Finale)
                    sizes.append(megabytes())
                    blocks.append(sys.getallocatedblocks())
                if isinstance(route, routes.Title):
                    sys.exit("The game met an error, and went back to its title.")
            if minute % MINUTES_A_LINE == 0:
                print(
                    f"{minute:4} minutes, {rounds:3} rounds: at least {min(sizes)} MB and"
                    f" {min(blocks):,} of Python's blocks; a peak of {peak_megabytes()} MB",
                    flush=True,
                )
                sizes, blocks = [], []
        game.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))

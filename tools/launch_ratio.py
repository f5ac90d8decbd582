"""The launch against the first release's, by turns: `python tools/launch_ratio.py [LAUNCHES]`.

A launch runs from the command to the title's first frame. The first of each, which fills the
caches, is given apart.
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from release import HEADLESS, ROOT, checked_out

LONGEST = 60


def launch(tree: Path, home: Path) -> float:
    env = os.environ | HEADLESS | {"PYTHONPATH": str(tree), "BRAWLER_HOME": str(home)}
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    trace = home.with_suffix(".jsonl")
    trace.write_bytes(b"")
    command, start = [sys.executable, "-m", "brawler", "--trace", str(trace)], time.perf_counter()
    with subprocess.Popen(command, cwd=tree, env=env) as game:
        while b"first_frame" not in trace.read_bytes():
            if game.poll() is not None or time.perf_counter() - start > LONGEST:
                game.kill()
                sys.exit(f"The game in {tree} did not reach its title.")
            time.sleep(0.005)
        seconds = time.perf_counter() - start
        game.kill()
    return seconds


def main(launches: int = 10) -> None:
    with checked_out() as folder:
        first, *later = (
            (launch(folder / "release", folder / "then"), launch(ROOT, folder / "now"))
            for _ in range(launches + 1)
        )
    medians = tuple(map(statistics.median, zip(*later, strict=True)))
    for label, (then, now) in (("First", first), ("Median of the rest", medians)):
        print(f"{label}: {now:.2f} s against {then:.2f}, or {now / then:.2f} times")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))

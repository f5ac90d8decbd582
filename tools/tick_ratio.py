"""Ticks a second against a release's, side by side: `python tools/tick_ratio.py [COMMIT]`.

Both play seeded Survival between normal bots on the release's own arena files, which this version
loads as a mod. They take turns, a second of play at a time, so that a noisy machine slows both.
"""

import os
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from release import FIRST_RELEASE, ROOT, checked_out

SECONDS = 15

# It uses only the Python interface, which every release has.
PLAYER = """
import sys, time
from brawler import Match, MatchSetup, SeatSetup, load_rules

rules = load_rules(sys.argv[1])
CLASSES = "samurai sohei ashigaru ninja tsukai_ban ronin ikko_ikki sapper villager".split()
for line in sys.stdin:
    if words := line.split():
        arena, count, seed = words[0], int(words[1]), int(words[2])
        seats = tuple(
            SeatSetup(seat=seat, class_id=CLASSES[(seed + seat) % 9], skill="normal")
            for seat in range(count)
        )
        match = Match(rules, MatchSetup(seats=seats, seed=seed, mode="survival", arena=arena))
        while all(event.kind != "fight_began" for event in match.step()):
            pass
    first, start = match.tick, time.process_time()
    while match.tick < first + 60 and match.result is None:
        match.step()
    print(match.tick - first, time.process_time() - start, flush=True)
"""


def start(tree: Path, mod: Path) -> subprocess.Popen[str]:
    env = os.environ | {"PYTHONPATH": str(tree), "BRAWLER_HOME": str(mod / "home")}
    command, pipe = [sys.executable, "-c", PLAYER, str(mod)], subprocess.PIPE
    return subprocess.Popen(command, cwd=tree, env=env, stdin=pipe, stdout=pipe, text=True)


def play_a_second(player: subprocess.Popen[str], line: str) -> complex:
    """Ticks, and seconds as the imaginary part."""
    assert player.stdin and player.stdout
    print(line, file=player.stdin, flush=True)
    return complex(*map(float, player.stdout.readline().split()))


def compare(release: Path, mod: Path, seeds: int) -> None:
    arenas = sorted(path.stem for path in (mod / "arenas").iterdir())
    with start(release, mod) as then, start(ROOT, mod) as now:
        for count in (4, 8):
            old = new = 0j
            for seed, arena in enumerate(arenas * seeds):
                for line in (f"{arena} {count} {seed}", *[""] * (SECONDS - 1)):
                    old, new = old + play_a_second(then, line), new + play_a_second(now, line)
            before, after = old.real / old.imag, new.real / new.imag
            print(f"{count} bots: {after:.0f} against {before:.0f}, or {after / before:.2f} times")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default=FIRST_RELEASE)
    parser.add_argument("--seeds", type=int, default=4, help="for each arena")
    asked = parser.parse_args()
    with checked_out(asked.commit) as folder:
        shutil.copytree(folder / "release/config/arenas", folder / "mod/arenas")
        compare(folder / "release", folder / "mod", asked.seeds)

"""A frame's cost against the first release's: `python tools/frame_ratio.py [TRIAL...]`.

Each plays the same eight bots on the release's River Crossing, in its real loop and in a process of
its own. They take turns, a second of play at a time, so that a noisy machine slows them all.
Each measures its spare time in its own CPU time, so it works ahead as on an idle machine.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path

from release import FIRST_RELEASE, HEADLESS, ROOT, checked_out

# Each defines `start(seed)` and `frame()`.
THEN = """
from brawler.app.game import Game
from brawler.app.session import Launch, Route
from brawler.app.trace import Trace
from brawler.app.window import open_display
from brawler.datafile.folders import shipped
from brawler.rules.house import HouseRules
from brawler.rules.layers import read_layers
from brawler.trials.frames import shipped_painter

open_display()
house = HouseRules(read_layers([shipped("config")], []))
house.change({"match.arena": "river_crossing"})
game = Game(Launch(seed=1), house, shipped_painter(), Trace())
for class_id in list(house.rules.classes)[:8]:
    game.session.party.add_bot("normal").class_id = class_id

def frame():
    began = time.thread_time()
    game.frame(1 / 60)
    return (time.thread_time() - began) * 1000

def start(seed):
    game.session.go(Route.MATCH)
    for _ in range(round(house.rules.match.countdown * 60)):
        frame()
"""
NOW = """
from brawler import MatchSetup, load_rules
from brawler.bench.fixtures import bots
from brawler.bench.large_arena import with_large_arena
from brawler.bench.real_loop import RealLoop

mod, arena, lines, backend = sys.argv[1:]
rules = with_large_arena(load_rules(mod))
loop = RealLoop(os.environ["BRAWLER_HOME"], int(lines), gl=backend == "gl")
frame = loop.frame

def start(seed):
    loop.start(rules, MatchSetup(seats=bots(rules, 8), seed=seed, arena=arena))
"""
SERVE = """
time.perf_counter = time.thread_time
for line in sys.stdin:
    if line.strip():
        start(int(line))
    print([frame() for _ in range(60)], flush=True)
"""
TRIALS = {
    "software": ("river_crossing", "720", "software"),
    "gl": ("river_crossing", "720", "gl"),
    "gl_4k": ("river_crossing", "2160", "gl"),
    "software_large": ("large", "720", "software"),
    "gl_large": ("large", "720", "gl"),
}
"""Any other is an arena, its lines and its back end: `cedar_camp,720,gl`."""


def start(tree: Path, script: str, home: Path, *arguments: str) -> subprocess.Popen[str]:
    env = os.environ | HEADLESS | {"PYTHONPATH": str(tree), "BRAWLER_HOME": str(home)}
    command = [sys.executable, "-c", f"import os, sys, time{script}{SERVE}", *arguments]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, cwd=tree, env=env, stdin=pipe, stdout=pipe, text=True)


def compare(players: dict[str, subprocess.Popen[str]], matches: int, seconds: int) -> None:
    frames: dict[str, list[float]] = {name: [] for name in players}
    for seed in range(1, matches + 1):
        for line in (str(seed), *[""] * (seconds - 1)):
            for name, player in players.items():
                assert player.stdin and player.stdout
                print(line, file=player.stdin, flush=True)
                frames[name] += json.loads(player.stdout.readline())
        print(f"After match {seed} of {matches}:")
        report(frames)


def report(frames: dict[str, list[float]]) -> None:
    figures = {
        name: (statistics.fmean(each), statistics.quantiles(each, n=100)[98])
        for name, each in frames.items()
    }
    old_mean, old_tail = figures[FIRST_RELEASE]
    for name, (mean, tail) in figures.items():
        print(f"{name:28}mean {mean:5.2f} ms ({mean / old_mean:.2f} times)", end="   ")
        print(f"99th percentile {tail:5.2f} ms ({tail / old_tail:.2f} times)", flush=True)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="*", default=TRIALS, help=", ".join(TRIALS))
    parser.add_argument("--matches", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=20, help="of each match")
    asked = parser.parse_args()
    with checked_out() as folder, ExitStack() as stack:
        shutil.copytree(folder / "release/config/arenas", folder / "mod/arenas")
        trials = {name: TRIALS.get(name) or name.split(",") for name in asked.trials}
        players = {FIRST_RELEASE: start(folder / "release", THEN, folder / "home")} | {
            trial: start(ROOT, NOW, folder / trial, str(folder / "mod"), *arguments)
            for trial, arguments in trials.items()
        }
        compare(
            {trial: stack.enter_context(player) for trial, player in players.items()},
            asked.matches,
            asked.seconds,
        )

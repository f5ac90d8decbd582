"""The whole application, with no screen or speakers: its launch, its menus and many rematches."""

import os
import statistics
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from brawler.app import routes
from brawler.app.game import Game
from brawler.app.screens.play.fight import FightScreen
from brawler.app.shell.launch import Launch
from brawler.app.shell.trace import Trace
from brawler.app.shell.window import open_display
from brawler.bench.fixtures import Readings
from brawler.bench.memory import peak_megabytes
from brawler.bench.real_loop import go_headless, shipped_renderer
from brawler.datafile.folders import shipped
from brawler.protocol.units import MOST_SEATS, TICK_RATE
from brawler.rules.loading.layers import read_layers
from brawler.rules.loading.overrides import RuleOverrides
from brawler.rules.maps.arena_draw import possible_arenas
from brawler.rules.root import Rules

_LAUNCHES, _LONGEST_LAUNCH = 6, 60
_REMATCHES, _TICKS_OF_EACH, _DRAWN_EVERY = 100, 150, 5
_IDLE_SECONDS = 4


def launch(_: Rules) -> Readings:
    """From the command to the title's first frame, once one launch has warmed the caches."""
    with TemporaryDirectory() as home:
        go_headless(home)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each would compile the game afresh.
        seconds = [_launch(Path(home) / f"{number}.jsonl") for number in range(_LAUNCHES)]
    return {"launch_s": round(statistics.median(seconds[1:]), 2)}


def rematches(_: Rules) -> Readings:
    """Eight bots of random classes in every arena, at 1080 lines, with sound and recording."""
    with TemporaryDirectory() as home:
        go_headless(home)
        open_display()
        overrides = RuleOverrides(read_layers([shipped("config")], []))
        overrides.change({"match.countdown": 0})
        game, peaks = Game(Launch(seed=1), overrides, shipped_renderer(), Trace()), []
        game.session.preferences.set_option("lines", 1080)
        for _seat in range(MOST_SEATS):
            game.session.lobby.party.add_bot("normal")
        for arena in islice(cycle(possible_arenas(overrides.rules, "survival")), _REMATCHES):
            overrides.change({"match.arena": arena, "match.playlist": "none"})
            game.session.navigator.go(routes.NextMatch())
            for _frame in range(_TICKS_OF_EACH // _DRAWN_EVERY):
                game.frame(_DRAWN_EVERY / TICK_RATE)
                game.stack.top.pass_spare_time(0.01)
            peaks.append(peak_megabytes())
        fight = game.stack.top
        assert isinstance(fight, FightScreen)
        game.session.navigator.open(routes.Pause(fight.live))
        figures: Readings = {"pause_percent_of_a_core": _idle(game)}
        game.session.navigator.go(routes.MainMenu())
        figures["menu_percent_of_a_core"] = _idle(game)
        game.close()
    return figures | {"rss_mb_after_50_rematches": peaks[_REMATCHES // 2], "peak_rss_mb": peaks[-1]}


def _launch(trace: Path) -> float:
    program = [sys.executable] if hasattr(sys, "frozen") else [sys.executable, "-m", "brawler"]
    trace.touch()
    start = time.perf_counter()
    with subprocess.Popen([*program, "--trace", trace]) as game:
        while b"first_frame" not in trace.read_bytes():
            if game.poll() is not None or time.perf_counter() - start > _LONGEST_LAUNCH:
                game.kill()
                raise RuntimeError("The game did not reach its title.")
            time.sleep(0.005)
        seconds = time.perf_counter() - start
        game.kill()
    return seconds


def _idle(game: Game) -> int:
    game.frame(0)
    game.frame(1)
    pygame.time.set_timer(pygame.QUIT, _IDLE_SECONDS * 1000, 1)
    used, start = time.process_time(), time.perf_counter()
    game.loop()
    game.session.navigator.quitting = False
    return round(100 * (time.process_time() - used) / (time.perf_counter() - start))

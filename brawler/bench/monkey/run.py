"""One run of the monkey. Its seed decides every press, every edit and the length of every frame."""

import io
import multiprocessing
import os
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pygame

from brawler.app.game import Game
from brawler.app.shell.launch import Launch
from brawler.app.shell.window import open_display
from brawler.bench.monkey.coverage import no_frames, routes_shown
from brawler.bench.monkey.mischief import Mischief
from brawler.bench.monkey.rule_edits import RuleEditor
from brawler.bench.monkey.sofa import Gesture, Sofa
from brawler.bench.monkey.way_out import TrappedError, find_way_out
from brawler.input.bindings import Button

_GESTURES_IN_A_BOUT = (10, 50)
_REGULARS = ("Aki", "Bo", "Zoë", "太郎", "W" * 12)
_OUT_OF_REACH = "https://server.invalid"
"""`BRAWLER_LISTEN` has it refused before anything is sent."""
_IN_FULL_EVERY, _FEW_LINES = 5, 540
"""Sound and a full canvas are half the work. Most seeds have no speakers, and a small canvas."""


class MonkeyResult(NamedTuple):
    seed: int
    frames: int
    frames_by_route: Counter[str]
    fault: str | None


def run_monkey(open_game: Callable[[Launch], Game], frames: int, seed: int) -> MonkeyResult:
    """It plays at least so many frames, and then finds its way out of wherever it is."""
    with (
        _sandbox(sound=seed % _IN_FULL_EVERY == 0) as home,
        redirect_stderr(io.StringIO()) as errors,
    ):
        monkey, fault = _Monkey(open_game, home, seed, errors), None
        try:
            while monkey.frames < frames:
                monkey.play_one_launch(frames)
        except (TrappedError, _SwallowedError) as error:
            fault = str(error)
        except Exception:
            fault = traceback.format_exc()
    where = f"frame {monkey.frames}, on {monkey.route}: "
    return MonkeyResult(seed, monkey.frames, monkey.frames_by_route, fault and where + fault)


class _SwallowedError(Exception):
    """The crash guard, or a thread, printed a traceback and the game went on."""


class _Monkey:
    def __init__(
        self, open_game: Callable[[Launch], Game], home: Path, seed: int, errors: io.StringIO
    ) -> None:
        self.frames, self.frames_by_route, self.route = 0, no_frames(), "launch"
        self._open_game, self._errors, self._rng = open_game, errors, Random(f"monkey {seed}")
        self._is_small = seed % _IN_FULL_EVERY > 0
        self._editor = RuleEditor(home / "config", self._rng)

    def play_one_launch(self, until: int) -> None:
        rng = self._rng
        launch = Launch(
            seed=rng.randrange(10**6),
            debug=rng.random() < 0.3,
            bots=rng.choice((0, 0, 1, 7)),
            server=_OUT_OF_REACH if rng.random() < 0.3 else None,
        )
        game = self._open_game(launch)
        if self._is_small:
            game.session.preferences.set_option("lines", _FEW_LINES)
        for name in rng.sample(_REGULARS, rng.randrange(len(_REGULARS))):
            game.session.lobby.profile_store.add_profile(name)
            game.session.tournament.switch(name)
        sofa = Sofa(game, rng)
        try:
            for seconds in self._gestures(sofa, until):
                self._play_frame(game, seconds)
                if game.session.navigator.quitting:
                    break
        finally:
            sofa.unplug(sofa.pads)
            game.close()
            pygame.event.clear()
        self._check_errors()

    def _gestures(self, sofa: Sofa, until: int) -> Gesture:
        mischief = Mischief(sofa, self._editor)
        yield from sofa.frame()
        for _ in range(self._rng.randint(1, 3)):
            yield from sofa.plug()
            yield from sofa.tap(sofa.pads[-1], Button.SOUTH)
        while True:
            yield from mischief.set_off()
            for _ in range(self._rng.randint(*_GESTURES_IN_A_BOUT)):
                if self.frames < until:
                    yield from mischief.next_gesture()
            yield from find_way_out(sofa)
            if self.frames >= until:
                return

    def _play_frame(self, game: Game, seconds: float) -> None:
        self.frames, self.route = self.frames + 1, type(game.stack.route).__name__
        game.frame(seconds)
        self._check_errors()
        self.frames_by_route.update(route.__name__ for route in routes_shown(game.stack))

    def _check_errors(self) -> None:
        _, heading, rest = self._errors.getvalue().partition("Traceback (most recent call last)")
        if heading:
            raise _SwallowedError(heading + rest)


@contextmanager
def _sandbox(*, sound: bool) -> Iterator[Path]:
    """A user folder of its own, and no window. Any sound goes nowhere."""
    before, children = dict(os.environ), multiprocessing.active_children()
    with TemporaryDirectory(prefix="brawler-monkey-") as home:
        os.environ.update(
            BRAWLER_HOME=home,
            BRAWLER_LISTEN="127.0.0.1",
            SDL_VIDEODRIVER="dummy",
            SDL_AUDIODRIVER="dummy" if sound else "none",
            SDL_NO_SIGNAL_HANDLERS="1",  # Or a request to end would be one more closed window.
        )
        try:
            open_display()
            pygame.scrap.put_text("")  # Or one seed would paste the room's code of the one before.
            yield Path(home)
        finally:
            for gif_maker in multiprocessing.active_children():
                if gif_maker not in children:
                    gif_maker.kill()
                    gif_maker.join()
            os.environ.clear()
            os.environ.update(before)

"""The real application, with no screen or speakers, timed a whole frame at a time."""

import os
import time

from brawler.app import routes
from brawler.app.game import Game
from brawler.app.play.live_match import LiveMatch
from brawler.app.shell.launch import Launch
from brawler.app.shell.presenters import GlPresenter
from brawler.app.shell.trace import Trace
from brawler.app.shell.window import open_display
from brawler.app.sources.local_match import LocalMatch
from brawler.datafile.assets import Assets
from brawler.datafile.folders import shipped
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import TICK_RATE
from brawler.rules.loading.layers import read_layers
from brawler.rules.loading.overrides import RuleOverrides
from brawler.rules.root import Rules
from brawler.view.backends.backend import NoGlError
from brawler.view.renderer import Renderer
from brawler.view.sprites.schemas import read_recipes


def shipped_renderer(lines: int = 720) -> Renderer:
    assets = Assets([shipped("assets")])
    return Renderer(assets, read_recipes(assets), lines)


def go_headless(home: str) -> None:
    os.environ.update(BRAWLER_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    # With SDL's handlers, a trial that failed could not be ended.
    os.environ.update(BRAWLER_LISTEN="127.0.0.1", SDL_NO_SIGNAL_HANDLERS="1")


class RealLoop:
    """Raises NoGlError."""

    def __init__(self, home: str, lines: int = 720, *, gl: bool = False) -> None:
        go_headless(home)
        if gl:
            # Mesa then does all that it would for a GPU, and rasterises nothing.
            os.environ.update(SDL_VIDEODRIVER="offscreen", GALLIUM_NOOP="1")
        open_display()
        overrides = RuleOverrides(read_layers([shipped("config")], []))
        launch = Launch(seed=1, renderer="gl" if gl else "software")
        self.game = game = Game(launch, overrides, shipped_renderer(), Trace())
        if not gl:
            game.session.preferences.set_option("lines", lines)
        elif not isinstance(game.window.presenter, GlPresenter):
            raise NoGlError(*game.window.notes)
        game.window.presenter.window.size = lines * 16 // 9, lines
        for _ in range(100):
            if game.session.renderer.size[1] != lines:
                game.frame(0)
                time.sleep(0.02)

    def start(self, rules: Rules, setup: MatchSetup) -> LiveMatch:
        """It plays through the countdown."""
        session, match = self.game.session, LocalMatch.start(rules, setup)
        while len(list(session.lobby.party)) < len(setup.seats):
            session.lobby.party.add_bot("normal")
        live = LiveMatch(match, session.renderer, session.replays.new_file())
        session.navigator.go(routes.Fight(live))
        while live.scene.frame.countdown:
            self.frame()
        return live

    def frame(self) -> float:
        """The main thread's milliseconds: input, tick, picture, sound, recording and presenting."""
        start = time.thread_time()
        self.game.frame(1 / TICK_RATE)
        return (time.thread_time() - start) * 1000

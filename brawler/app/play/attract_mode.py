"""The bots who fight behind the menus."""

from random import Random

from brawler.app.play.live_match import LiveMatch
from brawler.match.match import Match, past_countdown
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.rules.root import Rules
from brawler.view.gfx.colours import INK
from brawler.view.renderer import Renderer

_BOTS = 4
_DAWN_TICKS = 30


class AttractMode:
    """Each fight fades up from the dark. The first waits for a tick, so the title need not wait."""

    def __init__(self, rules: Rules, renderer: Renderer, seed: int) -> None:
        self._rules, self._renderer, self._rng = rules, renderer, Random(seed)
        self.live: LiveMatch | None = None
        self._dark_for = _DAWN_TICKS

    def tick(self) -> None:
        if self.live is None or self.live.match.result:
            self.live, self._dark_for = self._new_match(), _DAWN_TICKS
        self.live.tick({})
        self._dark_for = max(0, self._dark_for - 1)

    def start_again(self) -> None:
        self.live = None

    def restage(self) -> None:
        if self.live:
            self.live.restage()

    def draw(self, blend: float, dimmed: float) -> None:
        if self.live is None:
            self._renderer.canvas.fill(INK)
        else:
            self.live.scene.draw(blend, hud=False)
            self._renderer.dim(dimmed + (1 - dimmed) * self._dark_for / _DAWN_TICKS)

    def _new_match(self) -> LiveMatch:
        rng, rules = self._rng, self._rules
        seats = tuple(
            SeatSetup(
                seat=seat,
                class_id=rng.choice(list(rules.classes)),
                skill=rng.choice(list(rules.bots)),
            )
            for seat in range(_BOTS)
        )
        match = Match(rules, MatchSetup(seats=seats, seed=rng.getrandbits(32), mode="survival"))
        return LiveMatch(past_countdown(match), self._renderer)

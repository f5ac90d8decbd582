"""The bots who fight behind the menus."""

from random import Random

from brawler.app.sources.local_match import LocalMatch
from brawler.app.sources.match_view import MatchView
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.rules.root import Rules
from brawler.view.renderer import Renderer

_BOTS = 4
_FADE_TICKS = 30


class AttractMode:
    """Each fight fades up from the dark. The first waits for a tick, so the title need not wait."""

    def __init__(self, rules: Rules, renderer: Renderer, seed: int) -> None:
        self._rules, self._renderer, self._rng = rules, renderer, Random(seed)
        self.view: MatchView[LocalMatch] | None = None
        self._dark_for = _FADE_TICKS

    def tick(self) -> None:
        if self.view is None or self.view.source.result:
            self.view, self._dark_for = self._new_match(), _FADE_TICKS
        self.view.advance()
        self._dark_for = max(0, self._dark_for - 1)

    def start_again(self) -> None:
        self.view = None

    def draw(self, blend: float, dimmed: float) -> None:
        if self.view is None:
            self._renderer.dim(1)
        else:
            self.view.scene.draw(blend, hud=False)
            self._renderer.dim(dimmed + (1 - dimmed) * self._dark_for / _FADE_TICKS)

    def _new_match(self) -> MatchView[LocalMatch]:
        rng, rules = self._rng, self._rules
        seats = tuple(
            SeatSetup(
                seat=seat,
                class_id=rng.choice(list(rules.classes)),
                skill=rng.choice(list(rules.bots)),
            )
            for seat in range(_BOTS)
        )
        setup = MatchSetup(seats=seats, seed=rng.getrandbits(32), mode="survival", mutators=())
        source = LocalMatch.start(rules, setup, countdown=False)
        return MatchView(source, self._renderer, bars=0)

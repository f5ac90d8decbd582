"""The bots who fight behind the menus."""

from random import Random

from brawler.app.play.live_match import Bout
from brawler.match.match import Match, past_countdown
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.rules.root import Rules
from brawler.view.gfx.colours import INK
from brawler.view.renderer import Painter

_BOTS = 4
_DAWN_TICKS = 30


class Backdrop:
    """Each fight fades up from the dark. The first waits for a tick, so the title need not wait."""

    def __init__(self, rules: Rules, painter: Painter, seed: int) -> None:
        self._rules, self._painter, self._dice = rules, painter, Random(seed)
        self.bout: Bout | None = None
        self._dark_for = _DAWN_TICKS

    def tick(self) -> None:
        if self.bout is None or self.bout.match.result:
            self.bout, self._dark_for = self._new_bout(), _DAWN_TICKS
        self.bout.tick({})
        self._dark_for = max(0, self._dark_for - 1)

    def start_again(self) -> None:
        self.bout = None

    def restage(self) -> None:
        if self.bout:
            self.bout.restage()

    def draw(self, blend: float, dimmed: float) -> None:
        if self.bout is None:
            self._painter.canvas.fill(INK)
        else:
            self.bout.scene.draw(blend, hud=False)
            self._painter.dim(dimmed + (1 - dimmed) * self._dark_for / _DAWN_TICKS)

    def _new_bout(self) -> Bout:
        dice, rules = self._dice, self._rules
        seats = tuple(
            SeatSetup(
                seat=seat,
                class_id=dice.choice(list(rules.classes)),
                skill=dice.choice(list(rules.bots)),
            )
            for seat in range(_BOTS)
        )
        match = Match(rules, MatchSetup(seats=seats, seed=dice.getrandbits(32), mode="survival"))
        return Bout(past_countdown(match), self._painter)

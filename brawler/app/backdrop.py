"""The bots who fight behind the menus."""

from random import Random

from brawler.app.bout import Bout
from brawler.match.match import Match
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.rules.rulebook import Rules
from brawler.view.painter import Painter

_BOTS = 4


class Backdrop:
    def __init__(self, rules: Rules, painter: Painter, seed: int) -> None:
        self._rules, self._painter, self._dice = rules, painter, Random(seed)
        self.bout = self._new_bout()

    def tick(self) -> None:
        if self.bout.match.result:
            self.bout = self._new_bout()
        self.bout.tick({})

    def start_again(self) -> None:
        self.bout = self._new_bout()

    def restage(self) -> None:
        self.bout.restage()

    def draw(self, blend: float, dimmed: float) -> None:
        self.bout.scene.draw(blend, hud=False)
        self._painter.dim(dimmed)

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
        while match.frame().countdown:
            match.step()
        return Bout(match, self._painter)

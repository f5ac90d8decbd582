"""A second chance at the final blow, which counts for nothing."""

from brawler.app import routes
from brawler.app.navigation import Route
from brawler.app.play.live_match import LiveMatch
from brawler.app.screens.play.fight import FightScreen
from brawler.app.session import Session
from brawler.app.sources.local_match import LocalMatch
from brawler.protocol.events.match import CountdownTicked, FightBegan
from brawler.protocol.setup import Result
from brawler.view.gfx import colours
from brawler.view.gfx.layout import CENTRE, HEIGHT, WIDTH

_COUNT, _TICKS_PER_COUNT = 3, 40


class RetryScreen(FightScreen):
    earns_hats = False

    def __init__(self, session: Session, real: LiveMatch, then: Route | None = None) -> None:
        assert isinstance(real.source, LocalMatch)
        assert real.source.result
        rewound = real.source.rewound(real.source.result.ticks)
        super().__init__(session, LiveMatch(rewound, session.renderer))
        self._real, self._then = real, then or routes.Results(real)
        self._wait = _COUNT * _TICKS_PER_COUNT

    def tick(self) -> None:
        if not self._wait:
            super().tick()
            return
        if self._wait % _TICKS_PER_COUNT == 0:
            self.session.audio.play(CountdownTicked.kind)
        self._wait -= 1
        if not self._wait:
            self.session.audio.play(FightBegan.kind)
            self.controllers.forget_presses()

    def finish(self, result: Result) -> None:
        names = ", ".join(self.live.scene.player_styles[seat].name for seat in result.winners)
        outcome = names or ("a defeat" if result.defeat else "a draw")
        self.session.toasts.say(f"That time: {outcome}. The result stands.", 4)
        self._real.rebuild_scene()
        self.navigator.go(self._then)

    def draw(self, blend: float) -> None:
        super().draw(1 if self._wait else blend)
        self.renderer.text(
            "Retry: the result stands", complex(WIDTH / 2, HEIGHT - 20), 20, colours.GOLD
        )
        if self._wait:
            self.renderer.text(str(-(-self._wait // _TICKS_PER_COUNT)), CENTRE - 60j, 130)

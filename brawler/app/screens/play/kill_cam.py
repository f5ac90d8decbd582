"""The last seconds again, slowly and closer."""

from brawler.app import routes
from brawler.app.play.live_match import LiveMatch
from brawler.app.replays.playback import ReplayPlayer
from brawler.app.screens.screen import FORWARD, Screen
from brawler.app.session import Session
from brawler.audio.ambience import ambience_names
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.protocol.events.match import Died
from brawler.protocol.units import ticks
from brawler.storage.replays.reader import Replay
from brawler.view.gfx import colours
from brawler.view.gfx.layout import HEIGHT
from brawler.view.hud.death_words import draw_subtitle, sentence_of
from brawler.view.renderer import LEFT

_BEFORE, _AFTER = 1.8, 0.55
_SPEED, _BARS = 0.5, 56
_HOLD_TO_SKIP = 0.45


class KillCamScreen(Screen):
    tune = None
    clicks = False
    live: LiveMatch

    def __init__(self, session: Session, live: LiveMatch) -> None:
        super().__init__(session)
        self.live, result = live, live.source.result
        assert live.recording
        assert result
        replay = Replay(bytes(live.recording.recorder.data))
        self._end = min(len(replay) - 1, result.ticks + ticks(_AFTER))
        moment = replay.moment(result.ticks)
        deaths = [event for event in moment.events if isinstance(event, Died)][-1:]
        seats = [death.by_seat for death in deaths] or result.winners
        cast = [card.entity for card in moment.frame.cards if card.seat in seats and card.entity]
        cast += [death.who.entity for death in deaths]
        start = result.ticks - ticks(_BEFORE)
        self._playback = ReplayPlayer(replay, self.renderer, start, bars=_BARS, close_up=cast)
        self._fresh: set[Press] = set()
        styles, words = self._playback.scene.player_styles, self.renderer.recipes.hud.deaths
        self._sentence = sentence_of(deaths[0], words, styles) if deaths else ()

    @property
    def ambience(self) -> tuple[str, ...]:
        return ambience_names(self._playback.scene.frame)

    @property
    def speed(self) -> float:
        return _SPEED

    def press(self, press: Press) -> None:
        """A button that was already down when the match ended is never among these."""
        if press.button in FORWARD and not press.by_mouse:
            self._fresh.add(press)
        elif press.button is Button.ESCAPE or press.by_mouse:
            self.navigator.go(routes.Results(self.live))

    def tick(self) -> None:
        events = self._playback.advance()
        self.session.audio.hear(events, self._playback.scene.side_of)
        skipped = any(it.device.held_for(it.button) >= _HOLD_TO_SKIP for it in self._fresh)
        if skipped or self._playback.index >= self._end:
            self.navigator.go(routes.Results(self.live))

    def draw(self, blend: float) -> None:
        renderer = self.renderer
        self._playback.scene.draw(blend, hud=False)
        for top in (0, HEIGHT - _BARS):
            renderer.fill(renderer.screen._replace(top=top, height=_BARS), colours.INK)
        renderer.text("The final blow", 28 + 28j, 30, colours.GOLD, align=LEFT)
        draw_subtitle(renderer, self._sentence)
        self.draw_prompts((Button.SOUTH, "Hold to skip"))

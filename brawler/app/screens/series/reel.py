"""Moments of a series, shown again: one final blow, or the best of them all."""

from collections.abc import Sequence

from brawler.app import routes
from brawler.app.navigation import Route
from brawler.app.play.evening import Clip
from brawler.app.play.highlights import Highlight
from brawler.app.play.live_match import LiveMatch
from brawler.app.replays.playback import ReplayPlayer
from brawler.app.screens.screen import Screen
from brawler.app.screens.series import flow
from brawler.app.screens.series.names import winners_name
from brawler.app.session import Session
from brawler.app.shell.gc_tuning import sweep_memory
from brawler.app.widgets.holds import Holds
from brawler.audio.ambience import ambience_names
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.protocol.units import ticks
from brawler.storage.replays.reader import Replay
from brawler.view.gfx import colours
from brawler.view.gfx.layout import HEIGHT, WIDTH
from brawler.view.hud.death_words import draw_subtitle, sentence_of
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import LEFT

_BARS, _SLOW, _SLOW_FROM = 56, 0.5, ticks(0.45)
_FOOT = (HEIGHT - 24) * 1j


class _ClipsScreen(Screen):
    tune: str | None = None
    clicks = False
    live: LiveMatch
    before, after = 1.7, 0.45
    """The seconds of the match that are shown on either side of the kill."""

    def __init__(
        self, session: Session, live: LiveMatch, clips: Sequence[Clip], then: Route
    ) -> None:
        super().__init__(session)
        self.live, self._clips, self._then = live, list(clips), then
        self._holds = Holds()
        self._show_next()

    @property
    def ambience(self) -> tuple[str, ...]:
        return ambience_names(self._playback.scene.frame)

    @property
    def speed(self) -> float:
        return _SLOW if self._playback.index >= self._clip.highlight.tick - _SLOW_FROM else 1

    def press(self, press: Press) -> None:
        self._holds.press(press)
        if press.button is Button.ESCAPE or press.by_mouse:
            self.navigator.go(self._then)

    def tick(self) -> None:
        playback = self._playback
        self.session.audio.hear(playback.advance(), playback.scene.side_of)
        is_done = playback.is_at_end or playback.index >= self._clip.highlight.tick + ticks(
            self.after
        )
        if self._holds.take(Button.SOUTH) or (is_done and not self._clips):
            self.navigator.go(self._then)
        elif is_done:
            self._show_next()
            sweep_memory()  # The last clip's ground goes before this one's is baked.

    def draw(self, blend: float) -> None:
        renderer, scene, highlight = self.renderer, self._playback.scene, self._clip.highlight
        scene.draw(blend, hud=False)
        for top in (0, HEIGHT - _BARS):
            renderer.fill(renderer.screen._replace(top=top, height=_BARS), colours.INK)
        self.draw_prompts((Button.SOUTH, "Hold to skip"))
        style = scene.player_styles[highlight.seat]
        draw_marker(renderer, highlight.seat, style, 32 + _FOOT, 1.3)
        words = f"{style.name}: {highlight.caption}"
        renderer.text(words, 58 + _FOOT, 26, colours.GOLD, align=LEFT, width=490)
        renderer.text(self.heading(), WIDTH / 2 + 28j, 26, width=WIDTH - 40)
        if death := highlight.death:
            deaths = renderer.recipes.hud.deaths
            draw_subtitle(renderer, sentence_of(death, deaths, scene.player_styles))

    def draw_behind(self) -> None:
        self._playback.scene.draw(hud=False)

    def heading(self) -> str:
        return "The final blow"

    def _show_next(self) -> None:
        self._clip = clip = self._clips.pop(0)
        start, cast = clip.highlight.tick - ticks(self.before), clip.highlight.cast
        self._playback = ReplayPlayer(
            Replay(clip.replay), self.renderer, start, bars=_BARS, close_up=cast
        )


class RoundKillCamScreen(_ClipsScreen):
    after = 0.2
    before = flow.KILL_CAM * _SLOW - after

    def __init__(self, session: Session, live: LiveMatch, highlight: Highlight) -> None:
        assert live.recording
        clip = Clip(highlight, 0, bytes(live.recording.recorder.data))
        then = routes.Scoreboard(live, flow.SCOREBOARD_AFTER_KILL_CAM)
        super().__init__(session, live, [clip], then)


class ReelScreen(_ClipsScreen):
    def __init__(self, session: Session, live: LiveMatch) -> None:
        assert session.evening.series
        self._winners = winners_name(live, session.evening.series.winners)
        self.tune = session.audio.next_battle_tune(live.scene.frame.arena.theme, 0)
        super().__init__(session, live, session.evening.clips, routes.Finale(live))

    def heading(self) -> str:
        return f"The series goes to {self._winners}  ·  Best moments: round {self._clip.round}"

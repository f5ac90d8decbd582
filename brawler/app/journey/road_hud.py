"""What lies over the road: the next step, notices, the small map, hints and the history."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from brawler.app.journey.history import History, HistoryLine
from brawler.app.journey.region_map import RegionMap
from brawler.app.play.live_match import LiveMatch
from brawler.app.session import Session
from brawler.app.widgets.hints_in_play import HintsInPlay
from brawler.app.widgets.icon import draw_icon
from brawler.app.widgets.prompts import basic_hints, draw_hints
from brawler.input.bindings import Control
from brawler.modes.journey.events import Announced
from brawler.modes.journey.queries import AskChart, Chart, Moment
from brawler.protocol.events.base import Event
from brawler.protocol.units import ticks
from brawler.view.gfx import colours
from brawler.view.gfx.layout import BAR_HEIGHT, HEIGHT, WIDTH, Box
from brawler.view.hud.make_way import opacity_among
from brawler.view.renderer import LEFT, Renderer

_SMALL_MAP = Box(WIDTH - 182, HEIGHT - 122, 168, 108)
_TOP, _WIDEST = BAR_HEIGHT + 24, 400
_HISTORY = Box(10, HEIGHT - 160, 310, 150)
_CHART_EVERY, _MOST_NOTICES, _FADE = 6, 3, 20
_SECONDS, _PER_LETTER, _BASICS_FOR = 2.5, 0.05, 12.0


class _Notice(NamedTuple):
    text: str
    icon: str
    left: int
    """Ticks."""


class RoadHud:
    def __init__(self, session: Session, live: LiveMatch) -> None:
        self._session, self._live, self._renderer = session, live, session.renderer
        self._chart = cast(Chart, live.source.ask(AskChart()))
        self._map = RegionMap(self._renderer, live.scene.frame.arena, _SMALL_MAP, ())
        self._hints, self.history = HintsInPlay(), History()
        self.notices: list[_Notice] = []
        """The first few are shown, and the rest wait."""

    def tick(self, events: Sequence[Event]) -> None:
        match, lobby = self._live.source, self._session.lobby
        if match.tick % _CHART_EVERY == 0:
            self._chart = cast(Chart, match.ask(AskChart()))
        shown = (it._replace(left=it.left - 1) for it in self.notices[:_MOST_NOTICES] if it.left)
        self.notices[:_MOST_NOTICES] = shown
        for event in events:
            if isinstance(event, Announced):
                self._tell(event.text, event.icon)
        if events:
            names = {seat.number: lobby.name_of(seat) for seat in lobby.party}
            self.history.hear(events, match.rules, names)

    def tell_of_save(self, *, is_saved: bool) -> None:
        self._tell("Saved." if is_saved else "You will rise here.", "icons/wayside_shrine")

    def draw(self, moment: Moment, *, with_history: bool) -> None:
        if moment.stall:
            return
        renderer, scene, top = self._renderer, self._live.scene, float(_TOP)
        bodies = scene.bodies
        if moment.goal and moment.is_at_peace and not moment.speech:
            top = self._draw_strip(moment.goal, "ui/quest", colours.GOLD, top, bodies, 1)
        for text, icon, left in () if moment.speech else self.notices[:_MOST_NOTICES]:
            top = self._draw_strip(text, icon, colours.PAPER, top, bodies, min(1, left / _FADE))
        opacity = opacity_among(self._map.box, bodies) * (1 if moment.is_at_peace else 0.5)
        self._map.draw(self._chart, scene.player_styles, small=True, opacity=opacity)
        if with_history and not moment.speech:
            self._draw_history(self.history.lines, opacity_among(_HISTORY, bodies))
        hints = {
            seat.number: ([seat.device.glyph_of(Control(hint[0]))], hint[1])
            for seat in self._session.lobby.party
            if seat.device and (hint := moment.hints.get(seat.number))
        }
        firsts = {hint[1]: seat for seat, hint in reversed(hints.items())}
        self._hints.draw(renderer, scene, {seat: hints[seat] for seat in firsts.values()})
        if not moment.speech:
            self._draw_basics()

    def _tell(self, text: str, icon: str) -> None:
        if all(notice.text != text for notice in self.notices):
            self.notices.append(_Notice(text, icon, ticks(_SECONDS + _PER_LETTER * len(text))))

    def _draw_strip(
        self, text: str, icon: str, ink: str, top: float, bodies: Sequence[Box], opacity: float
    ) -> float:
        """Returns where the next one goes."""
        renderer = self._renderer
        width = renderer.text_width(text, 17) + 4
        lines = 1 if width < _WIDEST else 1 + int(width * 1.15 // _WIDEST)
        shape = Box(0, 0, min(width, _WIDEST) + (52 if icon else 24), 12 + 22 * lines)
        strip = renderer.cached_panel(shape, _paint_strip, shape, text, icon, ink)
        box = shape.moved(complex(10, top))
        renderer.sprite(strip, box.corner, opacity * opacity_among(box, bodies))
        return top + shape.height + 5

    def _draw_history(self, lines: Sequence[HistoryLine], opacity: float) -> None:
        renderer, styles = self._renderer, self._live.scene.player_styles
        lines = lines or [HistoryLine("Nothing has happened yet.", None)]
        height = 10 + 20 * len(lines)
        box = _HISTORY._replace(top=_HISTORY.top + _HISTORY.height - height, height=height)
        renderer.panel(box, colours.INK, radius=10, opacity=0.8 * opacity)
        for row, (text, seat, times) in enumerate(lines):
            ink = colours.PAPER if seat is None else styles[seat].colour
            at, words = (
                box.corner + complex(10, 15 + row * 20),
                text + f" ×{times}" * (times > 1),
            )
            renderer.text(
                words, at, 15, ink, align=LEFT, width=_HISTORY.width - 20, opacity=opacity
            )

    def _draw_basics(self) -> None:
        """A journey has no countdown to show them in."""
        match, renderer = self._live.source, self._renderer
        played = match.tick + (match.setup.journey.ticks if match.setup.journey else 0)
        if played < ticks(_BASICS_FOR):
            box = Box.around(complex(WIDTH / 2, HEIGHT - 40), 620, 44)
            renderer.panel(box, colours.NIGHT, colours.GOLD, 22)
            draw_hints(renderer, basic_hints(self._session.controllers.last_device), box.centre)


def _paint_strip(renderer: Renderer, box: Box, text: str, icon: str, ink: str) -> None:
    renderer.panel(box, colours.INK, radius=12, opacity=0.82)
    if icon:
        draw_icon(renderer, icon, complex(21, box.height / 2), 24)
    left = 40 if icon else 12
    renderer.paragraph(text, Box(left, 6, box.width - left - 10, box.height - 11), 17, ink)

"""The map of the region, and its quests."""

from typing import cast

from brawler.app.journey.campaign import Campaign
from brawler.app.journey.region_map import PIN_LOOKS, RegionMap
from brawler.app.play.live_match import LiveMatch
from brawler.app.screens.dialog import Dialog
from brawler.app.screens.screen import BACKWARD, FORWARD
from brawler.app.session import Session
from brawler.app.widgets.icon import draw_icon
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.modes.journey.queries import AskChart, AskJournal, Chart, Entry, Journal
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.renderer import LEFT

_MAP, _LIST = Box(28, 108, 812, 522), Box(862, 104, 394, 530)
_PITCH, _ROWS = 72, 7
_KEY = {
    "quest": "The story",
    "errand": "An errand",
    "news": "News",
    "shrine": "Shrine",
    "shop": "Shop",
    "camp": "Monsters",
    "find": "A find",
}


class JournalScreen(Dialog):
    patience = 10.0

    def __init__(self, session: Session, live: LiveMatch, campaign: Campaign) -> None:
        super().__init__(session)
        self._live, self._campaign, self._first = live, campaign, 0
        self._chart = cast(Chart, live.source.ask(AskChart(with_props=True)))
        self._journal = cast(Journal, live.source.ask(AskJournal()))
        self._map = RegionMap(self.renderer, live.scene.frame.arena, _MAP, self._chart.blocked)

    def press(self, press: Press) -> None:
        if press.button in (*BACKWARD, Button.START):
            self.navigator.close()
        elif press.button in FORWARD:
            self._campaign.shows_history ^= True
        elif press.button in (Button.UP, Button.DOWN):
            first = self._first + (1 if press.button is Button.DOWN else -1)
            self._first = max(0, min(first, len(self._journal.entries) - _ROWS))

    def draw(self, blend: float) -> None:
        renderer, scene = self.renderer, self._live.scene
        self.draw_dialog(scene.frame.arena.name, 0.92)
        self._map.draw(self._chart, scene.player_styles, small=False)
        at = complex(_MAP.left + 24, 654)
        for kind, words in _KEY.items():
            draw_icon(renderer, PIN_LOOKS[kind], at, 22)
            renderer.text(words, at + 17, 16, colours.SOFT, align=LEFT)
            at += renderer.text_width(words, 16) + 52
        renderer.panel(_LIST, colours.NIGHT, colours.PANEL, 14)
        for row, entry in enumerate(self._journal.entries[self._first :][:_ROWS]):
            self._draw_entry(entry, _LIST.corner + complex(26, 28 + row * _PITCH))
        found, secrets = self._journal.secrets
        at = complex(_LIST.centre.real, 654)
        renderer.text(f"Secrets found here: {found} of {secrets}", at, 18, colours.GOLD)
        history = f"{'Hide' if self._campaign.shows_history else 'Show'} the history in play"
        self.draw_prompts((Button.SOUTH, history), (Button.EAST, "Back"))

    def _draw_entry(self, entry: Entry, at: complex) -> None:
        renderer, width = self.renderer, _LIST.width - 60
        look = PIN_LOOKS["quest" if entry.main else "errand"] if entry.step else "icons/bell"
        draw_icon(renderer, look, at, 24)
        ink = colours.GOLD if entry.step else colours.MUTED
        renderer.text(entry.name, at + 22, 20, ink, align=LEFT, width=width)
        box, ink = Box(at.real + 22, at.imag + 13, width, 42), colours.PAPER if entry.step else ink
        renderer.paragraph(entry.step or "Done.", box, 16, ink)

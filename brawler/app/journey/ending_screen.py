"""What became of everyone, a line at a time, and then the journey's figures."""

from typing import cast

from brawler.app import routes
from brawler.app.play.live_match import LiveMatch
from brawler.app.screens.screen import BACKWARD, FORWARD, Screen
from brawler.app.session import Session
from brawler.app.widgets.icon import draw_icon
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.modes.journey.rules import JourneyRules
from brawler.protocol.journey import JourneySave
from brawler.protocol.units import TICK_RATE
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box, ease_out
from brawler.view.renderer import MIDDLE
from brawler.view.sprites.skeleton import SpriteKey

_DEAF_FOR = 0.8
"""Seconds on each page, so that one player who mashes does not take it from the others."""
_MIDDLE = WIDTH / 2


class EndingScreen(Screen):
    def __init__(self, session: Session, live: LiveMatch, save: JourneySave) -> None:
        super().__init__(session)
        rules, own = live.source.rules, cast(JourneyRules, live.source.mode_rules)
        self.tune, self._live, self._save = own.ending_tune, live, save
        self.lines = [it for it in rules.regions[own.region].epilogue if it.holds(save.flags)]
        self.page, self._turned_at = 0, 0.0

    def tick(self) -> None:
        """The world is held still."""

    def press(self, press: Press) -> None:
        if self.age - self._turned_at < _DEAF_FOR or press.button not in (*FORWARD, *BACKWARD):
            return
        if self.page == len(self.lines):
            self.navigator.go(routes.MainMenu())
        else:
            self.page = self.page + 1 if press.button in FORWARD else len(self.lines)
            self._turned_at = self.age

    def draw_behind(self) -> None:
        self._live.scene.draw(hud=False)

    def draw(self, blend: float) -> None:
        renderer, shown = self.renderer, ease_out((self.age - self._turned_at) * 1.5)
        self.draw_behind()
        renderer.dim(0.78)
        if self.page == len(self.lines):
            self._draw_figures()
            self.draw_prompts((Button.SOUTH, "Main menu"))
            return
        line = self.lines[self.page]
        if line.look:
            renderer.ellipse(complex(_MIDDLE, 260), 140, colours.GOLD, 0.2 * shown)
            look, at = f"things/{line.look}", complex(_MIDDLE, 260)
            draw_icon(renderer, look, at, 220, seconds=self.age, opacity=shown)
        renderer.paragraph(line.text, Box(200, 460 - 20 * shown, 880, 160), 28, align=MIDDLE)
        self.draw_prompts((Button.SOUTH, "Next"), (Button.EAST, "Skip"))

    def _draw_figures(self) -> None:
        renderer, save, rules = self.renderer, self._save, self._live.source.rules
        renderer.keyed_sprite(SpriteKey("ui/ribbon"), complex(_MIDDLE, 110))
        renderer.text("The end", complex(_MIDDLE, 103), 34)
        cards, styles = self._live.scene.frame.cards, self._live.scene.player_styles
        for place, card in enumerate(cards):
            feet = complex(_MIDDLE + (place - (len(cards) - 1) / 2) * 130, 330)
            look, tint = f"fighters/{card.look}", styles[card.seat].colour
            pose = renderer.library.key(look, "taunt", self.age % 1, self.age, tint=tint, size=1.8)
            renderer.keyed_sprite(pose, feet)
        regions, flags = rules.regions.values(), set(save.flags)
        errands = [
            not it.step(flags) for each in regions for it in each.quests.values() if not it.main
        ]
        secrets = [
            name in flags for each in regions for name, it in each.finds.items() if it.secret
        ]
        for place, (label, figure) in enumerate(
            (
                ("Minutes", str(save.ticks // TICK_RATE // 60)),
                ("Errands", f"{sum(errands)} of {len(errands)}"),
                ("Secrets", f"{sum(secrets)} of {len(secrets)}"),
                ("Skills", str(len(save.skills))),
            )
        ):
            box = Box.around(complex(_MIDDLE + (place - 1.5) * 220, 450), 200, 100)
            renderer.panel(box, colours.NIGHT, colours.PANEL, 14)
            renderer.text(figure, box.centre - 14j, 34, colours.GOLD)
            renderer.text(label, box.centre + 26j, 18, colours.SOFT)
        words = "The roads stay open. Choose this journey again to look for what you missed."
        renderer.text(words, complex(_MIDDLE, 570), 21)

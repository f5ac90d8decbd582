"""Plays with a pad whose mapping has only a d-pad, South and East."""

from unittest.mock import patch

from brawler.app.widgets import prompts
from brawler.bench.monkey.coverage import routes_shown
from brawler.bench.virtual_pad import BARE
from brawler.input.device import HOLD_TO_PAUSE
from tests.app_driver import way_to

VILLAGE = """
village:
  starting_gold: 200
  happening_chance: 0
  nights: {arrival: 0.5, longest: 1}
  waves: [{raiders: {slime: 2}, elder: Hello.}, {raiders: {slime: 1}}]
"""


class Walker:
    """It notes every route that it sees, and every button that is pictured there."""

    def __init__(self, app):
        self.app, self.pad = app, app.plug(without=BARE)
        self.routes, self.glyphs = set(), {}

    def look(self):
        app = self.app
        with patch.object(prompts, "draw_glyph", wraps=prompts.draw_glyph) as draw_glyph:
            words = app.words()
        self.routes |= routes_shown(app.game.stack)
        shown = {call.args[1] for call in draw_glyph.call_args_list}
        self.glyphs.setdefault(app.screen, set()).update(shown)
        return words

    def tap(self, buttons, then=None):
        """`then` is the screen that they must lead to."""
        self.app.tap(buttons, self.pad)
        assert self.app.screen == (then or self.app.screen)
        return self.look()

    def choose(self, label, then=None):
        self.app.choose(label)
        return self.tap("", then)

    def hold(self, buttons, seconds, then=None):
        for button in buttons.split():
            self.pad.press(button)
        self.app.wait(seconds)
        for button in buttons.split():
            self.pad.release(button)
        self.app.wait(0.25)
        return self.tap("", then)

    def enter(self, item, then):
        return self.tap(way_to(self.app, item), then)

    def to_menu_afresh(self):
        self.tap("b " * bool(self.app.game.stack.top._group) + "b", "title")
        self.tap("a", "menu")

    def begin(self):
        self.hold("a", 0.7, "match")
        self.app.wait(3.1)

    def pause(self, then="pause"):
        self.hold("a b", HOLD_TO_PAUSE + 0.1, then)

    def to_results(self):
        self.app.wait_for("results")
        self.app.wait(1.5)
        return self.look()

"""Drives the real application with virtual pads and key events, and reads its trace."""

import io
import json
from functools import cache
from unittest.mock import patch

import pygame

from brawler.app.game import Game
from brawler.app.shell.launch import Launch
from brawler.app.shell.trace import Trace
from brawler.app.shell.window import open_display
from brawler.bench.virtual_pad import VirtualPad
from brawler.cli.graphics import make_renderer
from brawler.rules.loading.overrides import RuleOverrides
from brawler.view.gfx.layout import CENTRE, HEIGHT, WIDTH
from tests.scenario import tree_with

PHONE = "down", "south", "east"
QUICK = """
modes: {survival: {lives: 1, time: 3}, deathmatch: {time: 6}, shrine: {time: 6}}
match: {arena: river_crossing, closing: {duration: 2, damage: 100}}
"""
LONG_ENOUGH_TO_REWIND = """
modes: {survival: {lives: 1, time: 7}}
hazards: {wasp: {enabled: false}}
match: {arena: river_crossing, closing: {duration: 2, damage: 100}}
"""


def way_to(app, item, buttons=("dpdown", "a", "b")):
    """The presses from wherever the main menu's cursor is, to choose an item."""
    down, south, east = (f"{button} " for button in buttons)
    menu, label = app.game.stack.top, item.replace("_", " ").capitalize()
    for place, line in enumerate(menu._lines):
        labels = [it.label for it in line.items]
        if label in (line.label, *labels):
            presses = east * bool(menu._group) + down * (
                (place - menu._top.index) % len(menu._lines)
            )
            return presses + south + (down * labels.index(label) + south if label in labels else "")
    raise AssertionError(f"the main menu has no {label}")


@cache
def renderer():
    return make_renderer(None)


class AppDriver:
    def __init__(self, pads=1, rules=QUICK, **launch):
        assert open_display()
        self._log = io.StringIO()
        tree = tree_with(rules) if isinstance(rules, str) else rules.source
        self.game = Game(
            Launch(seed=1, **launch), RuleOverrides(tree), renderer(), Trace(self._log)
        )
        self.session = self.game.session
        self.party, self.profile_store = self.session.lobby.party, self.session.lobby.profile_store
        self.pads = []
        for _ in range(pads):
            self.plug()

    def leave(self):
        for pad in self.pads:
            pad.detach()
        self.game.close()
        pygame.event.clear()

    def plug(self, **model):
        self.pads.append(VirtualPad(**model).attach())
        self.frames()
        return self.pads[-1]

    def frames(self, count=1):
        for _ in range(count):
            self.game.update(1 / 60)
        self.session.saver.wait()  # So that a test finds on the disk what a player would.

    def wait(self, seconds):
        self.frames(round(seconds * 60))
        self.game.paint()

    def wait_for(self, screen, limit=200):
        for _ in range(limit * 60):
            if self.screen == screen:
                self.game.paint()
                return
            self.frames()
        raise AssertionError(f"still on '{self.screen}', not '{screen}'")

    def tap(self, buttons, *pads):
        """Each button in turn, on all these pads at once; by default on the first."""
        for button in buttons.split():
            for change in (VirtualPad.press, VirtualPad.release):
                for pad in pads or self.pads[:1]:
                    change(pad, button)
                self.frames()

    def key(self, name, down):
        code = getattr(pygame, f"KSCAN_{name.upper()}")
        pygame.event.post(
            pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, scancode=code, key=0)
        )

    def type(self, names):
        for name in names.split():
            self.key(name, True)
            self.key(name, False)
            self.frames()

    def point(self, at):
        """Moves the mouse to a place on the stage. Returns the window's pixel."""
        self.game.paint()
        size = complex(*self.game.window.presenter.window.size)
        pixel = size / 2 + (at - CENTRE) * min(size.real / WIDTH, size.imag / HEIGHT)
        pos = round(pixel.real), round(pixel.imag)
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=pos, rel=(1, 1)))
        self.frames()
        return pos

    def click(self, at, button=pygame.BUTTON_LEFT):
        pos = self.point(at)
        self.game.paint()
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pos, button=button))
        self.frames()

    def place_of(self, words):
        """Where the top screen last wrote them."""
        shown = self.session.renderer
        with patch.object(shown, "text", wraps=shown.text) as text:
            self.game.paint()
        return [call.args[1] for call in text.call_args_list if call.args[0] == words][-1]

    def open(self, item):
        """From the title, to a line of the main menu."""
        self.tap("a")
        return self.take(item)

    def take(self, item):
        """On the main menu."""
        self.tap(way_to(self, item))
        return self

    def choose(self, label, buttons="a"):
        """Goes down a form to a row, and presses there."""
        for _ in range(40):
            if self.game.stack.top.form.row.label.startswith(label):
                return self.tap(buttons)
            self.tap("dpdown")
        raise AssertionError(f"no row called {label}")

    def hold(self, button, seconds, *pads):
        for pad in pads or self.pads[:1]:
            pad.press(button)
        self.wait(seconds)
        for pad in pads or self.pads[:1]:
            pad.release(button)
        self.frames()

    def abandon(self, label="Quit"):
        """Chooses a way out in the pause menu, and confirms it."""
        menu = self.game.stack.top._menu
        steps = [item.label for item in menu.items].index(label) - menu.index
        self.tap("dpdown " * (steps % len(menu.items)) + "a dpdown")
        self.hold("a", 1.1 if len(self.party.people) > 1 else 0.02)

    def to_select(self):
        for pad in self.pads:
            self.tap("a", pad)
        self.tap("a")
        self.wait_for("select", 1)
        return self

    def to_fight(self):
        if self.screen != "select":
            self.to_select()
        self.tap("a", *self.pads)
        self.tap("start")
        self.wait_for("match", 1)
        self.wait(3.1)
        return self

    def to_results(self):
        """And until they take presses."""
        self.to_fight().wait_for("results")
        self.wait(1.5)
        return self

    @property
    def screen(self):
        return self.game.stack.route.name

    @property
    def live(self):
        """The match that is on screen, or under it, or whose results are."""
        return getattr(next(iter(self.game.stack)), "live", None)

    @property
    def match(self):
        return self.live.source._match

    @property
    def toasts(self):
        return " ".join(self.session.toasts.showing)

    def at(self, seat):
        return self.match.perceive(seat).me.at

    def put(self, seat, at, facing=1):
        """So that a test does not depend on which spawn the seed drew."""
        world = self.match._world
        body = world.bodies[world.players[seat].entity]
        body.at, body.facing = at, complex(facing)

    def words(self):
        """Every line and paragraph that the top screen draws, those on kept panels too."""
        shown = self.session.renderer
        cached_panel = shown.cached_panel

        def painted_again(box, draw, *details):
            return cached_panel(box, lambda *given: draw(*given), *details)

        with (
            patch.object(shown, "cached_panel", painted_again),
            patch.object(shown, "text", wraps=shown.text) as text,
            patch.object(shown, "paragraph", wraps=shown.paragraph) as paragraph,
        ):
            self.game.stack.top.draw(1)
        return {call.args[0] for call in (*text.call_args_list, *paragraph.call_args_list)}

    def traced(self, event):
        lines = map(json.loads, self._log.getvalue().splitlines())
        return [line for line in lines if line["event"] == event]

"""Plays a real match in front of the view, and measures what is on the screen."""

import numpy as np
import pygame

from brawler import Match, MatchSetup, SeatSetup
from brawler.app.sources.local_match import LocalMatch
from brawler.app.sources.match_view import MatchView
from tests.app_driver import renderer
from tests.scenario import PLAIN, rules_with

RED, GOLD, GREEN, PAPER, FIRE = "#f0483e", "#f4c542", "#7fd66a", "#fdf3d8", "#f59a2e"
# Each bar's place under the cards.
WAVE, SHRINE = (10, 54, 250, 28), (270, 54, 250, 28)
VILLAGE_BOSS, LONE_BOSS = (730, 54, 330, 28), (475, 54, 330, 28)
CLOCK = (610, 0, 60, 52)

DEADLY = "classes: {plain: {melee_damage: 500}}\nstrikes: {katana: {reach: 10, arc: 360}}\n"
SHORT_VILLAGE = """
village:
  day: 2
  happening_chance: 0
  scrolls_a_day: 0
  starting_gold: 0
  nights: {gates: [west], arrival: 0.1, longest: %d}
  waves: [{raiders: {slime: 3}, champions: [%s]}, {raiders: {slime: 1}}]
"""
"""Takes the seconds that a night may last, and the first wave's champions."""

_MAP = r"\n".join(["." * 32] * 11 + ["S........S".center(32, ".")] + ["." * 32] * 4)
_LAWN = f'arenas: {{lawn: {{name: Lawn, theme: dusk, floor: grass, map: "{_MAP}"}}}}'


class Show:
    """A match on a bare lawn that fills the screen. Nobody moves unless told to."""

    def __init__(self, *classes, rules="", mode="survival"):
        seats = tuple(SeatSetup(seat=seat, class_id=name) for seat, name in enumerate(classes))
        setup = MatchSetup(seats=seats, mode=mode, arena="lawn", seed=1)
        self.match = Match(rules_with(PLAIN, _LAWN, rules), setup)
        self._live = MatchView(LocalMatch(self.match), renderer())

    def run(self, ticks, *commands):
        """Gives each seat, in order, the same command in every tick."""
        for _ in range(ticks):
            self._live.advance(dict(enumerate(commands)))
        return self

    def until(self, kind, *commands, limit=1800):
        for _ in range(limit):
            if any(event.kind == kind for event in self._live.advance(dict(enumerate(commands)))):
                return self
        raise AssertionError(f"no '{kind}' in {limit} ticks")

    def at(self, seat):
        return self.match.perceive(seat).me.at

    @property
    def scene(self):
        return self._live.scene

    def picture(self):
        self.scene.draw()
        return renderer().canvas.copy()


def around(scene, tile, half):
    """A square of the screen, centred on a point of the arena."""
    x, y = renderer().pixel(scene.on_stage(tile))
    return x - half, y - half, 2 * half, 2 * half


def pixels(picture, area):
    return pygame.surfarray.array3d(picture.subsurface(area)).astype(int)


def _matching(picture, colour, area, within):
    wanted = pygame.Color(colour)[:3]
    return (np.abs(pixels(picture, area or picture.get_rect()) - wanted) <= within).all(axis=2)


def count(picture, colour, area=None, within=4):
    return int(_matching(picture, colour, area, within).sum())


def length(picture, colour, area):
    """How many columns hold the colour."""
    return int(_matching(picture, colour, area, 4).any(axis=1).sum())


def brightness(picture, area):
    return pixels(picture, area).mean()


def reddened(before, after, area):
    """How many pixels have turned toward red."""
    change = pixels(after, area) - pixels(before, area)
    return int((change[..., 0] - change[..., 1] > 40).sum())

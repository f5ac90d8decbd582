"""A deck or a falling tree is drawn where the rules have it, whichever way it faces."""

import pytest

from brawler.protocol.portable_math import heading
from brawler.view.gfx.layout import TILE
from brawler.view.sprites.svg_model import FOOTING
from tests.app_driver import renderer
from tests.scenario import rules_with

THINGS = rules_with().things
BEARINGS = 0, 37, 90, 180, -90
LEEWAY = 5
"""World units, for the outline and the rounded ends."""


def is_painted(figure, at, first=0):
    for image, corner, across, down, _ in figure.parts[first:]:
        way, area = at - corner, (across.conjugate() * down).imag
        x, y = (way.conjugate() * down).imag / area, (across.conjugate() * way).imag / area
        if 0 <= x < 1 and 0 <= y < 1 and image.get_at((x * image.width, y * image.height)).a > 60:
            return True
    return False


def figure_of(thing, pose, way, phase=0, tags=()):
    look = f"things/{thing.look}"
    return renderer().figures(1).animation(look, pose, way, tags=tags).at(phase, 0)


@pytest.mark.parametrize("name", [name for name, thing in THINGS.items() if thing.deck])
def test_a_decks_top_ends_where_its_footing_does(name):
    deck = THINGS[name].deck
    for way in map(heading, BEARINGS):
        figure, middle = figure_of(THINGS[name], "idle", way), way * deck.ahead * TILE
        for side, half in ((-way, deck.length), (way * 1j, deck.width), (way * -1j, deck.width)):
            edge = middle + side * half * TILE / 2
            assert is_painted(figure, edge - side * LEEWAY, first=-1)
            assert not is_painted(figure, edge + side * LEEWAY, first=-1)


@pytest.mark.parametrize("name", [name for name in THINGS if name.startswith("falling_")])
def test_a_tree_shows_where_it_will_fall_and_then_lies_there(name):
    for way in map(heading, BEARINGS):
        crown = way * 2.6 * TILE
        warning = figure_of(THINGS[name], "signal", way, 0.2, (FOOTING,))
        for figure in (warning, figure_of(THINGS[name], "signal", way, 1)):
            assert is_painted(figure, crown)
            assert not is_painted(figure, -crown)

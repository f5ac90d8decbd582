"""Matches and staged moments in front of the camera, and the pixels that they make."""

from functools import cache
from unittest.mock import patch

import numpy as np
import pygame

from brawler import Match
from brawler.app.sources.local_match import LocalMatch
from brawler.app.sources.match_view import MatchView
from brawler.bench.large_arena import with_large_arena
from brawler.cli.graphics import make_renderer
from brawler.protocol.events.base import EntityRef
from brawler.protocol.frame import EntityView
from brawler.rules.maps.arenas import Arena
from brawler.sim.export.frame import frame_of
from brawler.view.gfx.layout import BAR_HEIGHT, Box
from brawler.view.scene import Scene
from tests.scenario import Scenario, bot_setup, rules_with

_RING = "\n".join(
    ["-" * 8 + "." * 14 + "-" * 8]
    + ["..S" + "." * 24 + "S.."] * 2
    + ["." * 12 + "-" * 6 + "." * 12] * 6
    + ["..S" + "." * 24 + "S.."] * 2
    + ["-" * 8 + "." * 14 + "-" * 8]
)


@cache
def renderer():
    """Not the application's, whose back end and size other tests change."""
    return make_renderer(None)


@cache
def rules():
    loaded = with_large_arena(rules_with())
    ring = Arena(name="Ring", theme="dusk", floor="grass", map=_RING)
    return loaded.changed(arenas=loaded.arenas | {"ring": ring})


def bot_match(count, arena, mode, seed=1, shown_by=None):
    classes = (list(rules().classes) * 2)[seed % 8 :][:count]
    teams = [1 + seat % 2 for seat in range(count)] if mode == "shrine" else None
    match = Match(rules(), bot_setup(classes, teams=teams, arena=arena, mode=mode, seed=seed))
    return MatchView(LocalMatch(match), shown_by or renderer())


@cache
def _lawn(columns, rows):
    return Scenario("\n".join(["." * columns] * (rows - 1) + ["01".ljust(columns, ".")]))


class Staged:
    """Two fighters on a lawn, who stand wherever they are told. Places are in tiles."""

    def __init__(self, columns, rows, *places, things=(), shown_by=None):
        self.renderer = shown_by or renderer()
        self._frame = frame_of(_lawn(columns, rows).world)
        first = self._with(places, {}, things)
        self.scene = Scene(self.renderer, first, self.renderer.palette)

    def run(self, ticks, *places, seen=None, things=(), events=(), **changes):
        """`seen` holds visibilities, by seat. A place that is None is a fighter who is dead."""
        for _ in range(ticks):
            self._frame = self._frame._replace(tick=self._frame.tick + 1)
            self.scene.advance(self._with(places, seen or {}, things)._replace(**changes), events)
        return self

    def _with(self, places, seen, things):
        fighters = [
            each._replace(at=places[each.seat], visibility=seen.get(each.seat, 1))
            for each in self._frame.entities
            if places[each.seat] is not None
        ]
        return self._frame._replace(entities=(*fighters, *things))


def about(scene, seat):
    """For an event's `who`."""
    view = next(each for each in scene.frame.entities if each.seat == seat)
    return EntityRef(view.id, seat, view.look, view.at, view.facing)


def thing(look, at, number=900, **details):
    return EntityView(number, look, at, 1, 0.5, **details)


def on_screen(scene, at, shown_by=None):
    """Whether a fighter who stood on this tile would be seen from pip to ring, under the cards."""
    screen = (shown_by or renderer()).screen
    clear = screen._replace(top=BAR_HEIGHT, height=screen.height - BAR_HEIGHT)
    corners = (scene.on_stage(at + way) for way in (-0.4 - 1.5j, 0.4 + 0.2j))
    return all(clear.contains(Box.around(corner, 0, 0)) for corner in corners)


def texts(scene):
    """Each line that it writes, with its box on the stage and its colour."""
    shown = renderer()
    with patch.object(shown, "text", wraps=shown.text) as text:
        scene.draw()
    return [
        (words, Box.around(at, shown.text_width(words, size), size), *colour)
        for words, at, size, *colour in (call.args for call in text.call_args_list)
        if colour
    ]


def visible_fighters(frame):
    living = {card.entity for card in frame.cards if not card.out}
    return [each for each in frame.entities if each.id in living and each.visibility > 0.5]


def pixels(shown_by=None):
    return pygame.surfarray.array3d((shown_by or renderer()).canvas)


def picture(scene, shown_by=None, **options):
    scene.draw(**options)
    return pixels(shown_by)


def world_of(scene, shown_by=None):
    """The layers that it draws, its shot and its step of zoom."""
    shown_by = shown_by or renderer()
    with patch.object(shown_by, "world", wraps=shown_by.world) as world:
        scene.draw()
    return world.call_args_list[0].args[:3]


def unlike(one, other, by=0):
    return (np.maximum(one, other) - np.minimum(one, other)).max(axis=2) > by


def coloured(picture, colour, within=12):
    return ~unlike(picture, np.array(pygame.Color(colour)[:3], np.uint8), within)

"""Samples Shrine scrums of four against four. For all 200:  python -m tests.view.camera.scrums"""

from itertools import count, islice
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
import pygame

from brawler.rules.maps.arena_draw import possible_arenas
from brawler.view import draw_list
from brawler.view.gfx.colours import NIGHT
from brawler.view.hud.nameplates import health_bars, pip_of, rings_showing_through
from tests.view.camera.watching import (
    bot_match,
    renderer,
    rules,
    visible_fighters,
    world_of,
)

_CROWD, _WITHIN = 5, 3.5
"""A scrum is so many fighters within so many tiles of one of them."""
_EVERY, _FROM_EACH, _LONGEST = 20, 20, 3600


class Reading(NamedTuple):
    """For one fighter: what shares of its pip and ring show, and its pixels under the HUD."""

    pip: float
    ring: float
    covered: int

    @property
    def is_readable(self):
        return self.pip >= 0.9 and self.ring >= 0.5 and not self.covered


def scrums(first_seed=1):
    """Scenes, each with the middle of its scrum in tiles."""
    arenas = [
        name
        for name in possible_arenas(rules(), "survival")
        if name not in ("large", "ring", "rice_village")
    ]
    for seed in islice(count(first_seed), 40):
        view, taken, last = bot_match(8, arenas[seed % len(arenas)], "shrine", seed), 0, 0
        while taken < _FROM_EACH and view.source.tick < _LONGEST and not view.source.result:
            view.advance()
            places = [each.at for each in visible_fighters(view.scene.frame)]
            crowds = ([at for at in places if abs(at - one) < _WITHIN] for one in places)
            crowd = max(crowds, key=len, default=())
            if len(crowd) >= _CROWD and view.source.tick - last >= _EVERY:
                taken, last = taken + 1, view.source.tick
                yield view.scene, sum(crowd) / len(crowd)


def read(scene):
    shown = renderer()
    with patch.object(shown, "sprite", wraps=shown.sprite) as sprite:
        _, shot, step = world_of(scene)
    whole, places = _pixels(), {call.args[0]: call.args[1] for call in sprite.call_args_list}
    with patch("brawler.view.hud.hud.draw_pips"):
        scene.draw()
    without_pips = _pixels()

    def only_bars_underneath(*details):
        return health_bars(*details)[0], []

    no_bars = patch("brawler.view.scene.health_bars", only_bars_underneath)
    with patch.object(scene.hud, "draw"), no_bars:
        scene.draw()
    under_hud = without_pips != _pixels()

    def in_world(placed):
        layers = [draw_list.Darkness("#000000", []), draw_list.Figures(placed)]
        shown.world(layers, shot, step)
        return _pixels()

    def share_shown(alone, where):
        return float(_near(alone[where], whole[where], 55).mean())

    for entity, card in scene._players:
        if card.out or entity.view.visibility < 1 or entity.view.pose == "die":
            continue
        style = scene.player_styles[card.seat]
        shown.fill(shown.screen, "#000000")
        pip = pip_of(shown, card.seat, style)
        shown.sprite(pip, places[pip])
        pip_alone = _pixels()
        ((ring, at, _),) = rings_showing_through(
            scene._figures.density, [(entity, card)], scene.player_styles
        )
        ring_alone, ink = in_world([(ring, at, 1)]), int(pygame.Color(style.colour)) >> 8
        band = _inked(ring_alone, ink) | _inked(ring_alone, int(pygame.Color(NIGHT)) >> 8)
        body = in_world([(entity.shown.silhouette("#ffffff"), entity.at + entity.lift, 1)])
        yield Reading(
            share_shown(pip_alone, pip_alone == ink),
            share_shown(ring_alone, band),
            int(under_hud[body == 0xFFFFFF].sum()),
        )


def _near(one, other, within):
    channels = (np.abs((one >> bits & 255) - (other >> bits & 255)) for bits in (0, 8, 16))
    return np.maximum.reduce(list(channels)) <= within


def _inked(picture, ink):
    where = picture != 0
    where[where] = _near(picture[where], ink, 25)
    return where


def _pixels():
    return pygame.surfarray.array2d(renderer().canvas) & 0xFFFFFF


if __name__ == "__main__":
    readings = [each for scene, _ in islice(scrums(), 200) for each in read(scene)]
    print(len(readings), "fighters; least, 1st and 10th percentiles, median and most:")
    for name, values in zip(Reading._fields, zip(*readings, strict=True), strict=True):
        print(name, np.percentile(values, [0, 1, 10, 50, 100]).round(2))

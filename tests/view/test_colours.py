"""Players can be told apart, with any kind of colour vision."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from brawler.view.gfx.colours import INK
from tests.app_driver import renderer

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
EYES = {
    "usual": np.eye(3),
    "protan": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deutan": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.01182, 0.04294, 0.968881],
    ],
    "tritan": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.3039],
    ],
}
TO_XYZ = np.array([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]])
APART = 17
"""In CIE76 delta E, where about 2 can just be noticed."""


def lab(colour, eyes):
    rgb = np.array(pygame.Color(colour)[:3]) / 255
    linear = np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92)
    xyz = TO_XYZ @ np.clip(np.array(EYES[eyes]) @ linear, 0, 1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def floors():
    """The main colour of each floor in each theme."""
    return {
        paint.tint or theme.floor
        for theme in renderer().recipes.themes.values()
        for paint in theme.grounds.values()
        if paint.level in ("floor", "span")
    } | {theme.floor for theme in renderer().recipes.themes.values()}


def distance(one, other, eyes):
    return np.linalg.norm(lab(one, eyes) - lab(other, eyes))


@pytest.mark.parametrize(
    ("palette", "eyes"), [("players", "usual"), *(("colour_blind", eyes) for eyes in EYES)]
)
def test_player_colours_stay_apart_and_an_inked_ring_shows_on_every_floor(palette, eyes):
    """No eight colours differ from every bright floor, so the ink round them must."""
    player_styles = getattr(renderer().recipes, palette)
    colours = [player_style.colour for player_style in player_styles]
    assert [
        pair for pair in combinations([*colours, INK], 2) if distance(*pair, eyes) < APART
    ] == []
    assert [floor for floor in floors() if distance(floor, INK, eyes) < 2 * APART] == []
    assert len({player_style.marker for player_style in player_styles}) == 8

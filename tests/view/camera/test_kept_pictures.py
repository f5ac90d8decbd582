"""What software keeps from one frame to the next never shows in the picture."""

import numpy as np
import pygame

from brawler.view.backends.software import SoftwareBackend
from brawler.view.draw_list import Chunk, Figures, Ground, WorldView
from brawler.view.gfx.figure import Figure, Part


def backend():
    software = SoftwareBackend()
    software.resize((40, 40))
    return software


def snow():
    image = pygame.Surface((100, 100), depth=32)
    image.fill((240, 240, 240))
    return Chunk(image, -10 - 10j, 60, None, [])


def drawn(software, *layers, origin=0j):
    software.draw([WorldView(layers, origin, 1, 1)])
    return pygame.surfarray.array3d(software.picture()).astype(int)


def test_shrunken_ground_keeps_its_brightness():
    assert abs(drawn(backend(), Ground([snow()])).mean() - 240) < 1


def test_resting_ground_shows_a_repaint_and_a_move_at_once():
    software, chunk = backend(), snow()
    for origin, colour in ((0j, "red"), (0j, "blue"), (5 + 0j, None)):
        if colour:
            chunk.repaints.append(chunk.image.fill(colour, (25, 25, 25, 25)))
        fresh = drawn(backend(), Ground([chunk]), origin=origin)
        for _ in range(6):
            assert np.abs(drawn(software, Ground([chunk]), origin=origin) - fresh).max() <= 3


def test_a_mirrored_figure_is_its_twin_flipped_about_its_feet():
    image = pygame.Surface((8, 8), pygame.SRCALPHA, 32)
    image.fill("red", (0, 0, 3, 8))
    figure = Figure([Part(image, 2 - 4j, 8, 8j)])
    right, left = (
        drawn(backend(), Figures([(each, 20 + 20j, 1)])) for each in (figure, figure.mirrored())
    )
    assert right.any()
    assert (left == right[::-1]).all()

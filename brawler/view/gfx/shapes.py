"""Smooth panels, arcs, ellipses and glows, rasterised once and kept."""

from functools import lru_cache

import numpy as np
import pygame

from brawler.protocol.portable_math import heading
from brawler.view.gfx.colours import INK
from brawler.view.gfx.svg_raster import Sprite, rasterise
from brawler.view.gfx.zoom_caches import zoom_cache


@lru_cache(maxsize=150)
def panel(width: float, height: float, fill: str, edge: str, radius: float, scale: float) -> Sprite:
    """From its top left corner."""
    shape = f'width="{width}" height="{height}" rx="{min(radius, height / 2, width / 2)}"'
    line = 3 if height > 30 else 2
    markup = f'<rect {shape} fill="{fill}"/>'
    if edge:
        markup = (
            f'<rect {shape} fill="none" stroke="{INK}" stroke-width="{line + 3 * (edge != INK)}"/>'
            f'<rect {shape} fill="{fill}" stroke="{edge}" stroke-width="{line}"/>'
        )
    return rasterise(markup, (-4, -4, width + 8, height + 8), scale)


@zoom_cache(1500)
def arc(
    radius: float, squash: float, start: int, sweep: int, colour: str, line: float, scale: float
) -> Sprite:
    """Round its centre, in degrees clockwise from the right."""
    steps = abs(sweep) // 8 + 1
    points = (heading(start + sweep * step / steps) * radius for step in range(steps + 1))
    path = " ".join(f"{point.real:.2f},{point.imag * squash:.2f}" for point in points)
    markup = (
        f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="{line}"'
        ' stroke-linecap="round" stroke-linejoin="round"/>'
    )
    reach = radius + line
    return rasterise(markup, (-reach, -reach, 2 * reach, 2 * reach), scale)


@zoom_cache(300)
def ellipse(radius: float, squash: float, colour: str, opacity: float, scale: float) -> Sprite:
    markup = f'<ellipse rx="{radius}" ry="{radius * squash}" fill="{colour}" opacity="{opacity}"/>'
    return rasterise(markup, (-radius, -radius, 2 * radius, 2 * radius), scale)


@lru_cache(maxsize=100)
def glow(radius: float, colour: str, strength: float, scale: float) -> Sprite:
    """To be added to what is under it."""
    reach = round(radius * scale)
    axis = np.linspace(-1, 1, 2 * reach)
    falloff = np.clip(1 - np.hypot(axis[:, None], axis[None, :] * 1.15), 0, 1) ** 1.6 * strength
    image = pygame.Surface((2 * reach, 2 * reach), depth=32)
    pygame.surfarray.blit_array(image, falloff[..., None] * np.array(pygame.Color(colour)[:3]))
    return Sprite(image, -reach, -reach)


@lru_cache(maxsize=500)
def left_part(image: pygame.Surface, width: int) -> pygame.Surface:
    return image.subsurface(0, 0, width, image.height)

"""The colours of the interface, and the three key colours that art is drawn in."""

from functools import lru_cache

import pygame

INK = "#1a1626"
NIGHT = "#241e36"
PANEL = "#322a4a"
MUTED = "#6f668c"
SOFT = "#bdb3d1"
PAPER = "#fdf3d8"
GOLD = "#f4c542"
GOOD = "#7fd66a"
DANGER = "#f0483e"
SPIRIT = "#7fdcf5"
WHITE, BLACK = "#ffffff", "#000000"

KEY_MAIN, KEY_SHADE, KEY_LIGHT = "#f0483e", "#a93842", "#f58574"


@lru_cache(maxsize=512)
def mix(colour: str, other: str, share: float) -> str:
    red, green, blue, _ = pygame.Color(colour).lerp(other, share)
    return f"#{red:02x}{green:02x}{blue:02x}"


def key_swaps(tint: str) -> dict[str, str]:
    return {
        KEY_MAIN: tint,
        KEY_SHADE: mix(tint, "#2b1d4a", 0.36),
        KEY_LIGHT: mix(tint, PAPER, 0.36),
    }


def health_colour(fraction: float) -> str:
    return GOOD if fraction > 0.55 else GOLD if fraction > 0.28 else DANGER

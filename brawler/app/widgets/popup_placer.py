"""Keeps the players' menus and notices on screen and off one another."""

from brawler.protocol.portable_math import heading
from brawler.protocol.units import Vec
from brawler.view.gfx.layout import HEIGHT, HUD_HEIGHT, WIDTH, Box

_TOP = HUD_HEIGHT + 36
_NUDGES = [0j, *(heading(turn) * far for far in range(40, 700, 60) for turn in range(90, 450, 30))]


class PopupPlacer:
    """It lasts one frame. Whatever asks first gets its place."""

    def __init__(self) -> None:
        self._taken: list[Box] = []

    def place(self, centre: Vec, width: float, height: float) -> Box:
        boxes = (_on_screen(Box.around(centre + nudge, width, height)) for nudge in _NUDGES)
        free = (box for box in boxes if not any(_overlap(box, other) for other in self._taken))
        self._taken.append(next(free, _on_screen(Box.around(centre, width, height))))
        return self._taken[-1]

    def keep_clear(self, box: Box) -> None:
        self._taken.append(box)


def _on_screen(box: Box) -> Box:
    left = min(max(box.left, 4), WIDTH - box.width - 4)
    return Box(left, min(max(box.top, _TOP), HEIGHT - box.height - 4), box.width, box.height)


def _overlap(one: Box, other: Box) -> bool:
    (left, top, width, height), (x, y, across, down) = one, other
    return -across - 3 < x - left < width + 3 and -down - 3 < y - top < height + 3

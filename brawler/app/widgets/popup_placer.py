"""Finds each menu or note a place near its owner, off the players and off the other popups."""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import FRect

from brawler.protocol.units import Vec
from brawler.view.gfx.layout import BAR_HEIGHT, HEIGHT, WIDTH, Box
from brawler.view.hud.make_way import clearance

_ROOM = FRect(4, BAR_HEIGHT + 36, WIDTH - 8, HEIGHT - BAR_HEIGHT - 40)
"""It starts under the strip."""
_GAP, _STEP = 6, 8
_ON_A_PLAYER, _ON_A_POPUP = 1e3, 1e5
"""What it costs to lie on one, in stage units of distance from the owner."""
_PATIENCE, _REVIEW = 0.6, 1.5
"""Seconds: that it lets someone stand in its way, and between its looks for a nearer place."""
_WORTH_A_MOVE = 60

Numbers = NDArray[np.float64]


class Popup(NamedTuple):
    """It wants to be at `home`, or else as close to `anchor` as it can."""

    home: Box
    anchor: Box
    surrounds: Box | None = None
    """Something to be kept clear that it may lie round when it is at home."""


class _Place(NamedTuple):
    shift: Vec
    """From its home, so that it follows its owner and the camera."""
    size: tuple[float, float]
    clear_at: float
    reviewed_at: float


class PopupPlacer:
    """A popup is being read, so it stays where it was put for as long as it can."""

    def __init__(self) -> None:
        self._places: dict[Hashable, _Place] = {}

    def arrange(
        self, popups: Mapping[Hashable, Popup], keep_clear: Sequence[Box], now: float
    ) -> dict[Hashable, Box]:
        """It may leave a popup on something that is passing, or where there is no room."""
        before, self._places = self._places, {}
        boxes: dict[Hashable, FRect] = {}
        # The longest settled come first, so that a newcomer never pushes one aside.
        for key, place in before.items():
            if (popup := popups.get(key)) and popup.home[2:] == place.size:
                box = _shifted(popup, place.shift)
                if box.collidelist(list(boxes.values())) < 0:
                    boxes[key], self._places[key] = box, place
        for key, popup in popups.items():
            others = [box for other, box in boxes.items() if other != key]
            self._places[key] = self._review(popup, self._places.get(key), others, keep_clear, now)
            boxes[key] = _shifted(popup, self._places[key].shift)
        return {key: Box(*box) for key, box in boxes.items()}

    def _review(
        self,
        popup: Popup,
        place: _Place | None,
        others: list[FRect],
        keep_clear: Sequence[Box],
        now: float,
    ) -> _Place:
        if place is None:
            shift = _best_shift(popup, others, keep_clear)
            return _Place(shift, (popup.home.width, popup.home.height), now, now)
        box = _shifted(popup, place.shift)
        if is_clear := box.collidelist(_in_the_way(popup, box, keep_clear)) < 0:
            place = place._replace(clear_at=now)
            if not place.shift or now - place.reviewed_at < _REVIEW:
                return place
        elif now - place.clear_at < _PATIENCE:
            return place
        shift = _best_shift(popup, others, keep_clear)
        best = _shifted(popup, shift)
        gain = clearance(Box(*box), [popup.anchor]) - clearance(Box(*best), [popup.anchor])
        is_free = best.collidelist([*others, *_in_the_way(popup, best, keep_clear)]) < 0
        if is_free and (not is_clear or gain > _WORTH_A_MOVE):
            place = place._replace(shift=shift)
        return place._replace(clear_at=now, reviewed_at=now)


def _best_shift(popup: Popup, others: list[FRect], keep_clear: Sequence[Box]) -> Vec:
    """Home if that is free. Otherwise every place on the stage is given a cost at once."""
    home, anchor = _shifted(popup, 0j), popup.anchor
    if home.inflate(_GAP, _GAP).collidelist([*others, *_in_the_way(popup, home, keep_clear)]) < 0:
        return 0j
    lefts = np.arange(_ROOM.left, _ROOM.right - home.width + 1, _STEP)
    tops = np.arange(_ROOM.top, _ROOM.bottom - home.height + 1, _STEP)
    across = np.abs(lefts + home.width / 2 - anchor.centre.real)[:, None]
    down = np.abs(tops + home.height / 2 - anchor.centre.imag)
    gap = np.hypot(
        np.maximum(0, across - (home.width + anchor.width) / 2),
        np.maximum(0, down - (home.height + anchor.height) / 2),
    )
    cost = gap + np.hypot(across, down) / 4
    for boxes, price in ((keep_clear, _ON_A_PLAYER), (others, _ON_A_POPUP)):
        x, y, width, height = np.array([tuple(box) for box in boxes]).reshape(-1, 4).T[..., None]
        area = _overlap(lefts, home.width, x, width).T @ _overlap(tops, home.height, y, height)
        cost += price * (area > 0) * (1 + area / (home.width * home.height))
    column, row = divmod(int(cost.argmin()), len(tops))
    return complex(lefts[column], tops[row]) - popup.home.corner


def _overlap(starts: Numbers, length: float, others: Numbers, lengths: Numbers) -> Numbers:
    """Along one axis, with a row for each of the others."""
    ends = np.minimum(starts + length, others + lengths + _GAP)
    shared: Numbers = np.maximum(0, ends - np.maximum(starts, others - _GAP))
    return shared


def _shifted(popup: Popup, shift: Vec) -> FRect:
    return FRect(popup.home.moved(shift)).clamp(_ROOM)


def _in_the_way(popup: Popup, box: FRect, keep_clear: Sequence[Box]) -> list[FRect]:
    is_home = abs(complex(*box.topleft) - popup.home.corner) < _GAP
    return [FRect(each) for each in keep_clear if not (is_home and each is popup.surrounds)]

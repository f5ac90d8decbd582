"""A model and its rig, to the placed parts of one frame."""

import cmath
import math
import re
import sys
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from brawler.protocol.portable_math import heading
from brawler.protocol.units import Vec
from brawler.view.gfx.colours import KEY_MAIN, key_swaps
from brawler.view.recipes.rigs import Joint, Pose, Rig
from brawler.view.sprites.svg_model import FOOTING, WEAPON, SvgModel

STILL = Pose()
HOLDING = "holding"
"""The tag of a fighter whose own weapon is put away."""
_THINNEST = 0.4
_ROOT, _LOOSE = Joint(parent=""), Joint()
_KEY_COLOURS = re.compile("|".join(key_swaps(KEY_MAIN)), re.IGNORECASE)

Matrix = tuple[Vec, Vec, Vec]
"""Where it takes a step across, a step down and the origin."""
_SAME: Matrix = 1 + 0j, 1j, 0j
PlacedPart = tuple[str, Matrix, float]
"""Its markup, its transform and its opacity."""
JoinedPart = tuple[str, str]
"""The joint that moves it, and its markup."""


class SpriteKey(NamedTuple):
    """All that decides a sprite's pixels. `angle` turns the whole, and `aim` the arm."""

    look: str
    pose: str = "idle"
    frame: int = 0
    view: str = ""
    angle: int = 0
    aim: int = 0
    mirrored: bool = False
    reversed: bool = False
    tint: str | None = None
    tags: tuple[str, ...] = ()
    size: float = 1.0
    light: str | None = None
    """Multiplies every pixel of a figure."""
    outline: bool = False
    """A figure is edged in its tint."""
    bearing: int | None = None
    """The degree that an `aimed` rig faces."""


def join_parts(
    model: SvgModel, rig: Rig, pose: str, view_name: str, tags: tuple[str, ...]
) -> list[JoinedPart]:
    """From back to front. Neighbours that never move apart in this rig are one part."""
    parts = model.parts(frozenset((pose, view_name, *tags, *rig.poses.get(pose, STILL).tags)))
    if model.has_footing:
        parts = [part for part in parts if (part[0] == FOOTING) == (FOOTING in tags)]
    if HOLDING in tags:
        away = {WEAPON, *(name for name, joint in rig.joints.items() if joint.parent == WEAPON)}
        parts = [part for part in parts if part[0] not in away]
    if view := rig.views.get(view_name):
        loose = [part for part in parts if part[0] not in rig.joints]
        parts = loose + [part for name in view.order for part in parts if part[0] == name]
    motions = [each.parts for each in rig.poses.values()] + [it.parts for it in rig.views.values()]
    moved = {"arm", *rig.joints}.union(*motions)
    # Interned, a part's long markup is quick to find among those that have been rasterised.
    return [
        (name, sys.intern(markup))
        for name, run in groupby(parts, lambda part: part[0] if part[0] in moved else "all")
        if (markup := "".join(markup for _, markup in run))
    ]


def place_parts(
    model: SvgModel, rig: Rig, key: SpriteKey, parts: Sequence[JoinedPart]
) -> list[PlacedPart]:
    skeleton, placed = _Skeleton(model, rig, key), []
    for name, markup in parts:
        matrix, opacity = skeleton.place(name)
        if opacity >= 0.01:
            placed.append((markup, matrix, min(1.0, opacity)))
    return placed


def pose_markup(model: SvgModel, rig: Rig, key: SpriteKey) -> str:
    """The elements of the posed drawing, in the model's own units."""
    posed, parts = "", join_parts(model, rig, key.pose, key.view, key.tags)
    for markup, (x, y, base), opacity in place_parts(model, rig, key, parts):
        numbers = f"{x.real:.3f} {x.imag:.3f} {y.real:.3f} {y.imag:.3f}"
        numbers += f" {base.real:.2f} {base.imag:.2f}"
        posed += f'<g opacity="{opacity:.2f}" transform="matrix({numbers})">{markup}</g>'
    return f'<g transform="rotate({key.angle})">{recoloured(posed, key.tint)}</g>'


def recoloured(markup: str, tint: str | None) -> str:
    if not tint or tint == KEY_MAIN:
        return markup
    swaps = key_swaps(tint)
    return _KEY_COLOURS.sub(lambda found: swaps[found[0].lower()], markup)


class _Skeleton:
    """Works out each joint once, for all the parts that hang from it."""

    def __init__(self, model: SvgModel, rig: Rig, key: SpriteKey) -> None:
        self._model, self._rig, self._key = model, rig, key
        self._pose = pose = rig.poses.get(key.pose, STILL)
        self._progress = key.frame / (pose.frames if pose.loop else max(1, pose.frames - 1))
        self._placed: dict[str, tuple[Matrix, float]] = {"": (_SAME, 1.0)}

    def place(self, name: str) -> tuple[Matrix, float]:
        """A joint's transform and its opacity."""
        if name in self._placed:
            return self._placed[name]
        self._placed[name] = self._placed[""]  # In case joints hang from one another in a circle.
        key, pose, view = self._key, self._pose, self._rig.views.get(self._key.view)
        joint = _ROOT if name == "all" else self._rig.joints.get(name, _LOOSE)
        pivot = self._model.pivots.get(name, complex(*joint.pivot))
        matrix, opacity = self.place(joint.parent)
        if name == "arm" and key.aim:
            matrix = _within(matrix, pivot, 0j, key.aim, 1, 1)
        if joint.turns and key.bearing:
            matrix = _within(matrix, pivot, 0j, key.bearing, 1, 1)
        if joint.keeps_shape:
            matrix = _unsquashed(matrix, pivot)
        for motion in (view and view.parts.get(name), pose.parts.get(name)):
            if motion:
                at, turn = complex(self._now(motion.x), self._now(motion.y)), self._now(motion.turn)
                size = max(0.01, self._now(motion.size, 1))
                wide = max(0.01, self._now(motion.wide, 1))
                tall = max(0.01, self._now(motion.tall, 1))
                turn = -turn if key.reversed else turn
                if motion.tilt:
                    lean, length = _tilted(self._now(motion.tilt), key.bearing or 0)
                    turn, tall = turn + lean, tall * length
                about = complex(*motion.about) if motion.about else pivot
                matrix = _within(matrix, about, at, turn, wide * size, tall * size)
                opacity *= self._now(motion.fade, 1)
        self._placed[name] = matrix, opacity
        return matrix, opacity

    def _now(self, keys: Sequence[float], rest: float = 0) -> float:
        return _sample(keys, self._progress, self._pose) if keys else rest


def _within(outer: Matrix, pivot: Vec, shift: Vec, turn: float, wide: float, tall: float) -> Matrix:
    """Scales and turns about the pivot, then shifts, and only then applies `outer`."""
    across = heading(turn) if turn else 1 + 0j
    across, down = across * wide, across * 1j * tall
    origin = pivot + shift - across * pivot.real - down * pivot.imag
    x, y, base = outer
    return (
        x * across.real + y * across.imag,
        x * down.real + y * down.imag,
        x * origin.real + y * origin.imag + base,
    )


def _tilted(tilt: float, bearing: float) -> tuple[float, float]:
    """How far an upright seems to turn, and how long it seems, once it has tipped over."""
    tipped = heading(tilt)
    top = heading(bearing) * tipped.imag - 1j * tipped.real
    return math.degrees(cmath.phase(top * 1j)), max(_THINNEST, abs(top))


def _unsquashed(carrier: Matrix, pivot: Vec) -> Matrix:
    x, y, base = carrier
    lean = math.degrees(math.asin(max(-1, min(1, -y.real))))
    return _within(_SAME, pivot, base + x * pivot.real + y * pivot.imag - pivot, lean, 1, 1)


def _sample(keys: Sequence[float], progress: float, pose: Pose) -> float:
    position = progress * (len(keys) if pose.loop else len(keys) - 1)
    index, share = int(position), position % 1
    if pose.loop:
        share = (1 - math.cos(share * math.pi)) / 2
    return keys[index % len(keys)] * (1 - share) + keys[(index + 1) % len(keys)] * share

"""A puppet and its rig, to the SVG of one frame."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from brawler.view.colours import KEY_MAIN, key_swaps
from brawler.view.puppet import Puppet
from brawler.view.recipes import Joint, Motion, Pose, Rig

STILL = Pose()
_ROOT = Joint(parent="")
_DEEPEST_JOINT = 8


class Shot(NamedTuple):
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
    wash: str | None = None
    """Added to every pixel, for a flash."""
    light: str | None = None
    """Multiplies every pixel."""


def pose_markup(puppet: Puppet, rig: Rig, shot: Shot) -> str:
    """The elements of the posed drawing, in the puppet's own units."""
    parts = puppet.parts(frozenset((shot.pose, shot.view, *shot.tags)))
    if view := rig.views.get(shot.view):
        loose = [part for part in parts if part[0] not in rig.joints]
        parts = loose + [part for name in view.order for part in parts if part[0] == name]
    posed = "".join(_posed(puppet, rig, shot, name, markup) for name, markup in parts if markup)
    if shot.tint and shot.tint != KEY_MAIN:
        swaps = key_swaps(shot.tint)
        posed = re.sub("|".join(swaps), lambda key: swaps[key[0].lower()], posed, flags=re.I)
    return f'<g {puppet.style} transform="rotate({shot.angle})">{posed}</g>'


def _posed(puppet: Puppet, rig: Rig, shot: Shot, name: str, markup: str) -> str:
    pose, view = rig.poses.get(shot.pose, STILL), rig.views.get(shot.view)
    progress = shot.frame / (pose.frames if pose.loop else max(1, pose.frames - 1))
    transforms: list[str] = []
    opacity = 1.0
    for _ in range(_DEEPEST_JOINT):
        joint = _ROOT if name == "all" else rig.joints.get(name, Joint())
        pivot = puppet.pivots.get(name, complex(*joint.pivot))
        for motion in (pose.parts.get(name), view and view.parts.get(name)):
            if motion:
                transforms.append(_transform(motion, pivot, progress, pose, shot.reversed))
                opacity *= _sample(motion.fade, progress, pose, 1)
        if name == "arm" and shot.aim:
            transforms.append(f"rotate({shot.aim} {pivot.real} {pivot.imag})")
        if not (name := joint.parent):
            break
    if opacity < 0.01:
        return ""
    return f'<g opacity="{opacity:.2f}" transform="{" ".join(reversed(transforms))}">{markup}</g>'


def _transform(motion: Motion, pivot: complex, progress: float, pose: Pose, reverse: bool) -> str:
    x, y, turn = (_sample(keys, progress, pose, 0) for keys in (motion.x, motion.y, motion.turn))
    size, wide, tall = (
        max(0.01, _sample(keys, progress, pose, 1))
        for keys in (motion.size, motion.wide, motion.tall)
    )
    return (
        f"translate({pivot.real + x:.2f} {pivot.imag + y:.2f})"
        f" rotate({-turn if reverse else turn:.1f}) scale({wide * size:.3f} {tall * size:.3f})"
        f" translate({-pivot.real} {-pivot.imag})"
    )


def _sample(keys: Sequence[float], progress: float, pose: Pose, rest: float) -> float:
    if len(keys) < 2:
        return keys[0] if keys else rest
    position = progress * (len(keys) if pose.loop else len(keys) - 1)
    index, share = int(position), position % 1
    if pose.loop:
        share = (1 - math.cos(share * math.pi)) / 2
    return keys[index % len(keys)] * (1 - share) + keys[(index + 1) % len(keys)] * share

"""What an agent sees, as one array. It is a bot's `Perception`, so hidden fighters are left out."""

import numpy as np
from numpy.typing import NDArray

from brawler.protocol.command import ACTIONS
from brawler.protocol.perception import Perception, SeenFighter
from brawler.protocol.units import MOST_SEATS, Vec

Array = NDArray[np.float32]
OWN, A_FIGHTER, A_THING = 14 + len(ACTIONS), 11, 7
FIGHTERS, THINGS, PICKUPS = MOST_SEATS - 1, 6, 2
_PROBES = tuple(
    way * far for far in (1, 2.5) for way in (1, 1 + 1j, 1j, -1 + 1j, -1, -1 - 1j, -1j, 1 - 1j)
)
SIZE = OWN + FIGHTERS * A_FIGHTER + THINGS * A_THING + (PICKUPS + 1) * 3 + len(_PROBES)
_FAR, _FAST, _DEADLY, _MOST_STARS = 16, 20, 30, 12
"""Tiles, tiles a second, a drop's peril, and stars. Each counts as 1."""


def observe(sees: Perception | None) -> Array:
    """All zeros, without a fighter in the arena."""
    if sees is None:
        return np.zeros(SIZE, np.float32)
    me, at, peril = sees.me, sees.me.at, sees.survey.peril
    pace, ring = me.velocity / _FAST, sees.safe_ring
    values: list[float] = [
        1,
        at.real / sees.size.real,
        at.imag / sees.size.imag,
        pace.real,
        pace.imag,
    ]
    values += (
        me.facing.real,
        me.facing.imag,
        me.health,
        me.guarding,
        bool(me.swing),
        bool(me.teeter),
    )
    values += (
        sees.stars / _MOST_STARS,
        sees.faded,
        (ring.radius - abs(ring.centre - at)) / _FAR if ring else 1,
    )
    values += [action in sees.ready for action in ACTIONS]
    others = [(abs(it.at - at), False, it) for it in sees.enemies]
    others += [(abs(it.at - at), True, it) for it in sees.allies if it.entity != me.entity]
    for _, is_ally, other in sorted(others, key=_first)[:FIGHTERS]:
        values += _fighter(other, at, is_ally)
    values += [0] * (A_FIGHTER * max(0, FIGHTERS - len(others)))
    for thing in sorted(sees.things, key=lambda it: abs(it.at - at))[:THINGS]:
        way, pace = (thing.at - at) / _FAR, thing.velocity / _FAST
        values += (
            1,
            way.real,
            way.imag,
            pace.real,
            pace.imag,
            thing.hostile,
            max(thing.radius, thing.danger) / 4,
        )
    values += [0] * (A_THING * max(0, THINGS - len(sees.things)))
    pickups = sorted((it - at for it in sees.pickups), key=abs)[:PICKUPS]
    goal = sees.objective.at if sees.objective else sees.goals[0].at if sees.goals else None
    for place in (
        *pickups,
        *[None] * (PICKUPS - len(pickups)),
        None if goal is None else goal - at,
    ):
        values += (0, 0, 0) if place is None else (1, place.real / _FAR, place.imag / _FAR)
    values += [peril(at + probe) / _DEADLY for probe in _PROBES]
    array = np.fromiter(values, np.float32, SIZE)
    return np.maximum(np.minimum(array, 1, out=array), -1, out=array)


def _first(row: tuple[float, bool, SeenFighter]) -> float:
    return row[0]


def _fighter(other: SeenFighter, at: Vec, is_ally: bool) -> tuple[float, ...]:
    way, pace, facing = (other.at - at) / _FAR, other.velocity / _FAST, other.facing
    doing = other.health, other.guarding, bool(other.swing)
    return 1, is_ally, way.real, way.imag, pace.real, pace.imag, facing.real, facing.imag, *doing

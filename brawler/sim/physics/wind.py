"""The wind follows from the fight's clock alone, so it needs no state."""

from brawler.protocol.portable_math import heading
from brawler.protocol.units import TICK_RATE, Vec, ticks
from brawler.rules.match import Wind
from brawler.sim.core.world import World

_VEER = 135
"""Degrees from one gust to the next, so that all eight ways come round."""


def warned_way(world: World) -> Vec:
    """The way that it blows or is about to, or 0."""
    wind = world.rules.match.wind
    return _way(world, wind, wind.lull) if wind else 0j


def wind_drift(world: World) -> Vec:
    """What it adds to a fighter's pace, in tiles a second."""
    wind = world.rules.match.wind
    return _gust(world, wind) * wind.speed if wind else 0j


def wind_bend(world: World) -> Vec:
    """What it adds to a missile's velocity in this tick."""
    wind = world.rules.match.wind
    return _gust(world, wind) * wind.bend / (TICK_RATE * TICK_RATE) if wind else 0j


def _gust(world: World, wind: Wind) -> Vec:
    return _way(world, wind, wind.lull + wind.warning)


def _way(world: World, wind: Wind, after: float) -> Vec:
    if world.fight_tick < 0 or world.ended_at is not None:
        return 0j
    gusts, clock = divmod(world.fight_tick, ticks(wind.lull + wind.warning + wind.gust))
    return heading(gusts * _VEER % 360) if clock >= ticks(after) else 0j

"""The dancers are fighters with no seat, so nothing but how they behave tells them from players."""

from msgspec import Struct

from brawler.modes.placing import free_spot
from brawler.modes.versus.festival.rules import FestivalRules
from brawler.protocol.command import IDLE, Command
from brawler.protocol.portable_math import bearing, heading, length
from brawler.protocol.rng import Rng
from brawler.protocol.units import MOST_SEATS, Entity, Vec, unit
from brawler.sim.core.components import Owner
from brawler.sim.core.world import World
from brawler.sim.entities.fighter_spawning import spawn_fighter

CROWD = Owner(team=MOST_SEATS + 1)
_MARGIN = 2.0
_LEG, _PAUSES = (20, 80), 0.25
"""Ticks, and the share of them that are spent standing."""
_PROMPT, _LATE = 14, 50
"""Ticks after the drum by which a dancer has stopped."""


class Dancer(Struct, gc=False):
    bound_for: Vec
    move: Vec = 0j
    turns_at: int = 0
    lag: int = 0


def anywhere(world: World, margin: float = _MARGIN) -> Vec:
    size, rng = world.arena.size, world.rng
    x, y = (
        rng.uniform(min(margin, it / 2), max(it - margin, it / 2)) for it in (size.real, size.imag)
    )
    return free_spot(world, complex(x, y))


def add_dancer(world: World, rules: FestivalRules, crowd: dict[Entity, Dancer], at: Vec) -> None:
    if entity := spawn_fighter(world, rules.costume, at, CROWD):
        crowd[entity] = Dancer(anywhere(world))
        world.bodies[entity].facing = heading(world.rng.uniform(0, 360))


def choose_places(
    world: World, rules: FestivalRules, crowd: dict[Entity, Dancer], rings: list[Vec]
) -> None:
    """For the next drum."""
    rng = world.rng
    for entity, dancer in crowd.items():
        dancer.bound_for = anywhere(world)
        dancer.lag = rng.below(_LATE if rng.random() < rules.clumsy else _PROMPT)
        if rng.random() < rules.devout:
            ring = min(rings, key=lambda it: length(it - world.bodies[entity].at))
            dancer.bound_for = ring + heading(rng.uniform(0, 360)) * rng.uniform(0, rules.radius)


def steer(
    world: World, crowd: dict[Entity, Dancer], posed_for: int | None
) -> dict[Entity, Command]:
    commands = {}
    for entity, dancer in crowd.items():
        if world.tick >= dancer.turns_at:
            dancer.move = next_leg(world.rng, dancer.bound_for - world.bodies[entity].at)
            dancer.turns_at = world.tick + leg_ticks(world.rng)
        is_posing = posed_for is not None and posed_for >= dancer.lag
        commands[entity] = IDLE if is_posing else Command(dancer.move)
    return commands


def next_leg(rng: Rng, way: Vec) -> Vec:
    """Roughly that way. Half keep to the eight directions of a keyboard."""
    if rng.random() < (_PAUSES if length(way) > 1 else 3 * _PAUSES):
        return 0j
    angle = bearing(unit(way, 1)) + rng.bell(25)
    return heading(round(angle / 45) * 45 if rng.random() < 0.5 else angle)


def leg_ticks(rng: Rng) -> int:
    return _LEG[0] + rng.below(_LEG[1] - _LEG[0])

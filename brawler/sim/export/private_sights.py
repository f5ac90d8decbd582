"""What looks different to each onlooker: doubles, disguises, ropes and things to throw."""

from brawler.protocol.perception import Perception, SeenFighter, SeenThing
from brawler.protocol.units import TICK_RATE, Entity
from brawler.sim.core.world import World
from brawler.sim.spatial.collision import BREAKABLES

_WITHIN_A_STEP = 3.5
"""Tiles in which a fighter that can grab takes note of props."""


def with_private_sights(world: World, sees: Perception) -> Perception:
    if world.doubles:
        sees = _with_doubles(world, sees)
    if any(fighter.guise for fighter in world.fighters.values()):
        sees = _with_guises(world, sees)
    if world.stakes:
        sees = _with_ropes(world, sees)
    if world.rules.blades[sees.me.class_id].grab:
        sees = _with_loads(world, sees)
    return sees


def _with_doubles(world: World, sees: Perception) -> Perception:
    """A rival's bears its owner's id, so that nothing tells the two apart."""
    me, enemies = world.owners[sees.me.entity], list(sees.enemies)
    for double in world.doubles:
        owner, body = world.owners[double], world.bodies[double]
        if (original := world.fighter_of(owner)) and me.opposes(owner):
            vitals, class_id = world.vitals[original], world.fighters[original].class_id
            seen = SeenFighter(
                original, class_id, body.at, body.velocity * TICK_RATE, body.facing,
                vitals.health / vitals.full, tuple(vitals.statuses), False, None, 0,
            )  # fmt: skip
            enemies.append(seen)
    own = world.fighters[sees.me.entity].double
    at = world.bodies[own].at if own in world.doubles else None
    return sees._replace(enemies=tuple(enemies), double=at)


def _with_guises(world: World, sees: Perception) -> Perception:
    """The teammates of whoever is copied are fooled. That one knows better."""
    me, enemies, allies = world.owners[sees.me.entity], [], list(sees.allies)
    for seen in sees.enemies:
        fighter = world.fighters.get(seen.entity)
        if not (guise := fighter and fighter.guise):
            enemies.append(seen)
            continue
        is_trusted = not me.opposes(guise.owner) and guise.owner.fighter != me.fighter
        (allies if is_trusted else enemies).append(seen._replace(class_id=guise.class_id))
    return sees._replace(enemies=tuple(enemies), allies=tuple(allies))


def _with_ropes(world: World, sees: Perception) -> Perception:
    me = world.owners[sees.me.entity]
    lines = [
        (world.bodies[rope].at, stake)
        for rope, stake in world.stakes.items()
        if rope in world.traps
        and (me.opposes(world.owners[rope]) or not world.thing_of(rope).loyal)
    ]
    return sees._replace(lines=tuple(lines))


def _with_loads(world: World, sees: Perception) -> Perception:
    near = world.arena.space.touching(sees.me.at, _WITHIN_A_STEP, BREAKABLES)
    loads = [_load(world, it) for _, it, _ in near if world.thing_of(it).thrown_as]
    return sees._replace(things=(*sees.things, *loads)) if loads else sees


def _load(world: World, prop: Entity) -> SeenThing:
    body = world.bodies[prop]
    return SeenThing(prop, world.things[prop], body.at, 0j, body.radius, 0, False, 0)

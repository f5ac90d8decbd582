"""Things that wait for their owner's second press, and may be steered meanwhile."""

from brawler.protocol.units import TICK_RATE, Entity, limit
from brawler.sim.combat.inventory import use_up
from brawler.sim.core.turns import in_turn
from brawler.sim.core.world import World
from brawler.sim.effects.thing_death import end_thing


def steers_remote(world: World, fighter: Entity) -> bool:
    entity = world.fighters[fighter].remote
    remote = world.thing_of(entity).remote if entity in world.remotes else None
    return remote is not None and remote.steer > 0


def steer_remotes(world: World) -> None:
    """One whose owner has fallen goes off by itself."""
    if not world.remotes:
        return
    for entity, _ in in_turn(world, "remotes", world.remotes.items()):
        operator, remote = world.fighter_of(world.owners[entity]), world.thing_of(entity).remote
        if operator is None:
            end_thing(world, entity)
        elif remote and remote.steer:
            body, command = world.bodies[entity], world.command_of(operator)
            stride = limit(command.aim or command.move, 1) * remote.steer / TICK_RATE
            body.at = world.arena.short_of_void(body.at, world.arena.inside(body.at + stride, 0.3))
            world.arena.space.move(entity, body.at)


def free_hands(world: World) -> None:
    """Unless what has gone off has left another, to be set off in its turn."""
    for entity, fighter in world.fighters.items():
        if fighter.remote and fighter.remote not in world.remotes:
            gone = fighter.remote
            left = (it for it in world.remotes if it > gone and world.owners[it].fighter == entity)
            fighter.remote = next(left, None)
            if fighter.remote is None:
                use_up(world, entity)

"""A trap arms once its owner steps clear, and then springs on anyone."""

from brawler.protocol.events import TrapSprung
from brawler.sim import statuses
from brawler.sim.collision import FIGHTERS
from brawler.sim.effects import run_effects
from brawler.sim.effects.trigger import trigger_at
from brawler.sim.endings import end_thing
from brawler.sim.stances import is_dodging
from brawler.sim.world import World


def spring_traps(world: World) -> None:
    for entity, snare in list(world.snares.items()):
        body, trap = world.bodies[entity], world.thing_of(entity).trap
        on_it = [other for _, other, _ in world.land.space.touching(body.at, body.radius, FIGHTERS)]
        snare.armed = snare.armed or world.sides[entity].fighter not in on_it
        victims = [
            other
            for other in on_it
            if not is_dodging(world, other) and not statuses.has(world, other, "shields")
        ]
        if trap and snare.armed and victims:
            thing_id = world.things[entity]
            world.emit(TrapSprung(world.subject(entity), thing_id))
            for victim in victims:
                run_effects(world, trap.effects, trigger_at(world, entity, thing_id, victim))
            end_thing(world, entity)

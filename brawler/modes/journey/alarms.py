"""A camp is roused as one, goes after the heroes that it can see, and calms down again."""

from brawler.modes.journey.events import Announced, CampRoused
from brawler.modes.journey.state import CampState, journey_of, region_of, rules_of, standing
from brawler.protocol.events.combat import Hurt
from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, Vec, ticks
from brawler.rules.journey.regions import Camp
from brawler.sim.core.world import World
from brawler.sim.physics.visibility import is_visible

_MOST_MARKED = 8


def hear_blows(world: World) -> None:
    struck = [it.who.entity for it in world.events if isinstance(it, Hurt)]
    for name, state in journey_of(world).camps.items() if struck else ():
        if any(entity in state.posts for entity in struck):
            _rouse(world, region_of(world).camps[name], state)


def keep_watch(world: World) -> None:
    journey, rules = journey_of(world), rules_of(world)
    in_sight = [at for player, at in standing(world) if is_visible(world, player.entity or 0)]
    for name, state in journey.camps.items():
        camp = region_of(world).camps[name]
        quarry = [at for at in in_sight if length(at - camp.place) < camp.radius + rules.pursuit]
        is_sprung = camp.ambush and not state.roused_until
        if is_sprung or any(_sees(world, entity, quarry) for entity in state.posts):
            _rouse(world, camp, state)
        for entity, post in state.posts.items():
            if hunter := world.hunters.get(entity):
                hunter.post = _errand(world, entity, state, quarry) or post


def is_roused(world: World, state: CampState) -> bool:
    return state.roused_until > world.tick


def roused_monsters(world: World) -> list[Entity]:
    camps = journey_of(world).camps.values()
    return [
        it for camp in camps if is_roused(world, camp) for it in camp.posts if it in world.enemies
    ]


def _errand(world: World, entity: Entity, state: CampState, quarry: list[Vec]) -> Vec | None:
    at = world.bodies[entity].at
    if not (quarry and is_roused(world, state) and world.thing_of(entity).walks):
        return None
    return min(quarry, key=lambda hero: length(hero - at))


def _sees(world: World, entity: Entity, quarry: list[Vec]) -> bool:
    at, hunter, notice = world.bodies[entity].at, world.hunters.get(entity), rules_of(world).notice
    if hunter and hunter.windup:
        return True
    return any(length(hero - at) < notice and world.arena.is_clear(at, hero) for hero in quarry)


def _rouse(world: World, camp: Camp, state: CampState) -> None:
    journey = journey_of(world)
    if not is_roused(world, state):
        for entity in [it for it in state.posts if it in world.bodies][:_MOST_MARKED]:
            world.emit(CampRoused(world.ref(entity)))
        if camp.says and not state.roused_until:
            world.emit(Announced(camp.says))
    state.roused_until, state.has_fought = world.tick + ticks(rules_of(world).calm_after), True
    journey.talk = journey.counter = None

"""Water soaks raiders, and elements that meet on one react."""

from brawler.protocol.events import Arced, Reacted
from brawler.protocol.units import Entity
from brawler.rules.village import Reaction
from brawler.sim.combat import statuses
from brawler.sim.core.components import NATURE, Wound
from brawler.sim.core.world import World
from brawler.sim.effects import run_effects
from brawler.sim.effects.trigger import trigger_at
from brawler.sim.village.buildings import run_of, village_side

_SOAK_EVERY = 30


def react(world: World) -> None:
    _soak(world)
    reactions = world.rules.village.reactions
    for place, wound in enumerate(list(world.wounds)):
        if not wound.statuses or wound.target not in world.foes:
            continue
        for name, reaction in reactions.items():
            has = world.vitals[wound.target].statuses
            if reaction.meets in has and reaction.brings in dict(wound.statuses):
                _set_off(world, name, reaction, wound)
                if reaction.spends_both:
                    del has[reaction.meets]
                    left = tuple(each for each in wound.statuses if each[0] != reaction.brings)
                    world.wounds[place] = wound._replace(statuses=left)


def _soak(world: World) -> None:
    """As a wound, so that it can react."""
    happening = world.rules.village.happenings.get(run_of(world).happening or "")
    for entity in world.foes:
        if (world.tick + entity) % _SOAK_EVERY == 0:
            body = world.bodies[entity]
            ground = {} if body.aloft else world.ground_at(body.at).statuses
            if given := ground | (happening.weather if happening else {}):
                world.wounds.append(Wound(entity, NATURE, "", statuses=statuses.in_ticks(given)))


def _set_off(world: World, name: str, reaction: Reaction, wound: Wound) -> None:
    world.emit(Reacted(world.subject(wound.target), name))
    trigger = trigger_at(world, wound.target, name)._replace(side=village_side(world))
    run_effects(world, reaction.effects, trigger)
    if reaction.leaps:
        _leap(world, reaction, wound)


def _leap(world: World, reaction: Reaction, wound: Wound) -> None:
    reached = [wound.target]
    ahead: list[Entity] = [
        other
        for other in world.foes
        if other != wound.target and reaction.meets in world.vitals[other].statuses
    ]
    for source in reached:  # It grows as the blow spreads.
        at = world.bodies[source].at
        for other in [each for each in ahead if abs(world.bodies[each].at - at) <= reaction.leaps]:
            ahead.remove(other)
            reached.append(other)
            world.emit(Arced(world.subject(source), world.bodies[other].at))
            world.wounds.append(wound._replace(target=other, knockback=0))

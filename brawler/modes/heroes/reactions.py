"""Water soaks enemies, and elements that meet on one react."""

from brawler.modes.heroes.events import ElementsReacted, LightningChained
from brawler.modes.heroes.rules import Reaction
from brawler.modes.heroes.state import hero_rules
from brawler.modes.heroes.stats import party_owner
from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity
from brawler.sim.combat import statuses
from brawler.sim.core.components import NATURE
from brawler.sim.core.queued import PendingDamage
from brawler.sim.core.world import World
from brawler.sim.effects import run_effects
from brawler.sim.traits.context import context_of

_SOAK_EVERY = 30


def react(world: World, weather: dict[str, float]) -> None:
    """Every enemy is given the statuses of the `weather`, over and over."""
    _soak(world, weather)
    if not world.pending_damage:
        return
    meetings = (
        (place, pending, name, reaction)
        for place, pending in enumerate(list(world.pending_damage))
        if pending.statuses and pending.target in world.enemies
        for name, reaction in hero_rules(world).reactions.items()
    )
    for place, pending, name, reaction in world.arena.work.affordable(meetings, 10):
        has = world.vitals[pending.target].statuses
        if reaction.meets in has and reaction.brings in dict(pending.statuses):
            _set_off(world, name, reaction, pending)
            if reaction.spends_both:
                statuses.end(world, pending.target, [reaction.meets])
                left = tuple(each for each in pending.statuses if each[0] != reaction.brings)
                world.pending_damage[place] = pending._replace(statuses=left)


def _soak(world: World, weather: dict[str, float]) -> None:
    """As pending damage, so that it can react."""
    for entity in world.enemies:
        if (world.tick + entity) % _SOAK_EVERY == 0:
            body = world.bodies[entity]
            ground = {} if body.aloft else world.ground_at(body.at).statuses
            if given := ground | weather:
                world.pending_damage.append(
                    PendingDamage(entity, NATURE, "", statuses=statuses.in_ticks(given))
                )


def _set_off(world: World, name: str, reaction: Reaction, pending: PendingDamage) -> None:
    world.emit(ElementsReacted(world.ref(pending.target), name))
    context = context_of(world, pending.target, name)._replace(owner=party_owner(world))
    run_effects(world, reaction.effects, context)
    if reaction.leaps:
        _leap(world, reaction, pending)


def _leap(world: World, reaction: Reaction, pending: PendingDamage) -> None:
    reached = [pending.target]
    ahead: list[Entity] = [
        other
        for other in world.enemies
        if other != pending.target and reaction.meets in world.vitals[other].statuses
    ]
    for source in reached:  # It grows as the blow spreads.
        at = world.bodies[source].at
        world.arena.work.done += 100 + 2 * len(ahead)
        for other in [
            each for each in ahead if length(world.bodies[each].at - at) <= reaction.leaps
        ]:
            ahead.remove(other)
            reached.append(other)
            world.emit(LightningChained(world.ref(source), world.bodies[other].at))
            world.pending_damage.append(pending._replace(target=other, knockback=0))

"""Effects on the arena: its things turn into others, its links signal, its ground changes."""

from brawler.protocol.events.arena import Appeared, Switched
from brawler.protocol.units import cell_of
from brawler.rules.composing.effects import Become, ChangeGround, Signal
from brawler.sim.core.components import NATURE, Body, Owner
from brawler.sim.core.queued import EffectContext
from brawler.sim.core.world import World
from brawler.sim.effects.budget import spend
from brawler.sim.effects.spawn import away_from_the_blow
from brawler.sim.entities.things import has_room_for, place_thing
from brawler.sim.physics.motion import free_the_trapped
from brawler.sim.physics.tiles import cells_round, change_tile, disturb, takes_a_cover
from brawler.sim.traits.triggers import fire

_BECOMING_COST = 6


def become(world: World, rule: Become, context: EffectContext) -> None:
    """What is only passing belongs to whoever caused it. What stays is the arena's again."""
    old, thing = context.source.entity, world.rules.things[rule.thing]
    is_ending = world.last_ended == old
    if not (old in world.things or is_ending) or not spend(world, _BECOMING_COST):
        return
    world.destroy(old)
    world.last_ended = 0
    is_walled_in = "feet" in thing.blocks and world.ground_at(context.at).solid
    if has_room_for(world, thing) and not (is_walled_in or world.arena.is_void(context.at)):
        facing = away_from_the_blow(world, context) if rule.away else context.facing
        owner = context.owner if thing.lifetime or thing.missile else NATURE
        new = place_thing(
            world, rule.thing, Body(context.at, facing, thing.radius, world.tick), owner
        )
        world.emit(Appeared(world.ref(new), rule.thing))
        if "feet" in thing.blocks:
            free_the_trapped(world)


def signal(world: World, rule: Signal, context: EffectContext) -> None:
    ground_map, by = world.arena.ground_map, _culprit(world, context)
    if (link := rule.link or ground_map.link(cell_of(context.at))) is None:
        return
    world.emit(Switched(context.source, context.cause))
    for cell in ground_map.linked.get(link, ()):
        if not spend(world, 0):
            return
        disturb(world, cell, "signal", by)
    world.arena.work.done += 2 * len(world.triggers)
    for entity in sorted(it for it, triggers in world.triggers.items() if "signal" in triggers):
        is_linked = ground_map.link(cell_of(world.bodies[entity].at)) == link
        if is_linked and entity != context.source.entity:
            fire(world, entity, "signal", by.fighter or 0)


def change_ground(world: World, rule: ChangeGround, context: EffectContext) -> None:
    by = _culprit(world, context)
    for cell in cells_round(world, context.at, rule.radius):
        if not spend(world, 0):
            return
        if rule.disturb:
            disturb(world, cell, rule.disturb, by)
        if rule.to and (
            not world.rules.terrain.grounds[rule.to].covers or takes_a_cover(world, cell)
        ):
            change_tile(world, cell, rule.to, by)


def _culprit(world: World, context: EffectContext) -> Owner:
    """A plate in the floor has no owner, but someone trod on it."""
    is_nobodys = context.owner.team is None and context.other.entity in world.fighters
    return world.owners[context.other.entity] if is_nobodys else context.owner

"""Lays a patch on a fighter, its seat or everyone."""

from brawler.protocol.events.match import Patched
from brawler.rules.composing.effects import LayPatch
from brawler.sim.core.queued import EffectContext
from brawler.sim.core.world import World
from brawler.sim.effects.budget import spend
from brawler.sim.traits.patches import lay, restack_fighters
from brawler.sim.traits.stack import restack, restack_seat

_RESTACK_COST = 4


def run(world: World, rule: LayPatch, context: EffectContext) -> None:
    entity, seat = context.helped
    if not spend(world, _RESTACK_COST * (len(world.fighters) if rule.to == "everyone" else 1)):
        return
    if rule.to == "everyone":
        lay(world, world.common_patches, rule.name, rule.seconds)
        restack_fighters(world)
    elif rule.to == "seat" and seat is not None:
        lay(world, world.players[seat].patches, rule.name, rule.seconds)
        restack_seat(world, world.players[seat])
    elif entity in world.stats:
        lay(world, world.patches.setdefault(entity, {}), rule.name, rule.seconds)
        restack(world, entity)
    else:
        return
    world.emit(Patched(world.ref(entity) if entity in world.stats else context.source, rule.name))

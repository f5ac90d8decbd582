"""Effects that give a fighter a powerup or an ability."""

from brawler.rules.composing.effects import Give
from brawler.sim.combat.abilities import learn
from brawler.sim.combat.inventory import grant, hand, has_room
from brawler.sim.core.queued import EffectContext
from brawler.sim.core.world import World


def give(world: World, rule: Give, context: EffectContext) -> None:
    if (entity := context.helped.entity) not in world.fighters:
        return
    if rule.powerup is None:
        grant(world, entity)
    elif has_room(world, entity):
        hand(world, entity, rule.powerup)


def teach(world: World, ability: str, context: EffectContext) -> None:
    if context.helped.seat is not None:
        learn(world, world.players[context.helped.seat], ability)

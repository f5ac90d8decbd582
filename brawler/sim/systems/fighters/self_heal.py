"""A class with `self_heal` stops to heal when it is badly hurt, unless it is hit hard enough."""

from brawler.protocol.events.powers import RallyBegan, RallyBroken
from brawler.protocol.units import Entity, ticks
from brawler.rules.fighters import SelfHeal
from brawler.sim.combat import statuses
from brawler.sim.combat.damage import heal
from brawler.sim.core.components import SelfHealState, Stance
from brawler.sim.core.world import World


def rest_and_heal(world: World) -> None:
    for entity, state in world.self_heals.items():
        kind, vitals = world.class_of(entity), world.vitals[entity]
        if (rule := kind.self_heal) is None or world.closing_since is not None:
            continue
        if world.tick < state.until:
            _go_on(world, entity, state, rule)
        elif (
            world.tick >= state.ready_at
            and vitals.health < vitals.full * rule.below
            and world.fighters[entity].stance is Stance.FREE
        ):
            state.until, state.health = world.tick + ticks(rule.time), vitals.health
            state.ready_at = state.until + ticks(rule.cooldown)
            statuses.afflict(world, entity, rule.status, ticks(rule.time))
            world.emit(RallyBegan(world.ref(entity)))


def _go_on(world: World, entity: Entity, state: SelfHealState, rule: SelfHeal) -> None:
    vitals = world.vitals[entity]
    if state.health - vitals.health >= vitals.full * rule.broken_by:
        state.until = 0
        statuses.end(world, entity, [rule.status])
        statuses.give(world, entity, rule.broken)
        world.emit(RallyBroken(world.ref(entity)))
        return
    before = vitals.health
    heal(world, entity, vitals.full * rule.heals / ticks(rule.time), quiet=True)
    state.health += vitals.health - before

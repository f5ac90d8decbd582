"""Cooldowns, stances and the pouch of stars all move on by a tick."""

from brawler.protocol.command import Action
from brawler.protocol.units import Entity, ticks
from brawler.rules.composing.stats import Stats
from brawler.sim.combat.stances import is_parrying, stance_length, take_stance
from brawler.sim.core.components import Fighter, Stance
from brawler.sim.core.world import World


def advance_fighters(world: World) -> None:
    throw, free = world.rules.combat.throw, Stance.FREE
    pouch, refill = throw.pouch, throw.refill
    for entity, fighter in world.fighters.items():
        if fighter.stop:
            fighter.stop -= 1
            if fighter.stop:
                continue
        if fighter.dash_wait:
            fighter.dash_wait -= 1
        if fighter.block_wait:
            fighter.block_wait -= 1
        if fighter.throw_wait:
            fighter.throw_wait -= 1
        if fighter.melee_wait:
            fighter.melee_wait -= 1
        if fighter.flinch:
            fighter.flinch -= 1
        if fighter.presses:
            fighter.presses = {action: left - 1 for action, left in fighter.presses.items() if left}
        if fighter.stars < pouch:
            _refill_pouch(fighter, world.stats[entity], refill)
        if fighter.stance is not free:
            _advance_stance(world, entity, fighter)


def _advance_stance(world: World, entity: Entity, fighter: Fighter) -> None:
    """A charge lasts for as long as it is held."""
    fighter.clock += 1
    if fighter.stance is not Stance.CHARGE and (
        fighter.clock >= stance_length(world, entity) or _guard_dropped(world, entity)
    ):
        take_stance(world, entity, Stance.FREE)


def _refill_pouch(fighter: Fighter, stats: Stats, seconds: float) -> None:
    if stats.throws and stats.refill_rate:
        fighter.refill += 1
        if fighter.refill >= ticks(seconds / stats.refill_rate):
            fighter.stars, fighter.refill = fighter.stars + 1, 0


def _guard_dropped(world: World, entity: Entity) -> bool:
    """A tap still gives the whole parry window."""
    return (
        world.fighters[entity].stance is Stance.GUARD
        and Action.BLOCK not in world.command_of(entity).held
        and not is_parrying(world, entity)
    )

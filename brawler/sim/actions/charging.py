"""A move that its class can charge waits while the button is held."""

from brawler.protocol.command import Action
from brawler.protocol.events.combat import ChargeBegan
from brawler.protocol.units import Entity
from brawler.sim.actions.moves import make_move, ready_actions
from brawler.sim.combat.stances import charge_held, charging_of, take_stance
from brawler.sim.core.components import Stance
from brawler.sim.core.world import World
from brawler.sim.effects import run_effects
from brawler.sim.traits.context import context_of
from brawler.sim.traits.stack import restack


def press(world: World, entity: Entity, action: Action) -> None:
    """A tap is the plain move, and so is setting off a remote thing."""
    fighter = world.fighters[entity]
    if fighter.charge and action is not Action.STYLE:
        set_charge(world, entity, 0)
    chargeable = action in world.class_of(entity).charging
    sets_off = action is Action.USE and fighter.remote
    if chargeable and action in world.command_of(entity).held and not sets_off:
        take_stance(world, entity, Stance.CHARGE)
        fighter.charged_move = action
        world.emit(ChargeBegan(world.ref(entity)))
    else:
        make_move(world, entity, action)


def release(world: World, entity: Entity) -> None:
    fighter, rule = world.fighters[entity], charging_of(world, entity)
    action, charge = fighter.charged_move, charge_held(world, entity)
    take_stance(world, entity, Stance.FREE)
    if rule and action and action in ready_actions(world, entity):
        set_charge(world, entity, charge)
        make_move(world, entity, action)
        if charge == 1:
            run_effects(world, rule.effects, context_of(world, entity, fighter.class_id))


def set_charge(world: World, entity: Entity, charge: float) -> None:
    world.fighters[entity].charge = charge
    restack(world, entity)

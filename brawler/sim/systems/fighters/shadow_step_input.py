"""A dash that is pressed in shadow waits to see whether it is a tap or a hold."""

from brawler.protocol.command import Action
from brawler.protocol.events.combat import ShadowStepped
from brawler.protocol.units import Entity, Vec, ticks, unit
from brawler.sim.actions.moves import plain_dash
from brawler.sim.actions.shadow_step import is_faded, step_target
from brawler.sim.combat.stances import take_stance
from brawler.sim.core.components import Stance
from brawler.sim.core.world import World


def stalk(world: World) -> None:
    step, stalking = world.rules.combat.hiding.step, Stance.STALK
    for entity, fighter in world.fighters.items():
        if fighter.stance is not stalking or fighter.stop:
            continue
        body, command = world.bodies[entity], world.command_of(entity)
        body.facing = unit(command.move, body.facing)
        held, tapped = Action.DASH in command.held, fighter.clock < ticks(step.tap)
        if held and tapped:
            continue
        target = step_target(world, entity) if is_faded(world, entity) and not tapped else None
        if target is None:
            plain_dash(world, entity)
        elif not held or fighter.clock >= ticks(step.hold):
            _step(world, entity, target)


def _step(world: World, entity: Entity, target: Vec) -> None:
    world.emit(ShadowStepped(world.ref(entity), target))
    world.bodies[entity].at = target
    world.arena.space.move(entity, target)
    take_stance(world, entity, Stance.FREE)
    world.fighters[entity].dash_wait = ticks(world.stats[entity].dash_cooldown)

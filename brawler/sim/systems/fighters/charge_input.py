"""A fighter who is charging a move takes aim, until the button is let go."""

from brawler.protocol.command import Action
from brawler.protocol.events.combat import FullyCharged
from brawler.protocol.portable_math import length
from brawler.protocol.units import ticks, unit
from brawler.sim.actions.aim_assist import attack_direction
from brawler.sim.actions.charging import release, set_charge
from brawler.sim.combat.stances import charging_of
from brawler.sim.core.components import Stance
from brawler.sim.core.world import World


def hold_charges(world: World) -> None:
    for entity, fighter in world.fighters.items():
        if fighter.charged_move is None or fighter.stop:
            continue
        if fighter.stance is Stance.FREE:
            fighter.charged_move = None
            set_charge(world, entity, 0)
        elif fighter.stance is Stance.CHARGE:
            command, rule = world.command_of(entity), charging_of(world, entity)
            if rule is None or fighter.charged_move not in command.held:
                release(world, entity)
                continue
            if fighter.clock == ticks(rule.time):
                world.emit(FullyCharged(world.ref(entity)))
            body = world.bodies[entity]
            body.facing = unit(command.aim or command.move, body.facing)
            if fighter.charged_move is Action.THROW:  # So that its warning line tells the truth.
                body.facing = attack_direction(world, entity, length(world.arena.size))

"""Presses wait in a buffer until their move is possible."""

from brawler.protocol.command import ACTIONS, Action
from brawler.protocol.units import ticks
from brawler.sim.actions.moves import ATTACKS, MOVES, ready_actions
from brawler.sim.combat import statuses
from brawler.sim.core.components import Stance
from brawler.sim.core.world import World
from brawler.sim.physics.visibility import reveal


def obey_commands(world: World) -> None:
    for entity, fighter in list(world.fighters.items()):
        command = world.command_of(entity)
        if not (command.pressed or command.held or fighter.presses):
            continue
        if command.pressed:
            wait = ticks(world.rules.combat.input_buffer)
            fighter.presses |= {action: wait for action in ACTIONS if action in command.pressed}
        if Action.THROW in command.held and fighter.stance is not Stance.GUARD:
            fighter.presses.setdefault(Action.THROW, 0)
        if fighter.stop or not fighter.presses:
            continue
        ready = ready_actions(world, entity)
        for action in ACTIONS:
            if action in fighter.presses and action in ready:
                del fighter.presses[action]
                if action in ATTACKS:
                    statuses.end_those_that(world, entity, "ends_on_attack")
                    reveal(world, entity)
                MOVES[action](world, entity)
                break

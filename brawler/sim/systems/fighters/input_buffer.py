"""Presses wait in a buffer until their move is possible."""

from brawler.protocol.command import ACTIONS, IDLE, Action
from brawler.protocol.units import ticks
from brawler.sim.actions.charging import press
from brawler.sim.actions.moves import ready_actions
from brawler.sim.core.components import Stance
from brawler.sim.core.world import World


def obey_commands(world: World) -> None:
    for entity, fighter in world.fighters.items():
        command = world.commands.get(entity, IDLE)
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
                press(world, entity, action)
                break

"""Abilities borrow two buttons: the powerup's casts, and the throw style's chooses."""

from brawler.protocol.command import Action
from brawler.protocol.events.powers import SkillCast, SkillChosen
from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, ticks
from brawler.sim.actions.aim_assist import attack_direction
from brawler.sim.combat import statuses
from brawler.sim.combat.abilities import ticks_until_ready
from brawler.sim.combat.stances import take_stance
from brawler.sim.core.components import Stance
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.effects import run_effects
from brawler.sim.physics.visibility import reveal
from brawler.sim.traits.context import context_of
from brawler.sim.traits.triggers import fire


def take_presses(world: World) -> None:
    """A held powerup goes first."""
    for player in world.players.values():
        if not player.abilities or (entity := player.entity) is None:
            continue
        pressed = world.command_of(entity).pressed
        if Action.STYLE in pressed and len(player.abilities) > 1:
            world.take_press(entity, Action.STYLE)
            player.abilities.append(player.abilities.pop(0))
            name = world.rules.abilities[player.abilities[0]].name
            world.emit(SkillChosen(world.ref(entity), name))
        if Action.USE in pressed and not world.fighters[entity].powerups:
            world.take_press(entity, Action.USE)
            _cast(world, entity, player, player.abilities[0])


def _cast(world: World, entity: Entity, player: Player, name: str) -> None:
    """It works in the middle of a swing too, because in a crowd a fighter is always in one."""
    if ticks_until_ready(world, player, name) or statuses.has(world, entity, "disarms"):
        return
    ability = world.rules.abilities[name]
    way = attack_direction(world, entity, length(world.arena.size))
    player.ability_ready_at[name] = world.tick + ticks(ability.cooldown)
    if world.fighters[entity].stance is Stance.FREE:
        world.bodies[entity].facing = way
        take_stance(world, entity, Stance.THROW)
    reveal(world, entity)
    statuses.end_those_that(world, entity, "ends_on_attack")
    world.emit(SkillCast(world.ref(entity), name))
    fire(world, entity, "use")
    run_effects(world, ability.use, context_of(world, entity, name)._replace(facing=way))

"""Skills borrow two buttons: the powerup's casts, and the throw style's chooses."""

from brawler.modes.village.state import Hero, rules_of, run_of
from brawler.protocol.command import Action
from brawler.protocol.events import Dashed, Learned, SkillCast, SkillChosen
from brawler.protocol.units import Entity, length, ticks
from brawler.sim.actions.aim_assist import attack_direction
from brawler.sim.combat import statuses
from brawler.sim.combat.stances import take_stance
from brawler.sim.core.components import Stance
from brawler.sim.core.world import World
from brawler.sim.effects import run_effects
from brawler.sim.effects.trigger import trigger_at
from brawler.sim.physics.visibility import reveal


def take_presses(world: World) -> None:
    """A held powerup goes first. By day that button is the wheel's, and does nothing here."""
    run, commands = run_of(world), dict(world.commands)
    for seat, hero in run.heroes.items():
        entity = world.players[seat].entity
        if entity is None or not (pressed := world.command_of(entity).pressed):
            continue
        if Action.STYLE in pressed and len(hero.skills) > 1:
            pressed -= {Action.STYLE}
            hero.skills.append(hero.skills.pop(0))
            name = rules_of(world).scrolls[hero.skills[0]].name
            world.emit(SkillChosen(world.ref(entity), name))
        if Action.USE in pressed and (run.by_day or not world.fighters[entity].powerups):
            pressed -= {Action.USE}
            if hero.skills and not run.by_day:
                _cast(world, entity, hero, hero.skills[0])
        commands[entity] = commands[entity]._replace(pressed=pressed)
    world.commands = commands


def is_charged(world: World, hero: Hero, skill: str) -> bool:
    return world.tick >= hero.skill_ready_at.get(skill, 0)


def learn(world: World, entity: Entity, hero: Hero, skill: str) -> None:
    """With no room left, it takes the place of the chosen one."""
    rules = rules_of(world)
    hero.skills[: len(hero.skills) >= rules.most_skills] = [skill]
    world.emit(Learned(world.ref(entity), rules.scrolls[skill].name))


def use_powers(world: World) -> None:
    for who in [event.who for event in world.events if isinstance(event, Dashed)]:
        hero = None if who.seat is None else run_of(world).heroes[who.seat]
        if hero and hero.power and world.tick >= hero.power_ready_at and who.entity in world.bodies:
            power = rules_of(world).powers[hero.power]
            hero.power_ready_at = world.tick + ticks(power.cooldown)
            run_effects(world, power.on_dash, trigger_at(world, who.entity, hero.power))


def _cast(world: World, entity: Entity, hero: Hero, skill: str) -> None:
    """It works in the middle of a swing too, because in a crowd a hero is always in one."""
    if not is_charged(world, hero, skill) or statuses.has(world, entity, "disarms"):
        return
    scroll, way = (
        rules_of(world).scrolls[skill],
        attack_direction(world, entity, length(world.arena.size)),
    )
    hero.skill_ready_at[skill] = world.tick + ticks(scroll.cooldown)
    if world.fighters[entity].stance is Stance.FREE:
        world.bodies[entity].facing = way
        take_stance(world, entity, Stance.THROW)
    reveal(world, entity)
    statuses.end_those_that(world, entity, "ends_on_attack")
    world.emit(SkillCast(world.ref(entity), skill))
    run_effects(world, scroll.use, trigger_at(world, entity, skill)._replace(facing=way))

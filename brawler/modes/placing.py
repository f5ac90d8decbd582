"""Modes move fighters to their marks, and put them in costume."""

from collections.abc import Iterator

from brawler.protocol.units import Entity, Vec, unit
from brawler.rules.root import Rules
from brawler.sim.combat.stances import take_stance
from brawler.sim.core.components import Stance
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.entities.fighter_spawning import fit_class
from brawler.sim.physics.motion import nearest_free_spot


def standing(world: World) -> Iterator[tuple[Player, Entity]]:
    """The players who have a fighter in the arena."""
    return ((player, player.entity) for player in world.players.values() if player.entity)


def free_spot(world: World, near: Vec) -> Vec:
    near = world.arena.inside(near, 0.5)
    return nearest_free_spot(world, near, world.rules.combat.fighter_radius) or near


def put(world: World, entity: Entity, near: Vec, toward: Vec) -> None:
    """At rest, and facing that place."""
    body = world.bodies[entity]
    body.at = nearest_free_spot(world, world.arena.inside(near, 0.5), body.radius) or body.at
    body.facing, body.velocity, body.shove = unit(toward - body.at, body.facing), 0j, 0j
    take_stance(world, entity, Stance.FREE)
    world.arena.space.move(entity, body.at)


def with_costume(rules: Rules, name: str) -> Rules:
    """A champion counts as a class, for one match."""
    return rules.changed(classes=rules.classes | {name: (rules.champions | rules.classes)[name]})


def wear(world: World, entity: Entity, class_id: str) -> None:
    """For this life. The player's own class is as it was."""
    if (fighter := world.fighters[entity]).class_id != class_id:
        take_stance(world, entity, Stance.FREE)
        fighter.class_id = class_id
        fit_class(world, entity)

"""Those whom a mode sends against the party. They have no seats."""

from collections.abc import Iterable
from typing import NamedTuple

from brawler.protocol.events.powers import ChampionCame
from brawler.protocol.hud import Bar
from brawler.protocol.portable_math import total
from brawler.protocol.units import Entity, Vec, unit
from brawler.rules.difficulty import Difficulty
from brawler.rules.match import RANDOM
from brawler.rules.root import Rules
from brawler.sim.combat.damage import FULL_SPIRIT
from brawler.sim.core.components import ENEMIES, Might, Owner
from brawler.sim.core.world import World
from brawler.sim.entities.fighter_spawning import spawn_fighter
from brawler.sim.entities.things import add_thing
from brawler.sim.traits.stack import restack, stats_of_seat

MOST_FIGHTERS = 48
"""Each enemy that is a fighter has a bot, which looks at all the others."""


def has_room_for(world: World, enemy_id: str) -> bool:
    return not world.rules.enemies[enemy_id].fighter or len(world.fighters) < MOST_FIGHTERS


def warriors(rules: Rules) -> list[str]:
    """The classes that a seat could pick."""
    return [name for name, kind in rules.classes.items() if kind != rules.champions.get(name)]


class Strength(NamedTuple):
    """What a mode makes of an enemy. `hardiness` multiplies its health."""

    damage: float = 1.0
    hardiness: float = 1.0
    damage_spread: float = 0.0


def send(world: World, enemy_id: str, near: Vec, strength: Strength) -> Entity | None:
    """None if there is no room."""
    enemy, owner = world.rules.enemies[enemy_id], Owner(ENEMIES)
    if enemy.thing:
        entity = add_thing(world, enemy.thing, near, unit(world.arena.middle - near, 1), owner)
    elif enemy.fighter and enemy.fighter != RANDOM:
        entity = spawn_fighter(world, enemy.fighter, near, owner)
    else:
        entity = spawn_fighter(world, world.rng.choice(warriors(world.rules)), near, owner)
    if entity:
        enlist(world, entity, enemy_id, strength)
    return entity


def enlist(world: World, entity: Entity, enemy_id: str, strength: Strength) -> None:
    enemy, match = world.rules.enemies[enemy_id], world.rules.match
    difficulty: Difficulty = getattr(match.difficulties, match.difficulty)
    hardiness = strength.hardiness * difficulty.enemy_health
    scaling = {"damage": strength.damage * enemy.attack * difficulty.enemy_attack}
    if enemy.party_health:
        party = total(stats_of_seat(world, each).health for each in world.players.values())
        scaling["health"] = enemy.party_health * party / world.stats[entity].health
        scaling["toughness"] = hardiness
    else:
        scaling["health"] = enemy.health * hardiness
    might = Might(damage_spread=strength.damage_spread)
    world.owners[entity] = world.owners[entity]._replace(might=might)
    world.enemies[entity], world.scalings[entity] = enemy_id, scaling
    restack(world, entity)
    if enemy.colourful:
        world.tints[entity] = f"#{world.rng.below(1 << 24):06x}"
    elif enemy.tint:
        world.tints[entity] = enemy.tint
    if enemy.power:
        world.emit(ChampionCame(world.ref(entity), _name(world, entity)))


def boss_bars(world: World, among: Iterable[Entity] | None = None) -> tuple[Bar, ...]:
    kinds, names = world.rules.enemies, world.enemies
    shown = names if among is None else among
    return tuple([_bar(world, it) for it in shown if kinds[names[it]].power])


def _bar(world: World, entity: Entity) -> Bar:
    """A boss whose spirit fills by itself shows that too, as a warning of its special."""
    vitals, fighter = world.vitals[entity], world.fighters.get(entity)
    spirit = fighter.spirit / FULL_SPIRIT if fighter and world.stats[entity].spirit_regen else None
    return Bar("boss", vitals.health / vitals.full, _name(world, entity), spirit)


def _name(world: World, entity: Entity) -> str:
    return (world.class_of(entity) if entity in world.fighters else world.thing_of(entity)).name

"""Those whom a mode sends against the party. They have no seats."""

from brawler.protocol.events import ChampionCame
from brawler.protocol.hud import Bar
from brawler.protocol.portable_math import total
from brawler.protocol.units import Entity, Vec, unit
from brawler.rules.match import RANDOM
from brawler.rules.root import Rules
from brawler.sim.combat.damage import FULL_SPIRIT
from brawler.sim.core.components import ENEMIES, Edge, Owner
from brawler.sim.core.world import World
from brawler.sim.entities.fighter_spawning import spawn_fighter
from brawler.sim.entities.things import add_thing


def warriors(rules: Rules) -> list[str]:
    """The classes that a seat could pick."""
    return [name for name, kind in rules.classes.items() if kind != rules.champions.get(name)]


def send(world: World, enemy_id: str, near: Vec, edge: Edge, hardiness: float) -> Entity | None:
    """`hardiness` multiplies its health. None if there is no room."""
    enemy = world.rules.enemies[enemy_id]
    if enemy.thing:
        inward = unit(world.arena.size / 2 - near, 1)
        entity = add_thing(world, enemy.thing, near, inward, Owner(ENEMIES))
    elif enemy.fighter and enemy.fighter != RANDOM:
        entity = spawn_fighter(world, enemy.fighter, near, Owner(ENEMIES))
    else:
        entity = spawn_fighter(world, world.rng.choice(warriors(world.rules)), near, Owner(ENEMIES))
    if entity:
        enlist(world, entity, enemy_id, edge, hardiness)
    return entity


def enlist(world: World, entity: Entity, enemy_id: str, edge: Edge, hardiness: float) -> None:
    enemy, vitals = world.rules.enemies[enemy_id], world.vitals[entity]
    edge = edge._replace(power=edge.power * enemy.attack)
    if enemy.party_health:
        party = (
            world.rules.classes[each.class_id].health * each.handicap
            for each in world.players.values()
        )
        vitals.rescale(enemy.party_health * total(party))
        edge = edge._replace(toughness=hardiness)
    else:
        vitals.rescale(vitals.full * enemy.health * hardiness)
    world.enemies[entity], world.owners[entity] = (
        enemy_id,
        world.owners[entity]._replace(edge=edge),
    )
    if enemy.colourful:
        world.tints[entity] = f"#{world.rng.below(1 << 24):06x}"
    elif enemy.tint:
        world.tints[entity] = enemy.tint
    if enemy.power:
        world.emit(ChampionCame(world.ref(entity), _name(world, entity)))


def boss_bars(world: World) -> tuple[Bar, ...]:
    kinds = world.rules.enemies
    return tuple([_bar(world, it) for it, name in world.enemies.items() if kinds[name].power])


def _bar(world: World, entity: Entity) -> Bar:
    """A boss whose spirit fills by itself shows that too, as a warning of its special."""
    vitals, fighter = world.vitals[entity], world.fighters.get(entity)
    spirit = fighter.spirit / FULL_SPIRIT if fighter and world.class_of(entity).kindling else None
    return Bar("boss", vitals.health / vitals.full, _name(world, entity), spirit)


def _name(world: World, entity: Entity) -> str:
    return (world.class_of(entity) if entity in world.fighters else world.thing_of(entity)).name

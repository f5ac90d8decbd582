"""Those whom a mode sends against the party. They have no seats."""

from brawler.protocol.events import ChampionCame
from brawler.protocol.frame import Boss
from brawler.protocol.portable_math import total
from brawler.protocol.units import Entity, Vec, unit
from brawler.rules.modes import RANDOM
from brawler.rules.root import Rules
from brawler.sim.combat.damage import FULL_SPIRIT
from brawler.sim.core.components import ENEMIES, Edge, Owner
from brawler.sim.core.world import World
from brawler.sim.entities.fighter_spawning import spawn_fighter
from brawler.sim.entities.things import add_thing


def with_champions(rules: Rules, **match: object) -> Rules:
    """Champions count as classes, and no house rule turns friends on one another."""
    champions = {name: kind for name, kind in rules.champions.items() if name not in rules.classes}
    match |= {"friendly_fire": False, "one_hit_kills": False, "catch_up": False}
    return rules.model_copy(
        update={"classes": rules.classes | champions, "match": rules.match.model_copy(update=match)}
    )


def warriors(rules: Rules) -> list[str]:
    """The classes that a seat could pick."""
    return [name for name, kind in rules.classes.items() if kind != rules.champions.get(name)]


def send(world: World, raider_id: str, near: Vec, edge: Edge, hardiness: float) -> Entity | None:
    """`hardiness` multiplies its health. None if there is no room."""
    raider = world.rules.village.raiders[raider_id]
    if raider.thing:
        inward = unit(world.arena.size / 2 - near, 1)
        entity = add_thing(world, raider.thing, near, inward, Owner(ENEMIES))
    elif raider.fighter and raider.fighter != RANDOM:
        entity = spawn_fighter(world, raider.fighter, near, Owner(ENEMIES))
    else:
        entity = spawn_fighter(world, world.rng.choice(warriors(world.rules)), near, Owner(ENEMIES))
    if entity:
        enlist(world, entity, raider_id, edge, hardiness)
    return entity


def enlist(world: World, entity: Entity, raider_id: str, edge: Edge, hardiness: float) -> None:
    raider, vitals = world.rules.village.raiders[raider_id], world.vitals[entity]
    edge = edge._replace(power=edge.power * raider.attack)
    if raider.party_health:
        party = (
            world.rules.classes[each.class_id].health * each.handicap
            for each in world.players.values()
        )
        vitals.rescale(raider.party_health * total(party))
        edge = edge._replace(toughness=hardiness)
    else:
        vitals.rescale(vitals.full * raider.health * hardiness)
    world.enemies[entity], world.owners[entity] = (
        raider_id,
        world.owners[entity]._replace(edge=edge),
    )
    if raider.colourful:
        world.tints[entity] = f"#{world.rng.below(1 << 24):06x}"
    elif raider.tint:
        world.tints[entity] = raider.tint
    if raider.power:
        world.emit(ChampionCame(world.ref(entity), _name(world, entity)))


def bosses(world: World) -> tuple[Boss, ...]:
    raiders = world.rules.village.raiders
    champions = {name for name, raider in raiders.items() if raider.power}
    return tuple(
        _boss(world, entity) for entity, name in world.enemies.items() if name in champions
    )


def _boss(world: World, entity: Entity) -> Boss:
    vitals, fighter = world.vitals[entity], world.fighters.get(entity)
    fire = fighter.spirit / FULL_SPIRIT if fighter and world.class_of(entity).kindling else None
    return Boss(_name(world, entity), vitals.health / vitals.full, fire)


def _name(world: World, entity: Entity) -> str:
    return (world.class_of(entity) if entity in world.fighters else world.thing_of(entity)).name

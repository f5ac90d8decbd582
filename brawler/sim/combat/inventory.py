"""How a powerup comes into a fighter's hands."""

from brawler.protocol.events import PowerupTaken
from brawler.protocol.units import Entity
from brawler.sim.core.world import World


def draw_powerup(world: World) -> str | None:
    preset = world.rules.match.powerups.preset
    weights = [
        powerup.weight
        * powerup.enabled
        * (preset == "all" or (preset == "beginner" and powerup.beginner))
        for powerup in world.rules.powerups.values()
    ]
    return world.rng.weighted(list(world.rules.powerups), weights) if any(weights) else None


def has_room(world: World, entity: Entity) -> bool:
    return len(world.fighters[entity].powerups) < world.class_of(entity).powerup_slots


def hand(world: World, entity: Entity, powerup: str) -> None:
    world.fighters[entity].powerups.append(powerup)
    world.emit(PowerupTaken(world.ref(entity), powerup))


def grant(world: World, entity: Entity) -> None:
    """One by chance, if the fighter has a hand free."""
    if has_room(world, entity) and (powerup := draw_powerup(world)):
        hand(world, entity, powerup)

"""How a powerup comes into a fighter's hands."""

from brawler.protocol.events.powers import PowerupTaken
from brawler.protocol.units import Entity
from brawler.sim.core.world import World
from brawler.sim.traits.stack import restack


def draw_powerup(world: World) -> str | None:
    world.arena.work.done += 2 * len(world.rules.powerups)
    preset = world.rules.match.powerups.preset
    weights = [
        powerup.weight
        * powerup.enabled
        * (preset == "all" or (preset == "beginner" and powerup.beginner))
        for powerup in world.rules.powerups.values()
    ]
    return world.rng.weighted(list(world.rules.powerups), weights) if any(weights) else None


def has_room(world: World, entity: Entity) -> bool:
    return len(world.fighters[entity].powerups) < world.stats[entity].powerup_slots


def hand(world: World, entity: Entity, powerup: str) -> None:
    hold(world, entity, [*world.fighters[entity].powerups, powerup])
    world.emit(PowerupTaken(world.ref(entity), powerup, world.rules.powerups[powerup].name))


def hold(world: World, entity: Entity, powerups: list[str]) -> None:
    """The only way to change what is in hand, because a powerup's traits count while it is."""
    fighter = world.fighters[entity]
    if powerups[:1] != fighter.powerups[:1]:
        fighter.uses_spent = 0
    changed, fighter.powerups = (*fighter.powerups, *powerups), powerups
    if any(world.rules.powerups[name].has_traits for name in changed):
        restack(world, entity)


def use_up(world: World, entity: Entity) -> None:
    """One use of the first powerup."""
    fighter = world.fighters[entity]
    fighter.uses_spent += 1
    if fighter.powerups and fighter.uses_spent < world.rules.powerups[fighter.powerups[0]].uses:
        return
    fighter.uses_spent = 0
    hold(world, entity, fighter.powerups[1:])


def grant(world: World, entity: Entity) -> None:
    """One by chance, if the fighter has a hand free."""
    if has_room(world, entity) and (powerup := draw_powerup(world)):
        hand(world, entity, powerup)

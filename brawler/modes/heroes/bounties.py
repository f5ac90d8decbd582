"""Keeps count of the enemies that are afield, and pays for those that fall."""

from collections.abc import Callable, Iterator

from brawler.modes.heroes.events import SlimeCaught
from brawler.modes.heroes.state import party_of
from brawler.modes.heroes.stats import earn
from brawler.protocol.events.arena import Appeared, Fell, ThingEnded
from brawler.protocol.events.base import EntityRef
from brawler.protocol.events.combat import Hurt
from brawler.protocol.events.match import Died
from brawler.protocol.units import Entity, Vec
from brawler.sim.core.components import ENEMIES
from brawler.sim.core.world import World
from brawler.sim.pve import enemies
from brawler.sim.pve.enemies import Strength


def send(world: World, name: str, near: Vec, strength: Strength) -> Entity | None:
    if entity := enemies.send(world, name, near, strength):
        party_of(world).afield[entity] = name, world.tints.get(entity)
    return entity


def fallen(world: World) -> Iterator[tuple[EntityRef, str]]:
    """Those of this tick, each with its id. It credits the kills, and tells of the colours."""
    afield = party_of(world).afield
    slayers = {each.who.entity: each.by_seat for each in world.events if isinstance(each, Hurt)}
    for event in list(world.events):
        if isinstance(event, Died | ThingEnded | Fell) and event.who.entity in afield:
            name, colour = afield.pop(event.who.entity)
            yield event.who, name
            if world.rules.enemies[name].colourful and colour:
                world.emit(SlimeCaught(event.who, colour))
            seat = slayers.get(event.who.entity)
            if isinstance(event, ThingEnded) and seat is not None:
                world.players[seat].kills += 1


def pay(
    world: World, name: str, party_scale: float, gold: float = 1, experience: float = 1
) -> None:
    """A bigger party meets more enemies, and each is worth less: a fight pays every party alike."""
    enemy = world.rules.enemies[name]
    share = 1 if enemy.power else 1 / party_scale
    earn(world, enemy.gold * share * gold, enemy.experience * share * experience)


def enlist_offspring(world: World, strength_of: Callable[[str], Strength]) -> list[Entity]:
    """Those that enemies have made in this tick."""
    born, kinds = [], world.rules.enemies
    for event in list(world.events):
        if isinstance(event, Appeared) and (entity := event.who.entity) in world.hunters:
            name = next((name for name, each in kinds.items() if each.thing == event.thing), None)
            if name and entity not in world.enemies and world.owners[entity].team == ENEMIES:
                enemies.enlist(world, entity, name, strength_of(name))
                party_of(world).afield[entity] = name, world.tints.get(entity)
                born.append(entity)
    return born

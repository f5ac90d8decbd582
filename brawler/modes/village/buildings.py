"""Buildings and villagers."""

from brawler.modes.heroes.stats import party_owner
from brawler.modes.village.events import Built
from brawler.modes.village.state import rules_of, run_of
from brawler.protocol.portable_math import heading, total
from brawler.protocol.units import Cell, Entity, Vec, cell_of, centre_of
from brawler.sim.core.components import PARTY, Body, Owner
from brawler.sim.core.world import World
from brawler.sim.entities.things import add_thing, place_thing
from brawler.sim.physics.motion import free_the_trapped, nearest_free_spot
from brawler.sim.spatial.collision import BREAKABLES, FEET, FIGHTERS

_GATES = {"west": 0.5j, "east": 1 + 0.5j, "north": 0.5, "south": 0.5 + 1j}
"""As fractions of the map."""


def gate_at(world: World, gate: str) -> Vec:
    size, share = world.arena.size, _GATES[gate]
    at = world.arena.inside(complex(size.real * share.real, size.imag * share.imag), 0.5)
    if world.arena.is_void(at):
        at = nearest_free_spot(world, at, 0.3) or world.arena.middle
    return centre_of(cell_of(at))


def all_works(world: World) -> list[Entity]:
    works = rules_of(world).works
    return [entity for entity, thing in world.things.items() if thing in works]


def place_of(world: World, work: Entity) -> Vec:
    """A villager's post, wherever it has run to."""
    hunter = world.hunters.get(work)
    return hunter.post if hunter and hunter.post else world.bodies[work].at


def health_of(world: World, work: Entity) -> float:
    vitals = world.vitals.get(work)
    return vitals.health / vitals.full if vitals else 1


def is_villager(world: World, work: Entity) -> bool:
    hunt = world.thing_of(work).hunt
    return hunt is not None and hunt.speed > 0


def room_for(world: World, thing_id: str, cell: Cell, instead_of: Entity = 0) -> bool:
    thing, at = world.rules.things[thing_id], centre_of(cell)
    if world.arena.inside(at, 0.5) != at or not world.ground_at(at).land:
        return False
    layers = FEET | FIGHTERS | BREAKABLES if "feet" in thing.blocks else FEET
    touched = world.arena.space.touching(at, thing.radius - 0.01, layers, instead_of)
    others = (each for each in all_works(world) if each != instead_of)
    return not touched and all(cell_of(place_of(world, each)) != cell for each in others)


def raise_work(world: World, thing_id: str, cell: Cell, health: float = 1) -> Entity:
    at, thing = centre_of(cell), world.rules.things[thing_id]
    work = place_thing(world, thing_id, Body(at, 1, thing.radius, world.tick), party_owner(world))
    if vitals := world.vitals.get(work):
        vitals.health = vitals.full * health
    if hunter := world.hunters.get(work):
        hunter.post = at
    if thing_id == rules_of(world).building.shrine:
        run_of(world).shrine, run_of(world).shrine_at = work, at
    return work


def build(world: World, thing_id: str, cell: Cell) -> Entity:
    work = raise_work(world, thing_id, cell)
    free_the_trapped(world)
    world.emit(Built(world.ref(work), thing_id))
    return work


def beds(world: World) -> list[Entity]:
    """Each home, once for every villager that it shelters."""
    works = rules_of(world).works
    return [home for home in all_works(world) for _ in range(works[world.things[home]].shelters)]


def wake_villagers(world: World) -> None:
    """One comes out for each bed that no posted or idle villager has."""
    run, rules = run_of(world), rules_of(world)
    up = len(run.idlers) + total(is_villager(world, work) for work in all_works(world))
    for home in beds(world)[up:]:
        way = heading(world.rng.uniform(20, 160))
        at = world.bodies[home].at + way * 1.2
        if idler := add_thing(world, rules.villagers.idle, at, way, Owner(PARTY)):
            run.idlers.append(idler)


def shelter_villagers(world: World) -> None:
    run = run_of(world)
    for idler in run.idlers:
        world.destroy(idler)
    run.idlers = []

"""A run, to and from the ids and quantities that are saved at dawn."""

import math
from dataclasses import replace

from brawler.modes.heroes import roster
from brawler.modes.village import buildings
from brawler.modes.village.rules import VillageRules
from brawler.modes.village.state import VillageState, rules_of, run_of
from brawler.protocol.journey import JourneySave
from brawler.protocol.setup import MatchSetup, SetupError
from brawler.protocol.units import cell_of
from brawler.protocol.village import HOME, BuildingSave, RunSave
from brawler.rules.names import validate_name
from brawler.rules.root import Rules
from brawler.sim.core.world import World
from brawler.sim.physics.motion import free_the_trapped
from brawler.sim.spatial.collision import FEET


def record(world: World) -> RunSave:
    run = run_of(world)
    standing = (
        BuildingSave(
            world.things[work],
            *cell_of(buildings.place_of(world, work)),
            math.ceil(round(buildings.health_of(world, work) * 100, 6)),
        )
        for work in buildings.all_works(world)
    )
    return RunSave(
        run.wave, roster.record_heroes(world), tuple(sorted(standing)), rules_of(world).map
    )


def open_run(world: World, setup: MatchSetup) -> VillageState:
    """A new run, unless the setup has a dawn to go on from. A journey brings its own heroes."""
    dawn, journey = setup.dawn, setup.journey
    saved = journey.heroes if journey else dawn.heroes if dawn else ()
    heroes, absent = roster.seat_heroes(world, setup, saved)
    for hero in saved if journey else ():
        if hero.seat in heroes:
            heroes[hero.seat].gold += rules_of(world).starting_gold
    return VillageState(
        heroes, absent, seed=setup.seed, wave=dawn.wave if dawn else 1, journey=journey
    )


def onward(world: World) -> JourneySave | None:
    """The journey after its defence. One that is lost costs no gold, so it can be tried again."""
    run, heroes = run_of(world), roster.record_heroes(world)
    if (journey := run.journey) is None:
        return None
    if not run.won:
        before = {hero.seat: hero for hero in journey.heroes}
        heroes = tuple(before.get(it.seat, it)._replace(experience=it.experience) for it in heroes)
    flags = (*journey.flags, journey.defending) if run.won else journey.flags
    return replace(
        journey, heroes=heroes, flags=flags, defending="", ticks=journey.ticks + world.tick
    )


def rebuild(world: World, dawn: RunSave | None) -> None:
    """The shrine is always where the map has it. A prop that stands in a work's way is cleared."""
    shrine = rules_of(world).building.shrine
    for entity in buildings.all_works(world):
        world.destroy(entity)
    mapped = [
        BuildingSave(thing, *cell_of(at), 100)
        for thing, at in world.arena.layout.things
        if thing in rules_of(world).works
    ]
    if dawn:
        health = next((work.health for work in dawn.works if work.thing == shrine), 100)
        mapped = [work._replace(health=health) for work in mapped if work.thing == shrine]
        mapped += [work for work in dawn.works if work.thing != shrine]
    for thing, column, row, health in mapped:
        at = complex(column + 0.5, row + 0.5)
        if world.arena.inside(at, 0.5) != at or world.ground_at(at).solid:
            continue
        radius = world.rules.things[thing].radius - 0.01
        for _, prop, _ in world.arena.space.touching(at, radius, FEET):
            if prop > 0 and world.things[prop] not in rules_of(world).works:
                world.destroy(prop)
        buildings.raise_work(world, thing, (column, row), health / 100)
    free_the_trapped(world)


def fitted_save(rules: Rules, village: VillageRules, dawn: RunSave) -> tuple[RunSave, list[str]]:
    """Without what these rules do not have, and the names of that."""
    unknown = roster.UnknownNames()
    heroes = tuple(roster.fitted_hero(rules, village, hero, unknown.fits) for hero in dawn.heroes)
    works = tuple(work for work in dawn.works if unknown.fits(work.thing, village.works))
    where = dawn.map if unknown.fits(dawn.map, village.own_arenas) else HOME
    return RunSave(dawn.wave, heroes, works, where), sorted(unknown.names)


def validate_save(rules: Rules, village: VillageRules, dawn: RunSave) -> None:
    """The rules may have changed since the run was saved."""
    if dawn.wave < 1 or not all(1 <= work.health <= 100 for work in dawn.works):
        raise SetupError("The saved run holds a number that is out of range.")
    validate_name("map", dawn.map, village.own_arenas)
    for work in dawn.works:
        validate_name("building", work.thing, village.works)
    for hero in dawn.heroes:
        roster.validate_hero(rules, village, hero)

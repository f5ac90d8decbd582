"""A run, to and from the ids and quantities that are saved at dawn."""

import math
from collections.abc import Container

from brawler.modes.village import buildings
from brawler.modes.village.rules import VillageRules
from brawler.modes.village.state import Hero, VillageState, rules_of, run_of
from brawler.protocol.setup import MatchSetup, SetupError
from brawler.protocol.units import cell_of
from brawler.protocol.village import BuildingSave, HeroSave, RunSave
from brawler.rules.names import validate_name
from brawler.rules.root import Rules
from brawler.sim.core.world import World
from brawler.sim.physics.motion import free_the_trapped
from brawler.sim.spatial.collision import FEET


def record(world: World) -> RunSave:
    run = run_of(world)
    present = (
        HeroSave(
            seat,
            world.players[seat].class_id,
            int(hero.gold),
            int(hero.experience),
            tuple(hero.upgrades.items()),
            tuple(world.players[seat].abilities),
            hero.power,
        )
        for seat, hero in run.heroes.items()
    )
    standing = (
        BuildingSave(
            world.things[work],
            *cell_of(buildings.place_of(world, work)),
            math.ceil(round(buildings.health_of(world, work) * 100, 6)),
        )
        for work in buildings.all_works(world)
    )
    return RunSave(run.wave, (*present, *run.absent), tuple(sorted(standing)))


def open_run(world: World, setup: MatchSetup) -> VillageState:
    """A new run, unless the setup has a dawn to go on from."""
    dawn, rules = setup.dawn, rules_of(world)
    saved = {hero.seat: hero for hero in dawn.heroes} if dawn else {}
    heroes = {}
    for seat in sorted(setup.seats, key=lambda seat: seat.seat):
        old = saved.pop(seat.seat, HeroSave(seat.seat, seat.class_id, rules.starting_gold, 0))
        world.players[seat.seat].abilities = list(old.skills)
        guest = seat.experience is None
        heroes[seat.seat] = Hero(
            guest,
            old.experience if seat.experience is None else seat.experience,
            old.gold,
            dict(old.upgrades),
            power=old.power,
        )
    highest = max(hero.experience for hero in heroes.values())
    for hero in heroes.values():
        hero.experience = highest if hero.guest else hero.experience
    return VillageState(setup.seed, dawn.wave if dawn else 1, heroes, tuple(saved.values()))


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
    unknown: set[str] = set()

    def fits(name: str, known: Container[str]) -> bool:
        if name not in known:
            unknown.add(name)
        return name in known

    heroes = tuple(
        hero._replace(
            upgrades=tuple(each for each in hero.upgrades if fits(each[0], village.upgrades)),
            skills=tuple(each for each in hero.skills if fits(each, rules.abilities)),
            power=hero.power if hero.power and fits(hero.power, rules.all_patches) else None,
        )
        for hero in dawn.heroes
    )
    works = tuple(work for work in dawn.works if fits(work.thing, village.works))
    return RunSave(dawn.wave, heroes, works), sorted(unknown)


def validate_save(rules: Rules, village: VillageRules, dawn: RunSave) -> None:
    """The rules may have changed since the run was saved."""
    if dawn.wave < 1 or not all(1 <= work.health <= 100 for work in dawn.works):
        raise SetupError("The saved run holds a number that is out of range.")
    for work in dawn.works:
        validate_name("building", work.thing, village.works)
    for hero in dawn.heroes:
        validate_name("power", hero.power, rules.all_patches)
        for upgrade, _ in hero.upgrades:
            validate_name("upgrade", upgrade, village.upgrades)
        for skill in hero.skills:
            validate_name("skill", skill, rules.abilities)

"""The run, as its screens and its bots are allowed to know it."""

from functools import partial
from typing import Any

from brawler.modes.heroes.stats import level_of
from brawler.modes.village import buildings, loot, shop
from brawler.modes.village.queries import AskHero, AskRun, HeroStatus, RunStatus
from brawler.modes.village.state import run_of
from brawler.protocol.command import Query
from brawler.protocol.units import Entity, cell_of, centre_of
from brawler.protocol.village import RaiderPath, VillageInfo
from brawler.sim.combat.abilities import known_abilities
from brawler.sim.core.world import World
from brawler.sim.physics.flow_field import way_in


def answer(world: World, query: Query[Any]) -> RunStatus | HeroStatus | None:
    run = run_of(world)
    if isinstance(query, AskRun) and run.dawn:
        experience = {seat: int(hero.experience) for seat, hero in run.heroes.items()}
        levels = {seat: level_of(world, hero) for seat, hero in run.heroes.items()}
        return RunStatus(run.dawn, run.by_day, run.happening, experience, levels)
    if isinstance(query, AskHero) and (entity := _hero_in(world, query.seat)):
        body = world.bodies[entity]
        cursor = query.cursor and cell_of(world.arena.inside(centre_of(query.cursor), 0.5))
        return HeroStatus(
            body.at,
            body.facing,
            bool(body.velocity),
            tuple(loot.as_seen(world, query.seat, find) for find in run.finds),
            cursor,
            world.arena.next_step(body.at, centre_of(cursor)) if cursor else body.at,
            shop.offers(world, query.seat, cursor) if cursor else {},
        )
    return None


def _hero_in(world: World, seat: int) -> Entity | None:
    """Online, a latecomer has a seat a moment before the match hears of it."""
    return player.entity if (player := world.players.get(seat)) else None


def briefing(world: World, entity: Entity) -> VillageInfo | RaiderPath | None:
    run, seat = run_of(world), world.owners[entity].seat
    if seat is None:
        step = way_in(world, world.bodies[entity].at)
        return step and RaiderPath(step[0], step[1] is not None)
    hero, bodies = run.heroes[seat], world.bodies
    return VillageInfo(
        by_day=run.by_day,
        is_ready=hero.ready,
        shrine=run.shrine_at,
        gates=run.gates,
        quarry=[
            (enemy, bodies[enemy].at, bodies[enemy].velocity)
            for enemy in world.enemies
            if enemy in world.hunters
        ],
        works=lambda: [
            (buildings.place_of(world, work), buildings.health_of(world, work))
            for work in buildings.all_works(world)
        ],
        offers=partial(shop.offers, world, seat),
        finds=lambda: [loot.as_seen(world, seat, find) for find in run.finds],
        skills=known_abilities(world, world.players[seat]),
        wave=run.wave,
        buildings=lambda: [
            (world.things[work], bodies[work].at) for work in buildings.all_works(world)
        ],
    )

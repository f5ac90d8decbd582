"""The run, as the view and the bots are allowed to know it."""

import math
from functools import partial

from brawler.protocol.frame import Frame, Meter, PlayerHud, VillageStatus
from brawler.protocol.units import TICK_RATE, Entity, ticks
from brawler.protocol.village import RaiderPath, VillageInfo
from brawler.rules.village_progression import TOP_LEVEL
from brawler.sim.core.components import Player
from brawler.sim.core.world import World
from brawler.sim.physics.flow_field import way_in
from brawler.sim.pve.enemies import bosses
from brawler.sim.village import abilities, buildings, day_cycle, loot, shop
from brawler.sim.village.buildings import run_of
from brawler.sim.village.hero_stats import level_of

_TWILIGHT = 2.0


def meters(world: World, player: Player) -> dict[str, Meter]:
    run = run_of(world)
    hero = run.heroes[player.seat]
    shown = {"gold": Meter(int(hero.gold), 0), "level": Meter(level_of(world, hero), TOP_LEVEL)}
    if hero.skills:
        cooldown = ticks(world.rules.village.scrolls[hero.skills[0]].cooldown)
        wait = max(0, hero.skill_ready_at.get(hero.skills[0], 0) - world.tick)
        shown["skill"] = Meter(cooldown - wait, cooldown)
    if hero.ready and run.by_day:
        shown["ready"] = Meter(1, 1)
    return shown


def decorate_frame(world: World, frame: Frame) -> Frame:
    run, rules = run_of(world), world.rules.village
    left = min(day_cycle.day_left(world) / TICK_RATE, rules.day)
    dawning = (
        1 - (world.tick - run.since) / ticks(_TWILIGHT)
        if run.since > ticks(world.rules.match.countdown)
        else 0
    )
    siege = VillageStatus(
        wave=run.wave,
        last_wave=len(rules.waves),
        by_day=run.by_day,
        dark=min(1, max(0, dawning, 1 - left / _TWILIGHT)) if run.by_day else 1,
        happening=run.happening or "",
        gates=run.gates if run.by_day or run.coming else (),
        raiders=len(run.coming) + len(world.enemies),
        shrine=buildings.health_of(world, run.shrine) if run.shrine in world.things else 0,
    )
    return frame._replace(
        cards=tuple([_with_skill(world, card) for card in frame.cards]),
        clock=max(0, left) if run.by_day else math.inf,
        bosses=bosses(world),
        siege=siege,
    )


def _with_skill(world: World, card: PlayerHud) -> PlayerHud:
    """The slot shows whatever its button would use."""
    known = run_of(world).heroes[card.seat].skills
    if card.powerups or card.entity is None or not known:
        card.meters.pop("skill", None)
        return card
    return PlayerHud(*card[:4], (world.rules.village.scrolls[known[0]].icon,), *card[5:])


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
        finds=lambda: [loot.as_seen(world, hero, find) for find in run.finds],
        skills=tuple([(skill, abilities.is_charged(world, hero, skill)) for skill in hero.skills]),
    )

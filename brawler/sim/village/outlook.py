"""The run, as the view and the bots are allowed to know it."""

import math
from functools import partial

from brawler.protocol.frame import Card, Frame, Meter, Siege
from brawler.protocol.units import TICK_RATE, Entity, ticks
from brawler.protocol.village import Briefing, March
from brawler.rules.growth import TOP_LEVEL
from brawler.sim.approach import way_in
from brawler.sim.components import Player
from brawler.sim.foes import bosses
from brawler.sim.village import days, finds, market, skills, works
from brawler.sim.village.heroes import level_of
from brawler.sim.village.works import run_of
from brawler.sim.world import World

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


def dress(world: World, frame: Frame) -> Frame:
    run, rules = run_of(world), world.rules.village
    left = min(days.day_left(world) / TICK_RATE, rules.day)
    dawning = (
        1 - (world.tick - run.since) / ticks(_TWILIGHT)
        if run.since > ticks(world.rules.match.countdown)
        else 0
    )
    siege = Siege(
        wave=run.wave,
        last_wave=len(rules.waves),
        by_day=run.by_day,
        dark=min(1, max(0, dawning, 1 - left / _TWILIGHT)) if run.by_day else 1,
        happening=run.happening or "",
        gates=run.gates if run.by_day or run.coming else (),
        raiders=len(run.coming) + len(world.foes),
        shrine=works.health_of(world, run.shrine) if run.shrine in world.things else 0,
    )
    return frame._replace(
        cards=tuple([_with_skill(world, card) for card in frame.cards]),
        clock=max(0, left) if run.by_day else math.inf,
        bosses=bosses(world),
        siege=siege,
    )


def _with_skill(world: World, card: Card) -> Card:
    """The slot shows whatever its button would use."""
    known = run_of(world).heroes[card.seat].skills
    if card.powerups or card.entity is None or not known:
        card.meters.pop("skill", None)
        return card
    return Card(*card[:4], (world.rules.village.scrolls[known[0]].icon,), *card[5:])


def briefing(world: World, entity: Entity) -> Briefing | March | None:
    run, seat = run_of(world), world.sides[entity].seat
    if seat is None:
        step = way_in(world, world.bodies[entity].at)
        return step and March(step[0], step[1] is not None)
    hero, bodies = run.heroes[seat], world.bodies
    return Briefing(
        by_day=run.by_day,
        is_ready=hero.ready,
        shrine=run.shrine_at,
        gates=run.gates,
        quarry=[
            (foe, bodies[foe].at, bodies[foe].velocity)
            for foe in world.foes
            if foe in world.hunters
        ],
        works=lambda: [
            (works.place_of(world, work), works.health_of(world, work))
            for work in works.all_works(world)
        ],
        offers=partial(market.offers, world, seat),
        finds=lambda: [finds.as_seen(world, hero, find) for find in run.finds],
        skills=tuple([(skill, skills.is_charged(world, hero, skill)) for skill in hero.skills]),
    )

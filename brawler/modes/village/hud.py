"""What the HUD shows of a run."""

import math

from brawler.modes.heroes import stats
from brawler.modes.village.buildings import health_of
from brawler.modes.village.day_cycle import day_left
from brawler.modes.village.state import rules_of, run_of
from brawler.protocol.hud import Bar, Counter, Lighting, Marker, ModeHud
from brawler.protocol.units import TICK_RATE, ticks
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.pve.enemies import boss_bars

_TWILIGHT = 2.0


def clock(world: World) -> float:
    left = min(day_left(world) / TICK_RATE, rules_of(world).day)
    return max(0, left) if run_of(world).by_day else math.inf


def counters(world: World, player: Player) -> tuple[Counter, ...]:
    run = run_of(world)
    hero, shown = run.heroes[player.seat], stats.counters(world, player)
    return (*shown, Counter("ready", 1, 1)) if hero.ready and run.by_day else shown


def mode_hud(world: World) -> ModeHud:
    run, waves = run_of(world), len(rules_of(world).campaign)
    wave = Counter("day" if run.by_day else "night", run.wave, waves if run.wave <= waves else 0)
    raiders = Counter("raiders", len(run.coming) + len(world.enemies))
    shrine = health_of(world, run.shrine) if run.shrine in world.things else 0
    return ModeHud(
        counters=(wave,) if run.by_day else (wave, raiders),
        bars=(Bar("shrine", shrine), *boss_bars(world)),
        markers=tuple([Marker("omen", gate) for gate in run.gates if run.by_day or run.coming]),
        lighting=Lighting(_darkness(world), run.happening or ""),
    )


def _darkness(world: World) -> float:
    run = run_of(world)
    if not run.by_day:
        return 1
    first_day = run.since <= ticks(world.rules.match.countdown)
    dawning = 0 if first_day else 1 - (world.tick - run.since) / ticks(_TWILIGHT)
    return min(1, max(0, dawning, 1 - clock(world) / _TWILIGHT))

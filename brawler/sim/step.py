"""One tick."""

from collections.abc import Callable, Mapping

from brawler.protocol.command import Command
from brawler.protocol.events import Counted, Event, FightBegan
from brawler.protocol.units import TICK_RATE, Entity
from brawler.sim.systems import (
    ailments,
    blades,
    closing,
    controls,
    creatures,
    flying,
    hunting,
    lifetimes,
    missiles,
    pickups,
    rallies,
    referee,
    remotes,
    respawn,
    running,
    stalking,
    stealth,
    timers,
    traps,
    vigils,
    wounds,
)
from brawler.sim.world import World

SYSTEMS: tuple[Callable[[World], None], ...] = (
    timers.advance_fighters,
    ailments.run_statuses,
    referee.prepare,
    controls.obey_commands,
    flying.rise_and_land,
    stalking.stalk,
    running.run_fighters,
    running.jostle,
    ailments.soak_and_mend,
    remotes.work_remotes,
    creatures.hatch_broods,
    creatures.stir_creatures,
    hunting.hunt,
    blades.swing_blades,
    missiles.fly_missiles,
    traps.spring_traps,
    lifetimes.pulse,
    lifetimes.expire,
    closing.close_in,
    referee.react,
    wounds.apply_wounds,
    rallies.rally,
    remotes.free_hands,
    stealth.fade_fighters,
    vigils.keep_vigils,
    respawn.respawn_players,
    respawn.raise_ghosts,
    pickups.supply_powerups,
    pickups.collect_powerups,
    referee.referee,
)


def step(
    world: World, commands: Mapping[Entity, Command], probe: Callable[[str], None] | None = None
) -> list[Event]:
    """`probe` is told each system's name as it finishes, so that a profiler can time it."""
    world.commands = commands
    if (now := world.fight_tick) < 0:
        if now % TICK_RATE == 0:
            world.emit(Counted(-now // TICK_RATE))
    else:
        if now == 0:
            world.emit(FightBegan())
        for system in SYSTEMS:
            system(world)
            if probe:
                probe(system.__name__)
    world.tick += 1
    events, world.events, world.commands = world.events, [], {}
    return events

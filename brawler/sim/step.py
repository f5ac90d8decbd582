"""One tick."""

from collections.abc import Callable, Mapping

from brawler.protocol.command import Command
from brawler.protocol.events import CountdownTicked, Event, FightBegan
from brawler.protocol.units import TICK_RATE, Entity
from brawler.sim.core.world import World
from brawler.sim.systems import apply_damage, mode_hooks, status_ticks, zone_damage
from brawler.sim.systems.fighters import (
    flying,
    input_buffer,
    melee,
    movement,
    respawn,
    revive,
    self_heal,
    shadow_step_input,
    stealth,
    timers,
)
from brawler.sim.systems.things import (
    hunter_ai,
    lifetimes,
    missiles,
    pickups,
    remote_control,
    traps,
    wildlife_ai,
)

SYSTEMS: tuple[Callable[[World], None], ...] = (
    timers.advance_fighters,
    status_ticks.run_statuses,
    mode_hooks.prepare,
    input_buffer.obey_commands,
    flying.rise_and_land,
    shadow_step_input.stalk,
    movement.run_fighters,
    movement.jostle,
    status_ticks.soak_and_mend,
    remote_control.steer_remotes,
    wildlife_ai.hatch_nests,
    wildlife_ai.move_creatures,
    hunter_ai.hunt,
    melee.swing_blades,
    missiles.fly_missiles,
    traps.spring_traps,
    lifetimes.pulse,
    lifetimes.expire,
    zone_damage.close_in,
    mode_hooks.react,
    apply_damage.apply_damage,
    self_heal.rally,
    remote_control.free_hands,
    stealth.fade_fighters,
    revive.revive_teammates,
    respawn.respawn_players,
    respawn.raise_ghosts,
    pickups.supply_powerups,
    pickups.collect_powerups,
    mode_hooks.referee,
)


def step(
    world: World, commands: Mapping[Entity, Command], probe: Callable[[str], None] | None = None
) -> list[Event]:
    """`probe` is told each system's name as it finishes, so that a profiler can time it."""
    world.commands = commands
    if (now := world.fight_tick) < 0:
        if now % TICK_RATE == 0:
            world.emit(CountdownTicked(-now // TICK_RATE))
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

"""One tick."""

from collections.abc import Callable, Iterator, Mapping

from brawler.protocol.command import Command
from brawler.protocol.events.base import Event
from brawler.protocol.events.match import CountdownTicked, FightBegan
from brawler.protocol.units import TICK_RATE, Entity
from brawler.sim import hot_reload
from brawler.sim.core.world import World
from brawler.sim.effects.budget import EFFECTS_A_TICK
from brawler.sim.systems import (
    apply_damage,
    mode_hooks,
    patch_upkeep,
    status_ticks,
    trigger_effects,
)
from brawler.sim.systems.arena import closing, drops, gusts, portals, routes, tile_clocks
from brawler.sim.systems.fighters import (
    ability_input,
    charge_input,
    driving,
    flying,
    ground,
    input_buffer,
    melee,
    movement,
    regeneration,
    respawn,
    revive,
    self_heal,
    shadow_step_input,
    slams,
    spacing,
    stealth,
    timers,
)
from brawler.sim.systems.things import (
    doubles,
    drifting_shadows,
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
    ability_input.take_presses,
    input_buffer.obey_commands,
    charge_input.hold_charges,
    flying.rise_and_land,
    shadow_step_input.stalk,
    trigger_effects.run_triggers,
    tile_clocks.change_tiles,
    routes.follow_routes,
    gusts.blow,
    driving.drive_fighters,
    movement.run_fighters,
    slams.slam_fighters,
    spacing.keep_apart,
    portals.pass_through_portals,
    drops.lose_footing,
    drops.drop_things,
    ground.feel_ground,
    regeneration.regenerate,
    remote_control.steer_remotes,
    wildlife_ai.hatch_nests,
    wildlife_ai.move_creatures,
    hunter_ai.hunt,
    melee.swing_blades,
    missiles.fly_missiles,
    traps.spring_traps,
    lifetimes.pulse,
    lifetimes.expire,
    closing.close_in,
    mode_hooks.react,
    apply_damage.apply_damage,
    trigger_effects.run_triggers,
    self_heal.rest_and_heal,
    doubles.dispel_doubles,
    remote_control.free_hands,
    stealth.fade_fighters,
    patch_upkeep.expire_patches,
    patch_upkeep.assign_roles,
    patch_upkeep.find_leaders,
    revive.revive_teammates,
    respawn.respawn_players,
    respawn.raise_ghosts,
    trigger_effects.fire_timers,
    trigger_effects.run_triggers,
    pickups.supply_powerups,
    pickups.collect_powerups,
    mode_hooks.referee,
    drifting_shadows.move_shadows,
    hot_reload.follow_patches,
)


def step(
    world: World, commands: Mapping[Entity, Command], probe: Callable[[str], None] | None = None
) -> list[Event]:
    """`probe` is told each system's name as it finishes, so that a profiler can time it."""
    world.commands, world.effect_budget = commands, EFFECTS_A_TICK
    if (now := world.fight_tick) < 0:
        if now % TICK_RATE == 0:
            world.emit(CountdownTicked(-now // TICK_RATE))
    else:
        if now == 0:
            world.emit(FightBegan())
        for system in SYSTEMS if probe is None else _probed(probe):
            system(world)
    world.tick += 1
    events, world.events, world.commands = world.events, [], {}
    return events


def _probed(probe: Callable[[str], None]) -> Iterator[Callable[[World], None]]:
    for system in SYSTEMS:
        yield system
        probe(system.__name__)

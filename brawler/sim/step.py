"""One tick."""

from collections.abc import Callable, Mapping, Sequence

from brawler.protocol.command import Command, Order
from brawler.protocol.events import Counted, Event, FightBegan
from brawler.protocol.units import TICK_RATE, Entity
from brawler.sim.orders import carry_out
from brawler.sim.systems import (
    blades,
    closing,
    controls,
    creatures,
    lifetimes,
    missiles,
    pickups,
    referee,
    respawn,
    running,
    stealth,
    timers,
    traps,
    wounds,
)
from brawler.sim.world import World

SYSTEMS: tuple[Callable[[World], None], ...] = (
    timers.advance_fighters,
    timers.wear_off_statuses,
    controls.obey_commands,
    running.run_fighters,
    running.jostle,
    creatures.stir_creatures,
    blades.swing_blades,
    missiles.fly_missiles,
    traps.spring_traps,
    lifetimes.expire,
    closing.close_in,
    wounds.apply_wounds,
    stealth.fade_fighters,
    respawn.respawn_players,
    pickups.supply_powerups,
    pickups.collect_powerups,
    referee.referee,
)


def step(world: World, commands: Mapping[Entity, Command], orders: Sequence[Order]) -> list[Event]:
    world.commands = commands
    for order in orders:
        carry_out(world, order)
    if world.fight_tick < 0:
        if world.fight_tick % TICK_RATE == 0:
            world.emit(Counted(-world.fight_tick // TICK_RATE))
    else:
        if world.fight_tick == 0:
            world.emit(FightBegan())
        for system in SYSTEMS:
            system(world)
    world.tick += 1
    events, world.events, world.commands = world.events, [], {}
    return events

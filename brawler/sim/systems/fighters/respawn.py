"""The fallen come back behind a short shield. Those who are out come back as a wasp."""

from brawler.protocol.units import ticks
from brawler.sim.combat import statuses
from brawler.sim.core.components import Owner
from brawler.sim.core.world import World
from brawler.sim.entities.fighter_spawning import safest_spawn, spawn_player
from brawler.sim.entities.things import add_thing
from brawler.sim.mode import mode_of


def respawn_players(world: World) -> None:
    if world.ended_at is not None:
        return
    due = [
        player
        for player in world.players.values()
        if player.respawn_at is not None and world.tick >= player.respawn_at
    ]
    if not due:
        return
    rules = world.rules.match
    world.rng.shuffle(due)
    for player in due:
        spot = mode_of(world).spawn_spot(world, player) or safest_spawn(world, player)
        if entity := spawn_player(world, player, spot):
            statuses.give(world, entity, rules.spawn_statuses)


def raise_ghosts(world: World) -> None:
    rules = world.rules.match
    for player in world.players.values():
        if player.ghost and (player.out_at is None or player.ghost not in world.bodies):
            world.destroy(player.ghost)
            player.ghost, player.ghost_due = None, world.tick + ticks(rules.respawn)
        if (
            player.out_at is None
            or player.ghost
            or not rules.afterlife
            or world.ended_at is not None
        ):
            continue
        if world.tick >= max(player.ghost_due, player.out_at + ticks(rules.respawn)):
            owner = Owner(player.team, player.seat)
            player.ghost = add_thing(world, rules.afterlife, safest_spawn(world, player), 1, owner)

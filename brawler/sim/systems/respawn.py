"""The fallen come back, at the safest spawn and behind a short shield."""

from brawler.sim import statuses
from brawler.sim.spawning import safest_spawn, spawn_player
from brawler.sim.world import World


def respawn_players(world: World) -> None:
    if world.ended_at is not None:
        return
    due = [
        player
        for player in world.players.values()
        if player.respawn_at is not None and world.tick >= player.respawn_at
    ]
    world.dice.shuffle(due)
    for player in due:
        if entity := spawn_player(world, player, safest_spawn(world, player)):
            statuses.give(world, entity, world.rules.match.spawn_statuses)

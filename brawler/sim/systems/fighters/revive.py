"""Whoever can revive stands at a teammate's grave until they rise."""

from brawler.protocol.events.match import Revived
from brawler.protocol.portable_math import length
from brawler.protocol.units import ticks
from brawler.rules.fighters import Revive
from brawler.sim.combat import statuses
from brawler.sim.core.players import Grave, Player
from brawler.sim.core.world import World
from brawler.sim.entities.fighter_spawning import spawn_player
from brawler.sim.mode import mode_of


def revive_teammates(world: World) -> None:
    for player in world.players.values():
        if (grave := player.grave) is None:
            continue
        revive = _reviver(world, player, grave)
        grave.vigil = grave.vigil + 1 / ticks(revive.time) + 1e-9 if revive else 0
        if revive and grave.vigil >= 1 and (entity := spawn_player(world, player, grave.at)):
            player.lives, player.out_at, player.grave, player.revived = 1, None, None, True
            world.vitals[entity].health *= revive.health
            statuses.give(world, entity, world.rules.match.spawn_statuses)
            world.emit(Revived(world.ref(entity)))


def _reviver(world: World, player: Player, grave: Grave) -> Revive | None:
    """The quickest of those who are there."""
    anyone = mode_of(world).revival(world)
    revives = [
        revive
        for entity in world.fighters
        if world.owners[entity].team == player.team and world.ended_at is None
        for revive in (world.class_of(entity).revive, anyone)
        if revive and length(world.bodies[entity].at - grave.at) <= revive.reach
    ]
    return min(revives, key=lambda revive: revive.time, default=None)

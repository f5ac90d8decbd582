"""The mode has its say: before the commands, before the damage, and at the end of every tick."""

from brawler.protocol.events.match import Defeated, MatchEnded
from brawler.protocol.portable_math import total
from brawler.protocol.setup import Result, Standing
from brawler.sim.core.world import World
from brawler.sim.mode import mode_of


def prepare(world: World) -> None:
    mode_of(world).prepare(world)


def react(world: World) -> None:
    mode_of(world).react(world)


def referee(world: World) -> None:
    if world.ended_at is not None:
        return
    mode = mode_of(world)
    mode.update(world)
    teams = mode.winning_teams(world)
    if teams is not None:
        world.ended_at = world.tick
        world.winners = tuple(
            seat for seat, player in world.players.items() if player.team in teams
        )
        if world.mode_rules.cooperative and not world.winners:
            world.emit(Defeated())
        world.emit(MatchEnded(world.winners))


def result_of(world: World) -> Result | None:
    if world.ended_at is None:
        return None
    mode, players = mode_of(world), world.players.values()
    ranks = {
        player.team: (player.seat in world.winners, mode.rank(world, player.team))
        for player in players
    }
    standings = tuple(
        Standing(
            player.seat,
            player.class_id,
            1 + total(rank > ranks[player.team] for rank in ranks.values()),
            player.kills,
            player.deaths,
            round(player.damage),
            None,
        )
        for player in players
    )
    defeat = world.mode_rules.cooperative and not world.winners
    return mode.finish(world, Result(world.ended_at, world.winners, standings, defeat))

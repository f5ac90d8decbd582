"""What the modes with lives share: the last team that has any wins."""

import math

from brawler.protocol.portable_math import total
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.mode import Mode, OwnRules, State, members


class LivesMode(Mode[OwnRules, State]):
    def survives_death(self, world: World, player: Player) -> bool:
        player.lives -= 1
        return player.lives > 0

    def winning_teams(self, world: World) -> list[int] | None:
        teams = {player.team for player in world.players.values() if player.lives}
        return sorted(teams) if len(teams) < 2 else None

    def score(self, world: World, team: int) -> float:
        return total(player.lives for player in members(world, team))

    def rank(self, world: World, team: int) -> float:
        return max(
            math.inf if player.out_at is None else player.out_at for player in members(world, team)
        )

"""The team with the most kills when the time is up wins."""

from brawler.protocol.portable_math import total
from brawler.sim.core.world import World
from brawler.sim.modes.base import TIME, members
from brawler.sim.modes.score_mode import ScoreMode


class Deathmatch(ScoreMode):
    options = (TIME,)

    def score(self, world: World, team: int) -> float:
        return total(player.kills for player in members(world, team))

    def target(self, world: World) -> float:
        return 0

    def time_limit(self, world: World) -> float:
        return world.rules.modes.deathmatch.time

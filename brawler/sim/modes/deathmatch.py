"""The team with the most kills when the time is up wins."""

from brawler.sim.modes.mode import TIME, members
from brawler.sim.modes.race import Race
from brawler.sim.world import World


class Deathmatch(Race):
    options = (TIME,)

    def score(self, world: World, team: int) -> float:
        return sum(player.kills for player in members(world, team))

    def target(self, world: World) -> float:
        return 0

    def time_limit(self, world: World) -> float:
        return world.rules.modes.deathmatch.time

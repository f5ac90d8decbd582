"""The team with the most kills when the time is up wins."""

from brawler.modes.score_mode import ScoreMode, ScoreState
from brawler.protocol.portable_math import total
from brawler.rules.modes import TimedRules
from brawler.sim.core.world import World
from brawler.sim.mode import members


class Deathmatch(ScoreMode[TimedRules, ScoreState]):
    schema, state_type = TimedRules, ScoreState

    def earned(self, world: World, team: int) -> float:
        return total(player.kills for player in members(world, team))

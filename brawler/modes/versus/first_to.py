"""The first team to so many kills wins."""

from typing import Annotated

from brawler.datafile.schema import Range
from brawler.modes.score_mode import ScoreMode, ScoreState
from brawler.protocol.portable_math import total
from brawler.rules.modes import TIME, Option, TargetRules
from brawler.sim.core.world import World
from brawler.sim.mode import members


class FirstToRules(TargetRules):
    kills: Annotated[int, Range(1, 999)]

    options = (Option("kills", "Kills to win", (1, 3, 5, 7, 10, 15, 20, 30)), TIME)


class FirstTo(ScoreMode[FirstToRules, ScoreState]):
    schema, state_type = FirstToRules, ScoreState

    def earned(self, world: World, team: int) -> float:
        return total(player.kills for player in members(world, team))

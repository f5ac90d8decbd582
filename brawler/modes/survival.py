"""The last team with lives left wins."""

import math
from collections.abc import Iterator
from typing import Annotated

from brawler.datafile.schema import Range
from brawler.protocol.hud import Counter
from brawler.protocol.portable_math import total
from brawler.protocol.setup import MatchSetup
from brawler.rules.modes import TIME, Option, TimedRules
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.mode import Mode, NoState, members
from brawler.sim.physics.safe_zone import begin_closing


class SurvivalRules(TimedRules):
    lives: Annotated[int, Range(1, 99)]

    options = (Option("lives", "Lives", (1, 2, 3, 4, 5, 7, 9)), TIME)


class Survival(Mode[SurvivalRules, NoState]):
    schema, state_type = SurvivalRules, NoState

    def begin(self, world: World, setup: MatchSetup) -> None:
        for player in world.players.values():
            player.lives = self.rules(world).lives

    def update(self, world: World) -> None:
        if self.is_time_up(world):
            begin_closing(world)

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

    def counters(self, world: World, player: Player) -> tuple[Counter, ...]:
        return (Counter("lives", player.lives, self.rules(world).lives),)

    def faults(self, world: World) -> Iterator[str]:
        for seat, player in world.players.items():
            if not 0 <= player.lives <= self.rules(world).lives:
                yield f"seat {seat} has {player.lives} lives"

"""A whole mode in one package, as a programmer would add it: dash to carry off flags."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import field

from brawler.datafile.schema import Range
from brawler.modes.score_mode import ScoreMode, ScoreState
from brawler.protocol.events.base import EntityEvent
from brawler.protocol.events.combat import Dashed
from brawler.protocol.hud import Counter, ModeHud
from brawler.rules.modes import TimedRules


class FlagsRules(TimedRules):
    flags: Annotated[int, Range(1, 99)]


class FlagsState(ScoreState):
    takers: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class FlagTaken(EntityEvent):
    team: int


class Flags(ScoreMode[FlagsRules, FlagsState]):
    schema, state_type = FlagsRules, FlagsState

    def update(self, world):
        for who in [event.who for event in world.events if isinstance(event, Dashed)]:
            team = world.players[who.seat].team
            self.state(world).takers.append(team)
            world.emit(FlagTaken(who, team))
        super().update(world)

    def earned(self, world, team):
        return self.state(world).takers.count(team)

    def target(self, world):
        return self.rules(world).flags

    def hud(self, world):
        return ModeHud(counters=(Counter("flags_taken", len(self.state(world).takers)),))

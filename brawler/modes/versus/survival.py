"""The last team with lives left wins."""

from collections import Counter as Tally
from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct, field

from brawler.datafile.schema import Range
from brawler.modes.lives_mode import LivesMode
from brawler.protocol.events.match import Died, Forfeited, LifeWon, Revived
from brawler.protocol.hud import Counter
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import ticks
from brawler.rules.field_types import Fraction
from brawler.rules.modes import TIME, Option, TimedRules
from brawler.sim.combat import statuses
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.entities.fighter_spawning import safest_spawn, spawn_player
from brawler.sim.mode import members
from brawler.sim.physics.safe_zone import begin_closing


class SurvivalRules(TimedRules):
    lives: Annotated[int, Range(1, 99)]
    last_call: Fraction
    """So far through the closing, a spare life goes for each kill that one is behind the best."""
    kills_for_a_life: Annotated[int, Range(0, 99, "kills; 0 is never")]
    """Each time, they win a lost life back, until the last call."""
    comebacks: Annotated[int, Range(0, 9)]
    """The lives that a player who is out can win back, each by a kill before the last call."""

    options = (
        Option("lives", "Lives", (1, 2, 3, 4, 5, 7, 9)),
        TIME._replace(choices=(10, 20, *TIME.choices)),
    )


class SurvivalState(Struct, gc=False):
    past_last_call: bool = False
    comebacks: dict[int, int] = field(default_factory=dict)
    """By seat."""


class Survival(LivesMode[SurvivalRules, SurvivalState]):
    schema, state_type = SurvivalRules, SurvivalState

    def begin(self, world: World, setup: MatchSetup) -> None:
        for player in world.players.values():
            player.lives = self.rules(world).lives

    def update(self, world: World) -> None:
        if world.closing_since is None and self.is_time_up(world):
            begin_closing(world)
        if self.state(world).past_last_call:
            return
        killers = [event.by_seat for event in world.events if isinstance(event, Died)]
        for seat, kills in Tally(killers).items() if killers else ():
            if seat is not None:
                self._reward(world, world.players[seat], kills)
                self._bring_back(world, world.players[seat])
        if world.closing_since is not None:
            wait = ticks(world.rules.match.closing.duration * self.rules(world).last_call)
            if world.tick >= world.closing_since + wait:
                self._call_last(world)

    def _reward(self, world: World, killer: Player, kills: int) -> None:
        """Fighting costs lives, so it must earn some too."""
        rules = self.rules(world)
        each = rules.kills_for_a_life
        earned = each and killer.kills // each > (killer.kills - kills) // each
        if earned and 0 < killer.lives < rules.lives:
            killer.lives += 1
            if killer.entity:
                world.emit(LifeWon(world.ref(killer.entity)))

    def _bring_back(self, world: World, killer: Player) -> None:
        """Only a ghost's kill counts, so two who fall together stay down."""
        used = self.state(world).comebacks.get(killer.seat, 0)
        if not killer.ghost or killer.out_at is None or used >= self.rules(world).comebacks:
            return
        if entity := spawn_player(world, killer, safest_spawn(world, killer)):
            killer.lives, killer.out_at, killer.grave = 1, None, None
            self.state(world).comebacks[killer.seat] = used + 1
            statuses.give(world, entity, world.rules.match.spawn_statuses)
            world.emit(Revived(world.ref(entity)))

    def _call_last(self, world: World) -> None:
        """Without this, whoever had only kept away would outlast those who fought."""
        self.state(world).past_last_call = True
        most = max(player.kills for player in world.players.values())
        for player in world.players.values():
            behind = most - max(mate.kills for mate in members(world, player.team))
            if behind and player.lives > 1:
                player.lives = max(1, player.lives - behind)
                if player.entity:
                    world.emit(Forfeited(world.ref(player.entity)))

    def time_limit(self, world: World) -> float:
        time, sooner = self.rules(world).time, world.own_closing.after
        return time if sooner is None else min(sooner, time)

    def counters(self, world: World, player: Player) -> tuple[Counter, ...]:
        return (Counter("lives", player.lives, self.rules(world).lives),)

    def faults(self, world: World) -> Iterator[str]:
        for seat, player in world.players.items():
            if not 0 <= player.lives <= self.rules(world).lives:
                yield f"seat {seat} has {player.lives} lives"

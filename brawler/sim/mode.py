"""What every mode must answer. The modes themselves are in `brawler.modes`."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Generic, TypeVar, cast

from msgspec import Struct

from brawler.datafile.problem import printable
from brawler.protocol.command import Order, Query
from brawler.protocol.frame import EntityView
from brawler.protocol.hud import Counter, ModeHud
from brawler.protocol.perception import Briefing, Goal, Objective
from brawler.protocol.rng import Rng
from brawler.protocol.setup import MatchSetup, Result, SetupError
from brawler.protocol.units import TICK_RATE, Entity, Vec, ticks
from brawler.rules.fighters import Revive
from brawler.rules.maps.arena_draw import refusal
from brawler.rules.modes import ModeRules, TimedRules
from brawler.rules.root import Rules
from brawler.sim.core.components import Owner
from brawler.sim.core.players import Player
from brawler.sim.core.world import World

OwnRules = TypeVar("OwnRules", bound=ModeRules)
State = TypeVar("State", bound=Struct)


class NoState(Struct, gc=False):
    pass


class Mode(ABC, Generic[OwnRules, State]):
    """A mode keeps its state in the world, never in itself. A lone fighter is a team of one."""

    schema: type[OwnRules]
    """Of its entries in modes.yaml."""
    state_type: type[State]
    """Plain data. Snapshots and the hash follow its annotations."""
    usual_hud = ModeHud()
    hides_players = False
    """Whether the screen does not show whose body is whose. Bots are then told of no leader."""

    def rules(self, world: World) -> OwnRules:
        return cast(OwnRules, world.mode_rules)

    def state(self, world: World) -> State:
        return cast(State, world.mode_state)

    # Before the match.

    def validate(self, rules: Rules, own: OwnRules, setup: MatchSetup) -> None:
        """Raises SetupError if it cannot be played so."""
        teams, seats = {seat.team for seat in setup.seats}, own.seats
        if len(setup.seats) not in seats:
            what = "A match" if seats[0] == ModeRules.fewest else printable(own.name)
            raise SetupError(
                f"{what} needs {seats[0]} to {seats[-1]} fighters, not {len(setup.seats)}."
            )
        if len(teams) == 1 and None not in teams and not own.cooperative:
            raise SetupError("Everyone is on one team.")
        if own.two_teams and teams != {None} and (None in teams or len(teams) != 2):
            raise SetupError(f"{printable(own.name)} needs two teams, or none so that it can pick.")
        if not setup.practice and (cause := _unfit_arena(rules, own, setup)):
            raise SetupError(printable(cause))

    def complete(self, rules: Rules, own: OwnRules, setup: MatchSetup) -> MatchSetup:
        """With any seats that the mode fills itself, and any teams that it picks."""
        if not own.two_teams or setup.seats[0].team is not None:
            return setup
        teams = [1 + place % 2 for place in range(len(setup.seats))]
        Rng.seeded(f"teams {setup.seed}").shuffle(teams)
        seats = (replace(seat, team=team) for seat, team in zip(setup.seats, teams, strict=True))
        return replace(setup, seats=tuple(seats))

    def adapt(self, rules: Rules, own: OwnRules) -> Rules:
        """The rules that its matches are played under."""
        return rules

    def create_state(self, world: World, setup: MatchSetup) -> State:
        """The fighters have spawned."""
        return self.state_type()

    def begin(self, world: World, setup: MatchSetup) -> None:
        """Called once, before the countdown."""

    # In each tick of the fight.

    def prepare(self, world: World) -> None:
        """Before the commands are obeyed."""

    def react(self, world: World) -> None:
        """Before the damage is applied."""

    @abstractmethod
    def update(self, world: World) -> None:
        """At its end."""

    def take_order(self, world: World, order: Order) -> None:
        """One that the shared simulation does not know."""

    @abstractmethod
    def survives_death(self, world: World, player: Player) -> bool:
        """Called once for each death. False puts the player out of the match."""

    def spawn_spot(self, world: World, player: Player) -> Vec | None:
        """Where a player comes back, if not far from its enemies."""
        return None

    def revival(self, world: World) -> Revive | None:
        """How anyone may revive a teammate, any number of times."""
        return None

    def roles(self, world: World, player: Player) -> tuple[str, ...]:
        """Of those that its schema lists."""
        return ()

    # How it ends.

    @abstractmethod
    def winning_teams(self, world: World) -> list[int] | None:
        """None while the fight goes on. An empty list is a draw."""

    def score(self, world: World, team: int) -> float:
        """How well a team is doing now; more is better."""
        return 0

    def rank(self, world: World, team: int) -> float:
        """Orders the losers at the end."""
        return self.score(world, team)

    def finish(self, world: World, result: Result) -> Result:
        """With whatever the mode adds to it."""
        return result

    def time_limit(self, world: World) -> float:
        """In seconds from the start of the fight."""
        own = world.mode_rules
        return own.time if isinstance(own, TimedRules) else math.inf

    def is_time_up(self, world: World) -> bool:
        limit = self.time_limit(world)
        return limit != math.inf and world.fight_tick >= ticks(limit)

    # What players and bots see of it.

    def clock(self, world: World) -> float:
        """The seconds on show. There is no clock while it is infinite."""
        now = world.tick if world.ended_at is None else world.ended_at
        fought = max(0, now - ticks(world.rules.match.countdown)) / TICK_RATE
        return max(0.0, self.time_limit(world) - fought)

    def counters(self, world: World, player: Player) -> tuple[Counter, ...]:
        """For the player's card."""
        return ()

    def hud(self, world: World) -> ModeHud:
        return self.usual_hud

    def entity_views(self, world: World) -> Iterable[EntityView]:
        return ()

    def disguise(self, world: World, views: list[EntityView]) -> list[EntityView]:
        """The world's own entities, as they are to be shown."""
        return views

    def objective(self, world: World, owner: Owner) -> Objective | None:
        return None

    def goals(self, world: World, entity: Entity) -> tuple[Goal, ...]:
        """What its markers tell this fighter to do."""
        objective = self.objective(world, world.owners[entity])
        return objective.goals_for(entity) if objective else ()

    def briefing(self, world: World, entity: Entity) -> Briefing | None:
        return None

    def answer(self, world: World, query: Query[Any]) -> object:
        """For its own screens. It must change nothing."""
        return None

    def faults(self, world: World) -> Iterable[str]:
        """Anything in its state that should be impossible."""
        return ()


MODES: dict[str, Mode[Any, Any]] = {}
"""By kind. `brawler.modes` fills it."""


def _unfit_arena(rules: Rules, own: ModeRules, setup: MatchSetup) -> str | None:
    mode = setup.mode or rules.match.mode
    if own.has_own_maps:
        return None
    if setup.arena in rules.arenas:
        return refusal(rules, mode, setup.arena)
    if any(refusal(rules, mode, name) is None for name in rules.arenas):
        return None
    return f"There is no arena in which {own.name} can be played."


def mode_of(world: World) -> Mode[Any, Any]:
    return MODES[world.mode_rules.kind]


def members(world: World, team: int) -> list[Player]:
    return [player for player in world.players.values() if player.team == team]

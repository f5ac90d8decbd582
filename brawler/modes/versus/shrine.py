"""A team scores while it alone stands at the shrine, which moves."""

from collections.abc import Iterator

from msgspec import field

from brawler.modes.score_mode import ScoreMode, ScoreState
from brawler.protocol.events.base import EntityEvent, EntityRef
from brawler.protocol.frame import EntityView
from brawler.protocol.perception import Objective
from brawler.protocol.portable_math import length
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import TICK_RATE, Entity, Vec, ticks
from brawler.rules.field_types import Interval, Radius, Seconds
from brawler.rules.modes import TIME, MatchTime, Option, TargetRules
from brawler.sim.combat import statuses
from brawler.sim.core.components import NATURE, Owner
from brawler.sim.core.world import World
from brawler.sim.physics.motion import nearest_free_spot
from brawler.sim.spatial.vicinity import within_a_screen


class ShrineMoved(EntityEvent):
    """The shrine went to a new place."""


class ShrineRules(TargetRules):
    target: MatchTime
    """The seconds for which a team must hold it."""
    radius: Radius
    moves_every: Interval
    warning: Seconds
    """How long its next place is shown before it moves."""

    options = (Option("target", "Hold it for", (5, 10, 15, 25, 40, 60, 90), "s"), TIME)


class ShrineState(ScoreState):
    id: Entity
    at: Vec
    holder: Owner = NATURE
    held: dict[int, int] = field(default_factory=dict)
    """Each team's ticks."""
    next_at: Vec | None = None


class Shrine(ScoreMode[ShrineRules, ShrineState]):
    schema, state_type = ShrineRules, ShrineState

    def create_state(self, world: World, setup: MatchSetup) -> ShrineState:
        middle = world.arena.middle
        return ShrineState(world.new_id(), nearest_free_spot(world, middle, 0.3) or middle)

    def update(self, world: World) -> None:
        shrine = self.state(world)
        self._wander(world, shrine)
        self._count(world, shrine)
        super().update(world)

    def earned(self, world: World, team: int) -> float:
        return self.state(world).held.get(team, 0) / TICK_RATE

    def entity_views(self, world: World) -> Iterator[EntityView]:
        shrine = self.state(world)
        radius = self.rules(world).radius
        yield EntityView(shrine.id, "shrine", shrine.at, 1, radius, "zone", 1, shrine.holder.seat)
        if shrine.next_at:
            yield EntityView(
                -shrine.id, "shrine", shrine.next_at, 1, radius, "zone", visibility=0.4
            )

    def objective(self, world: World, owner: Owner) -> Objective | None:
        shrine = self.state(world)
        ours = shrine.holder.team == owner.team
        return Objective(shrine.at, self.rules(world).radius, None, ours)

    def _wander(self, world: World, shrine: ShrineState) -> None:
        rules = self.rules(world)
        left = -(world.fight_tick + 1) % ticks(rules.moves_every)
        if shrine.next_at is None and left <= ticks(rules.warning):
            shrine.next_at = self._elsewhere(world, shrine.at)
        if left == 0 and shrine.next_at:
            shrine.at, shrine.next_at = shrine.next_at, None
            world.emit(ShrineMoved(EntityRef(shrine.id, None, "shrine", shrine.at, 1)))

    def _elsewhere(self, world: World, at: Vec) -> Vec:
        layout = world.arena.layout
        spots = [spot for spot in layout.powerup_spots if length(spot - at) > 3]
        return world.rng.choice(within_a_screen(spots or layout.spawns, [at]))

    def _count(self, world: World, shrine: ShrineState) -> None:
        present = [
            world.owners[entity]
            for entity in world.fighters
            if length(world.bodies[entity].at - shrine.at) <= self.rules(world).radius
            and not statuses.has(world, entity, "shields")
        ]
        shrine.holder = present[0] if len({owner.team for owner in present}) == 1 else NATURE
        if (team := shrine.holder.team) is not None:
            shrine.held[team] = shrine.held.get(team, 0) + 1

"""A team scores while it alone stands at the shrine, which moves."""

from collections.abc import Iterator

from brawler.protocol.events import EntityRef, ShrineMoved
from brawler.protocol.frame import EntityView
from brawler.protocol.perception import Objective
from brawler.protocol.setup import MatchSetup, Option
from brawler.protocol.units import TICK_RATE, Vec, length, ticks
from brawler.sim.combat import statuses
from brawler.sim.core.components import NATURE, Owner, Prize
from brawler.sim.core.world import World
from brawler.sim.modes.base import TIME
from brawler.sim.modes.score_mode import ScoreMode
from brawler.sim.physics.motion import nearest_free_spot


class Shrine(ScoreMode):
    options = (Option("target", "Hold it for", (10, 15, 25, 40, 60, 90), "s"), TIME)

    def begin(self, world: World, setup: MatchSetup) -> None:
        middle = world.arena.size / 2
        world.prize = Prize(world.new_id(), nearest_free_spot(world, middle, 0.3) or middle)

    def update(self, world: World) -> None:
        if shrine := world.prize:
            self._wander(world, shrine)
            self._count(world, shrine)
        super().update(world)

    def score(self, world: World, team: int) -> float:
        return world.held.get(team, 0) / TICK_RATE

    def target(self, world: World) -> float:
        return world.rules.modes.shrine.target

    def time_limit(self, world: World) -> float:
        return world.rules.modes.shrine.time

    def entity_views(self, world: World) -> Iterator[EntityView]:
        if shrine := world.prize:
            radius = world.rules.modes.shrine.radius
            yield EntityView(
                shrine.id, "shrine", shrine.at, 1, radius, "zone", 1, shrine.holder.seat
            )
            if shrine.next_at:
                yield EntityView(
                    -shrine.id, "shrine", shrine.next_at, 1, radius, "zone", visibility=0.4
                )

    def objective(self, world: World, owner: Owner) -> Objective | None:
        if (shrine := world.prize) is None:
            return None
        ours = shrine.holder.team == owner.team
        return Objective(shrine.at, world.rules.modes.shrine.radius, None, ours)

    def _wander(self, world: World, shrine: Prize) -> None:
        rules = world.rules.modes.shrine
        left = -(world.fight_tick + 1) % ticks(rules.moves_every)
        if shrine.next_at is None and left <= ticks(rules.warning):
            shrine.next_at = self._elsewhere(world, shrine.at)
        if left == 0 and shrine.next_at:
            shrine.at, shrine.next_at = shrine.next_at, None
            world.emit(ShrineMoved(EntityRef(shrine.id, None, "shrine", shrine.at, 1)))

    def _elsewhere(self, world: World, at: Vec) -> Vec:
        layout = world.arena.layout
        spots = [spot for spot in layout.powerup_spots if length(spot - at) > 3]
        return world.rng.choice(spots or layout.spawns)

    def _count(self, world: World, shrine: Prize) -> None:
        present = [
            world.owners[entity]
            for entity in world.fighters
            if length(world.bodies[entity].at - shrine.at) <= world.rules.modes.shrine.radius
            and not statuses.has(world, entity, "shields")
        ]
        shrine.holder = present[0] if len({owner.team for owner in present}) == 1 else NATURE
        if (team := shrine.holder.team) is not None:
            world.held[team] = world.held.get(team, 0) + 1

"""A team scores while one of its fighters carries the lantern, in plain sight of all."""

from collections.abc import Iterator

from brawler.protocol.events import EntityRef, LanternDropped, LanternTaken
from brawler.protocol.frame import EntityView
from brawler.protocol.perception import Objective
from brawler.protocol.setup import MatchSetup, Option
from brawler.protocol.units import TICK_RATE, ticks
from brawler.sim.combat import statuses
from brawler.sim.core.components import NATURE, Owner, Prize
from brawler.sim.core.world import World
from brawler.sim.modes.base import TIME
from brawler.sim.modes.score_mode import ScoreMode
from brawler.sim.physics.motion import nearest_free_spot
from brawler.sim.spatial.collision import FIGHTERS

_LOOK = "paper_lantern"


class Lantern(ScoreMode):
    options = (Option("target", "Carry it for", (10, 20, 30, 45, 60, 90), "s"), TIME)

    def begin(self, world: World, setup: MatchSetup) -> None:
        middle = world.arena.size / 2
        world.prize = Prize(world.new_id(), nearest_free_spot(world, middle, 0.3) or middle)

    def update(self, world: World) -> None:
        if lantern := world.prize:
            if lantern.holder == NATURE:
                self._offer(world, lantern)
            else:
                self._carry(world, lantern)
        super().update(world)

    def score(self, world: World, team: int) -> float:
        return world.held.get(team, 0) / TICK_RATE

    def target(self, world: World) -> float:
        return world.rules.modes.lantern.target

    def time_limit(self, world: World) -> float:
        return world.rules.modes.lantern.time

    def entity_views(self, world: World) -> Iterator[EntityView]:
        if lantern := world.prize:
            pose = "idle" if lantern.holder == NATURE else "carried"
            yield EntityView(lantern.id, _LOOK, lantern.at + 0.01j, 1, 0.3, pose)

    def objective(self, world: World, owner: Owner) -> Objective | None:
        if (lantern := world.prize) is None:
            return None
        return Objective(lantern.at, 0, lantern.holder.fighter, lantern.holder.team == owner.team)

    def _offer(self, world: World, lantern: Prize) -> None:
        lantern.barred = {entity: end for entity, end in lantern.barred.items() if world.tick < end}
        near = world.arena.space.touching(lantern.at, world.rules.modes.lantern.reach, FIGHTERS)
        hands = [
            contact
            for contact in near
            if contact.entity not in lantern.barred and not world.fighters[contact.entity].flinch
        ]
        if hands:
            taker = world.rng.choice([hand for hand in hands if hand.gap == hands[0].gap]).entity
            lantern.holder = world.owners[taker]
            world.emit(LanternTaken(world.ref(taker)))

    def _carry(self, world: World, lantern: Prize) -> None:
        rules, owner = world.rules.modes.lantern, lantern.holder
        carrier = world.fighter_of(owner)
        if carrier and owner.team is not None and not world.fighters[carrier].flinch:
            lantern.at = world.bodies[carrier].at
            statuses.afflict(world, carrier, rules.status, 3)
            world.held[owner.team] = world.held.get(owner.team, 0) + 1
            return
        if carrier:
            lantern.barred[carrier] = world.tick + ticks(rules.fumble)
        lantern.holder = NATURE
        world.emit(LanternDropped(EntityRef(lantern.id, owner.seat, _LOOK, lantern.at, 1)))

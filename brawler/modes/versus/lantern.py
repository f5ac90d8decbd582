"""A team scores while one of its fighters carries the lantern, in plain sight of all."""

from collections.abc import Iterator

from msgspec import field

from brawler.modes.score_mode import ScoreMode, ScoreState
from brawler.protocol.events.base import EntityEvent, EntityRef
from brawler.protocol.frame import EntityView
from brawler.protocol.perception import Objective
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import TICK_RATE, Entity, Vec, ticks
from brawler.rules.field_types import Radius, Seconds, StatusId
from brawler.rules.modes import TIME, MatchTime, Option, TargetRules
from brawler.sim.combat import statuses
from brawler.sim.core.components import NATURE, Owner
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.physics.motion import nearest_free_spot
from brawler.sim.spatial.collision import FIGHTERS

_LOOK = "paper_lantern"


class LanternTaken(EntityEvent):
    """It took up the lantern."""


class LanternDropped(EntityEvent):
    """The lantern's carrier lost it."""


class LanternRules(TargetRules):
    target: MatchTime
    """The seconds for which a team must carry it."""
    reach: Radius
    status: StatusId
    """Its carrier has this."""
    fumble: Seconds
    """How long a fighter who is cut cannot pick it up again."""

    options = (Option("target", "Carry it for", (10, 15, 20, 30, 45, 60, 90), "s"), TIME)
    roles = ("carrier",)


class LanternState(ScoreState):
    id: Entity
    at: Vec
    holder: Owner = NATURE
    held: dict[int, int] = field(default_factory=dict)
    """Each team's ticks."""
    barred: dict[Entity, int] = field(default_factory=dict)
    """The tick until which each fighter cannot take it."""


class Lantern(ScoreMode[LanternRules, LanternState]):
    schema, state_type = LanternRules, LanternState

    def create_state(self, world: World, setup: MatchSetup) -> LanternState:
        middle = world.arena.middle
        return LanternState(world.new_id(), nearest_free_spot(world, middle, 0.3) or middle)

    def update(self, world: World) -> None:
        lantern = self.state(world)
        if lantern.holder == NATURE:
            self._offer(world, lantern)
        else:
            self._carry(world, lantern)
        super().update(world)

    def roles(self, world: World, player: Player) -> tuple[str, ...]:
        return ("carrier",) * (self.state(world).holder.seat == player.seat)

    def earned(self, world: World, team: int) -> float:
        return self.state(world).held.get(team, 0) / TICK_RATE

    def entity_views(self, world: World) -> Iterator[EntityView]:
        lantern = self.state(world)
        pose = "idle" if lantern.holder == NATURE else "carried"
        yield EntityView(lantern.id, _LOOK, lantern.at + 0.01j, 1, 0.3, pose)

    def objective(self, world: World, owner: Owner) -> Objective | None:
        lantern = self.state(world)
        return Objective(lantern.at, 0, lantern.holder.fighter, lantern.holder.team == owner.team)

    def _offer(self, world: World, lantern: LanternState) -> None:
        lantern.barred = {entity: end for entity, end in lantern.barred.items() if world.tick < end}
        near = world.arena.space.touching(lantern.at, self.rules(world).reach, FIGHTERS)
        hands = [
            contact
            for contact in near
            if contact.entity not in lantern.barred and not world.fighters[contact.entity].flinch
        ]
        if hands:
            taker = world.rng.choice([hand for hand in hands if hand.gap == hands[0].gap]).entity
            lantern.holder = world.owners[taker]
            world.emit(LanternTaken(world.ref(taker)))

    def _carry(self, world: World, lantern: LanternState) -> None:
        rules, owner = self.rules(world), lantern.holder
        carrier = world.fighter_of(owner)
        if carrier and owner.team is not None and not world.fighters[carrier].flinch:
            lantern.at = world.bodies[carrier].at
            statuses.afflict(world, carrier, rules.status, 3)
            lantern.held[owner.team] = lantern.held.get(owner.team, 0) + 1
            return
        if carrier:
            lantern.barred[carrier] = world.tick + ticks(rules.fumble)
        lantern.holder = NATURE
        world.emit(LanternDropped(EntityRef(lantern.id, owner.seat, _LOOK, lantern.at, 1)))

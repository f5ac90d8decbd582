"""Blows do no harm, but the bruised fly farther. A team scores for each rival that it rings out."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import field

from brawler.datafile.schema import Range
from brawler.modes.harmless import spare_lives
from brawler.modes.placing import standing
from brawler.modes.score_mode import ScoreMode, ScoreState
from brawler.protocol.events.base import EntityEvent
from brawler.protocol.events.combat import Hurt
from brawler.protocol.events.match import Died
from brawler.protocol.frame import EntityView
from brawler.protocol.hud import ModeHud
from brawler.protocol.perception import Goal, Intent
from brawler.protocol.portable_math import length, total
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import TICK_RATE, Entity
from brawler.rules.field_types import Fraction, Radius
from brawler.rules.modes import TIME, Option, TargetRules
from brawler.sim.combat.damage import heal
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.mode import members


class RungOut(EntityEvent):
    """It is about whoever did it."""


class ThrownOut(EntityEvent):
    """The same, for a blow from the middle."""


class SumoRules(TargetRules):
    target: Annotated[int, Range(1, 99, "points")]
    from_the_middle: Annotated[int, Range(1, 9, "points")]
    """For a ring-out whose last blow was struck there. Any other is worth one."""
    most_bruised: Fraction
    """The part of its health that a fighter always keeps."""
    middle: Radius
    """Whoever stands so near the centre is `planted`, and its bruises mend."""
    mends: Fraction
    """Of full health, each second."""

    options = (Option("target", "Points to win", (1, 3, 5, 10, 15, 20, 30)), TIME)
    needs_drops = True
    roles = ("planted",)


class SumoState(ScoreState):
    id: Entity
    thrown_by: dict[Entity, int | None] = field(default_factory=dict)
    """The seat that last struck each fighter, if it did so from the middle."""


class Sumo(ScoreMode[SumoRules, SumoState]):
    schema, state_type = SumoRules, SumoState
    usual_hud = ModeHud(whole_arena=True, harmless=True)

    def create_state(self, world: World, setup: MatchSetup) -> SumoState:
        return SumoState(world.new_id())

    def react(self, world: World) -> None:
        spare_lives(world, self.rules(world).most_bruised)

    def update(self, world: World) -> None:
        for event in [it for it in world.events if isinstance(it, Hurt | Died)]:
            self._judge(world, event)
        for _, entity in standing(world) if world.closing_since is None else ():
            if self._is_planted(world, entity):
                mended = world.vitals[entity].full * self.rules(world).mends / TICK_RATE
                heal(world, entity, mended, quiet=True)
        super().update(world)

    def _judge(self, world: World, event: Hurt | Died) -> None:
        thrown_by, victim = self.state(world).thrown_by, event.who.entity
        player = None if event.by_seat is None else world.players[event.by_seat]
        if isinstance(event, Hurt):
            if player:
                thrown_by[victim] = player.seat if self.roles(world, player) else None
            return
        thrower, loser = thrown_by.pop(victim, None), event.who.seat
        if player and loser is not None and world.players[loser].team != player.team:
            if is_throw := thrower == player.seat:
                self.award(world, player.team, self.rules(world).from_the_middle - 1)
            if player.entity:
                world.emit((ThrownOut if is_throw else RungOut)(world.ref(player.entity)))

    def _is_planted(self, world: World, entity: Entity) -> bool:
        return length(world.bodies[entity].at - world.arena.middle) <= self.rules(world).middle

    def roles(self, world: World, player: Player) -> tuple[str, ...]:
        return ("planted",) * bool(player.entity and self._is_planted(world, player.entity))

    def earned(self, world: World, team: int) -> float:
        return super().earned(world, team) + total(it.kills for it in members(world, team))

    def entity_views(self, world: World) -> Iterator[EntityView]:
        radius = self.rules(world).middle
        yield EntityView(self.state(world).id, "sumo_circle", world.arena.middle, 1, radius)

    def goals(self, world: World, entity: Entity) -> tuple[Goal, ...]:
        return (Goal(Intent.GO, world.arena.middle, radius=self.rules(world).middle),)

"""Each player has one target, and only that kill scores. Someone else is after them."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import field

from brawler.datafile.schema import Range
from brawler.modes.placing import standing
from brawler.modes.score_mode import ScoreMode, ScoreState
from brawler.modes.signs import chase, pointer, reserve_ids, sign_over
from brawler.protocol.command import Query
from brawler.protocol.events.base import EntityEvent
from brawler.protocol.events.match import Died
from brawler.protocol.frame import EntityView
from brawler.protocol.perception import Goal, Intent
from brawler.protocol.secret import AskSecret, Secret
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import MOST_SEATS, Entity
from brawler.rules.field_types import Fraction
from brawler.rules.modes import TIME, Option, TargetRules
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.physics.visibility import is_visible

_WORTH_A_HUNT = 60
_SIDE_BY_SIDE = 0.55
"""Tiles between the marks on someone whom several hunt."""


class Avenged(EntityEvent):
    """It is about the hunter."""


class VendettaRules(TargetRules):
    target: Annotated[int, Range(1, 99, "kills")]
    stray: Fraction
    """The part of its damage that a blow does to anyone but the target."""

    options = (Option("target", "Targets to win", (1, 3, 4, 5, 7, 10)), TIME)
    fewest = 3


class VendettaState(ScoreState):
    signs: Entity
    targets: dict[int, int] = field(default_factory=dict)
    """From seat to seat."""


class Vendetta(ScoreMode[VendettaRules, VendettaState]):
    schema, state_type = VendettaRules, VendettaState

    def create_state(self, world: World, setup: MatchSetup) -> VendettaState:
        return VendettaState(reserve_ids(world, 2 * MOST_SEATS))

    def begin(self, world: World, setup: MatchSetup) -> None:
        """Round a circle, each is after the next who is no teammate."""
        circle = list(world.players.values())
        world.rng.shuffle(circle)
        for place, hunter in enumerate(circle):
            rivals = [it for it in circle[place:] + circle[:place] if it.team != hunter.team]
            if rivals:
                self.state(world).targets[hunter.seat] = rivals[0].seat

    def react(self, world: World) -> None:
        state, stray = self.state(world), self.rules(world).stray
        for index, blow in enumerate(world.pending_damage if not state.sudden_death else ()):
            if blow.target in world.fighters and (seat := blow.owner.seat) is not None:
                victim = world.owners[blow.target].seat
                if victim not in (seat, state.targets.get(seat)):
                    world.pending_damage[index] = blow._replace(damage=blow.damage * stray)

    def update(self, world: World) -> None:
        targets = self.state(world).targets
        for death in [it for it in world.events if isinstance(it, Died)]:
            if death.by_seat is not None and targets.get(death.by_seat) == death.who.seat:
                hunter = world.players[death.by_seat]
                self.award(world, hunter.team)
                world.emit(Avenged(world.ref(hunter.entity) if hunter.entity else death.who))
                self._name_target(world, hunter)
        super().update(world)

    def _name_target(self, world: World, hunter: Player) -> None:
        """A new one, whom few are after, and who is not after the hunter."""
        targets = self.state(world).targets
        last = targets.pop(hunter.seat, None)
        hunted = list(targets.values())
        rivals = [it.seat for it in world.players.values() if it.team != hunter.team]
        world.rng.shuffle(rivals)
        if rivals:
            targets[hunter.seat] = min(
                rivals,
                key=lambda it: (it == last, hunted.count(it), targets.get(it) == hunter.seat),
            )

    def _prey_of(self, world: World, seat: int | None) -> Entity | None:
        targets = self.state(world).targets
        return world.players[targets[seat]].entity if seat in targets else None

    def entity_views(self, world: World) -> Iterator[EntityView]:
        state = self.state(world)
        for hunter in world.players.values():
            if (prey := self._prey_of(world, hunter.seat)) and is_visible(world, prey):
                sign, victim = state.signs + 2 * hunter.seat, state.targets[hunter.seat]
                pack = [seat for seat, it in state.targets.items() if it == victim]
                aside = (pack.index(hunter.seat) - (len(pack) - 1) / 2) * _SIDE_BY_SIDE
                mark = sign_over(world, prey, sign, "vendetta_mark")
                yield mark._replace(at=mark.at + aside, seat=hunter.seat)
                if hunter.entity:
                    yield from pointer(world, hunter.entity, sign + 1, world.bodies[prey].at)

    def answer(self, world: World, query: Query[Any]) -> Secret | None:
        state = self.state(world)
        if not isinstance(query, AskSecret) or query.seat not in state.targets:
            return None
        sign = state.signs + 2 * query.seat
        return Secret(target=state.targets[query.seat], signs=(sign, sign + 1))

    def goals(self, world: World, entity: Entity) -> tuple[Goal, ...]:
        prey = self._prey_of(world, world.owners[entity].seat)
        others = [it for _, it in standing(world) if it != prey]
        hunt = chase(world, [prey] if prey else [], Intent.HUNT, _WORTH_A_HUNT)
        return (*hunt, *chase(world, others if hunt else [], Intent.HUNT, -1))

"""Whoever wears the mask is a giant, and only the giant's kills score. Its slayer inherits it."""

from collections.abc import Iterator
from typing import Annotated

from brawler.datafile.schema import Id, Range, one_of
from brawler.modes.placing import free_spot, standing, wear, with_costume
from brawler.modes.score_mode import ScoreMode, ScoreState
from brawler.modes.signs import chase
from brawler.protocol.events.base import EntityEvent
from brawler.protocol.events.match import Died
from brawler.protocol.frame import EntityView
from brawler.protocol.hud import Bar, ModeHud
from brawler.protocol.perception import Goal, Intent
from brawler.protocol.portable_math import length
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import Entity, Vec
from brawler.rules.field_types import Factor, Radius, Statuses, StatusId
from brawler.rules.modes import TIME, Option, TargetRules
from brawler.rules.root import Rules
from brawler.sim.combat import statuses
from brawler.sim.core.world import World
from brawler.sim.traits.stack import restack

_WORTH_A_HUNT = 60


class MaskTaken(EntityEvent):
    """It became the oni."""


class Devoured(EntityEvent):
    """It is about the Oni, who has scored."""


class OniRules(TargetRules):
    target: Annotated[int, Range(1, 99, "kills")]
    giant: Annotated[Id, one_of("fighter")]
    """The champion that the mask makes of its wearer."""
    health_a_hunter: Factor
    """Times the giant's health, for each who is against it."""
    reach: Radius
    """Of the mask, while it lies on the ground."""
    status: StatusId
    """Its wearer has this."""
    donning: Statuses
    """For whoever has just put it on."""

    options = (Option("target", "Kills to win", (3, 5, 7, 10, 15)), TIME)
    fewest = 3


class OniState(ScoreState):
    id: Entity
    at: Vec
    wearer: Entity | None = None


class Oni(ScoreMode[OniRules, OniState]):
    schema, state_type = OniRules, OniState

    def adapt(self, rules: Rules, own: OniRules) -> Rules:
        return with_costume(rules, own.giant)

    def create_state(self, world: World, setup: MatchSetup) -> OniState:
        return OniState(world.new_id(), free_spot(world, world.arena.middle))

    def react(self, world: World) -> None:
        """The hunters can jostle for the last blow, but do one another no harm."""
        state = self.state(world)
        if state.wearer is None or state.sudden_death:
            return
        for index, blow in enumerate(world.pending_damage):
            among_hunters = state.wearer not in (blow.target, blow.owner.fighter)
            if among_hunters and blow.owner.seat is not None and blow.target in world.fighters:
                world.pending_damage[index] = blow._replace(damage=0, statuses=())

    def update(self, world: World) -> None:
        state, rules = self.state(world), self.rules(world)
        deaths = [it for it in world.events if isinstance(it, Died)]
        if state.wearer in world.fighters:
            self._rampage(world, state.wearer, deaths)
        elif state.wearer:
            slayers = [it.by_seat for it in deaths if it.who.entity == state.wearer]
            state.wearer, state.at = None, free_spot(world, state.at)
            if slayers and slayers[0] is not None and (heir := world.players[slayers[0]].entity):
                self._don(world, heir)
        else:
            gaps = [(length(world.bodies[it].at - state.at), it) for _, it in standing(world)]
            if gaps and min(gaps)[0] <= rules.reach:
                self._don(world, world.rng.choice([it for gap, it in gaps if gap == min(gaps)[0]]))
        super().update(world)

    def _rampage(self, world: World, giant: Entity, deaths: list[Died]) -> None:
        rules, owner = self.rules(world), world.owners[giant]
        self.state(world).at = world.bodies[giant].at
        wear(world, giant, rules.giant)
        statuses.afflict(world, giant, rules.status, 3)
        for death in deaths:
            if death.by_seat == owner.seat and owner.team is not None:
                self.award(world, owner.team)
                world.emit(Devoured(world.ref(giant)))

    def _don(self, world: World, entity: Entity) -> None:
        rules, team = self.rules(world), world.owners[entity].team
        hunters = len([it for it in world.players.values() if it.team != team])
        self.state(world).wearer = entity
        wear(world, entity, rules.giant)
        world.scalings[entity] = {"health": max(1, rules.health_a_hunter * hunters)}
        restack(world, entity)
        world.vitals[entity].health = world.vitals[entity].full
        statuses.give(world, entity, rules.donning)
        world.emit(MaskTaken(world.ref(entity)))

    def hud(self, world: World) -> ModeHud:
        if (giant := self.state(world).wearer) not in world.fighters:
            return ModeHud()
        vitals = world.vitals[giant]
        return ModeHud(bars=(Bar("boss", vitals.health / vitals.full, world.class_of(giant).name),))

    def entity_views(self, world: World) -> Iterator[EntityView]:
        if (state := self.state(world)).wearer is None:
            yield EntityView(state.id, "oni_mask", state.at, 1, 0.4)

    def goals(self, world: World, entity: Entity) -> tuple[Goal, ...]:
        state = self.state(world)
        if state.wearer not in world.fighters:
            return (Goal(Intent.FETCH, state.at),)
        if not world.owners[entity].opposes(world.owners[state.wearer]):
            return ()
        others = [it for _, it in standing(world) if it != state.wearer]
        hunt = chase(world, [state.wearer], Intent.HUNT, _WORTH_A_HUNT)
        return (*hunt, *chase(world, others, Intent.HUNT, -1))

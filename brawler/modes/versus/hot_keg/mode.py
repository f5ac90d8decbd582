"""A lit keg passes by touch, and costs a life to whoever has it when the fuse is gone."""

import math
from collections.abc import Iterator

from msgspec import Struct, field

from brawler.modes.harmless import slay, spare_lives
from brawler.modes.lives_mode import LivesMode
from brawler.modes.placing import standing
from brawler.modes.signs import chase, sign_over
from brawler.modes.versus.hot_keg.rules import KEG, HotKegRules
from brawler.protocol.events.base import EntityEvent
from brawler.protocol.events.combat import Hurt
from brawler.protocol.frame import EntityView
from brawler.protocol.hud import Counter, ModeHud
from brawler.protocol.perception import Goal, Intent
from brawler.protocol.portable_math import length
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import Entity, ticks, unit
from brawler.sim.combat import statuses
from brawler.sim.combat.stances import guards_against, is_parrying
from brawler.sim.core.components import NATURE, Owner
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.entities.things import add_thing
from brawler.sim.physics.safe_zone import begin_closing

_TICKS_A_SPARK, _LAST_SPARKS = 30, 4
_WORTH_A_CHASE = 60


class KegLit(EntityEvent):
    """A new keg was lit."""


class KegPassed(EntityEvent):
    """It is about whoever has it now."""


class KegRefused(EntityEvent):
    """Its guard kept the keg from being passed to it."""


class KegSputtered(EntityEvent):
    """It is about to go off."""


class Keg(Struct, gc=False):
    id: Entity
    bearer: Entity
    lit_at: int
    goes_off: int
    settled_at: int
    giver: Owner = NATURE


class HotKegState(Struct, gc=False):
    kegs: list[Keg] = field(default_factory=list)
    next_keg: int = 0
    lives: int = 0
    """Those that each began with."""


class HotKeg(LivesMode[HotKegRules, HotKegState]):
    schema, state_type = HotKegRules, HotKegState
    usual_hud = ModeHud(harmless=True)

    def begin(self, world: World, setup: MatchSetup) -> None:
        self.state(world).lives = lives = self.rules(world).target_for(len(world.players))
        for player in world.players.values():
            player.lives = lives

    def react(self, world: World) -> None:
        spare_lives(world, 1, but=KEG)

    def update(self, world: World) -> None:
        state = self.state(world)
        if self.is_time_up(world):
            begin_closing(world)
        for keg in list(state.kegs):
            if keg.bearer in world.fighters and world.tick < keg.goes_off:
                self._carry(world, keg)
            else:
                self._go_off(world, keg)
        left = len([player for player in world.players.values() if player.lives])
        is_due = world.tick >= state.next_keg
        if is_due and len(state.kegs) < math.ceil(left / self.rules(world).fighters_a_keg):
            self._light(world)

    def _light(self, world: World) -> None:
        """For one of those who have most lives."""
        state, rules = self.state(world), self.rules(world)
        free = [
            (it.lives, entity) for it, entity in standing(world) if not self._bears(world, entity)
        ]
        if len(free) > 1:
            bearer = world.rng.choice([it for lives, it in free if lives == max(free)[0]])
            now, fuse = world.tick, ticks(rules.fuse.roll(world.rng))
            state.kegs.append(
                Keg(world.new_id(), bearer, now, now + fuse, now + ticks(rules.settles))
            )
            state.next_keg = now + ticks(rules.lull)
            world.emit(KegLit(world.ref(bearer)))

    def _carry(self, world: World, keg: Keg) -> None:
        rules, left, at = self.rules(world), keg.goes_off - world.tick, world.bodies[keg.bearer].at
        statuses.afflict(world, keg.bearer, rules.status, 3)
        if left % _TICKS_A_SPARK == 0 and left <= _TICKS_A_SPARK * _LAST_SPARKS:
            world.emit(KegSputtered(world.ref(keg.bearer)))
        if world.tick < keg.settled_at:
            return
        owner, blade = world.owners[keg.bearer], world.class_of(keg.bearer).melee
        cut = [
            it.who.entity
            for it in world.events
            if isinstance(it, Hurt) and it.by_seat == owner.seat and it.cause == blade
        ]
        near = [(length(world.bodies[it].at - at), it) for it in self._takers(world, keg.bearer)]
        if taken := [each for each in near if each[0] <= rules.touch or each[1] in cut]:
            self._pass(world, keg, min(taken)[1])

    def _pass(self, world: World, keg: Keg, taker: Entity) -> None:
        rules = self.rules(world)
        keg.settled_at = world.tick + ticks(rules.settles)
        if guards_against(world, taker, unit(world.bodies[taker].at - world.bodies[keg.bearer].at)):
            statuses.give(world, keg.bearer, rules.refused if is_parrying(world, taker) else {})
            world.emit(KegRefused(world.ref(taker)))
        else:
            keg.giver, keg.bearer = world.owners[keg.bearer], taker
            world.emit(KegPassed(world.ref(taker)))

    def _go_off(self, world: World, keg: Keg) -> None:
        state, rules = self.state(world), self.rules(world)
        state.kegs.remove(keg)
        state.next_keg = world.tick + ticks(rules.lull)
        if body := world.bodies.get(keg.bearer):
            slay(world, keg.bearer, keg.giver, KEG)
            add_thing(world, rules.blast, body.at)

    def _bears(self, world: World, entity: Entity | None) -> bool:
        return any(keg.bearer == entity for keg in self.state(world).kegs)

    def _takers(self, world: World, bearer: Entity) -> list[Entity]:
        return [
            other
            for _, other in standing(world)
            if world.owners[bearer].opposes(world.owners[other])
            and not (self._bears(world, other) or statuses.has(world, other, "shields"))
        ]

    def roles(self, world: World, player: Player) -> tuple[str, ...]:
        return ("keg_bearer",) * self._bears(world, player.entity)

    def counters(self, world: World, player: Player) -> tuple[Counter, ...]:
        return (Counter("lives", player.lives, self.state(world).lives),)

    def entity_views(self, world: World) -> Iterator[EntityView]:
        for keg in self.state(world).kegs:
            if keg.bearer in world.fighters:
                burnt = (world.tick - keg.lit_at) / max(1, keg.goes_off - keg.lit_at)
                yield sign_over(world, keg.bearer, keg.id, KEG)._replace(phase=min(1, burnt))

    def goals(self, world: World, entity: Entity) -> tuple[Goal, ...]:
        if self._bears(world, entity):
            return chase(world, self._takers(world, entity), Intent.FETCH, _WORTH_A_CHASE)
        owner, kegs = world.owners[entity], self.state(world).kegs
        bearers = [keg.bearer for keg in kegs if keg.bearer in world.fighters]
        rivals = [it for it in bearers if owner.opposes(world.owners[it])]
        return chase(world, rivals, Intent.FLEE, _WORTH_A_CHASE)

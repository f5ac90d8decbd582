"""Each team steals the other's scroll. A carrier cannot fight, and its throw is a pass."""

from collections.abc import Iterator

from msgspec import Struct

from brawler.modes.placing import free_spot, standing
from brawler.modes.score_mode import ScoreState
from brawler.modes.signs import chase, pointer, reserve_ids, sign_over
from brawler.modes.two_teams import TwoTeamMode
from brawler.modes.versus.scroll_heist.rules import ScrollHeistRules
from brawler.protocol.command import Action
from brawler.protocol.events.base import EntityEvent, EntityRef
from brawler.protocol.frame import EntityView
from brawler.protocol.hud import ModeHud
from brawler.protocol.perception import Goal, Intent
from brawler.protocol.portable_math import length
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import TICK_RATE, Entity, Vec, ticks, unit
from brawler.sim.combat import statuses
from brawler.sim.core.players import Player
from brawler.sim.core.world import World

_LOOK = "heist_scroll"
_FIGHTING = frozenset({Action.MELEE, Action.THROW, Action.SPECIAL, Action.USE})
_WORTH_A_CHASE, _WORTH_A_RAID, _PRESSED = 70, 62, 2.5


class ScrollTaken(EntityEvent):
    """It took up a scroll."""


class ScrollThrown(EntityEvent):
    """It threw the scroll."""


class ScrollDropped(EntityEvent):
    """A scroll's carrier lost it."""


class ScrollReturned(EntityEvent):
    """A scroll went home."""


class ScrollStolen(EntityEvent):
    """It has been brought home, and has scored."""


class Scroll(Struct, gc=False):
    id: Entity
    side: int
    at: Vec
    carrier: Entity | None = None
    flight: Vec = 0j
    """What is left of a pass."""
    let_go_by: Entity | None = None
    let_go_at: int = 0


class ScrollHeistState(ScoreState):
    signs: Entity
    scrolls: list[Scroll]


class ScrollHeist(TwoTeamMode[ScrollHeistRules, ScrollHeistState]):
    schema, state_type = ScrollHeistRules, ScrollHeistState
    usual_hud = ModeHud(whole_arena=True)

    def create_state(self, world: World, setup: MatchSetup) -> ScrollHeistState:
        scrolls = [Scroll(world.new_id(), side, self.home(world, side)) for side in (0, 1)]
        return ScrollHeistState(reserve_ids(world, 4), scrolls)

    def prepare(self, world: World) -> None:
        for scroll in self.state(world).scrolls:
            if (carrier := scroll.carrier) not in world.fighters:
                continue
            command = world.command_of(carrier)
            rest = command._replace(
                pressed=command.pressed - _FIGHTING, held=command.held - _FIGHTING
            )
            world.commands = {**world.commands, carrier: rest}
            if Action.THROW in command.pressed:
                way = unit(command.aim or command.move, world.bodies[carrier].facing)
                self._let_go(world, scroll, way * self.rules(world).pass_range)
                world.emit(ScrollThrown(world.ref(carrier)))

    def update(self, world: World) -> None:
        for scroll in self.state(world).scrolls:
            if scroll.carrier:
                self._carry(world, scroll, scroll.carrier)
            else:
                self._fly(world, scroll)
                self._offer(world, scroll)
        super().update(world)

    def _carry(self, world: World, scroll: Scroll, carrier: Entity) -> None:
        rules = self.rules(world)
        if carrier not in world.fighters or world.fighters[carrier].flinch:
            self._let_go(world, scroll, 0j)
            scroll.at = free_spot(world, scroll.at)
            world.emit(ScrollDropped(self._ref(world, scroll)))
            return
        scroll.at, team = world.bodies[carrier].at, world.owners[carrier].team
        statuses.afflict(world, carrier, rules.status, 3)
        if team and length(scroll.at - self.home(world, 1 - scroll.side)) <= rules.stand:
            self.award(world, team)
            world.emit(ScrollStolen(world.ref(carrier)))
            self._send_home(world, scroll)

    def _fly(self, world: World, scroll: Scroll) -> None:
        """Over props and water, but not over walls."""
        if not scroll.flight:
            return
        step = min(length(scroll.flight), self.rules(world).pass_speed / TICK_RATE)
        stride = unit(scroll.flight) * step
        ahead = world.arena.inside(scroll.at + stride, 0.3)
        scroll.flight = 0j if world.ground_at(ahead).solid else scroll.flight - stride
        if length(scroll.flight) < 0.01:
            scroll.at, scroll.flight = free_spot(world, scroll.at), 0j
        else:
            scroll.at = ahead

    def _offer(self, world: World, scroll: Scroll) -> None:
        rules, since = self.rules(world), world.tick - scroll.let_go_at
        is_home = scroll.let_go_by is None
        hands = [
            (gap, entity, self.side_of(world, player.team) == scroll.side)
            for player, entity in standing(world)
            if (gap := length(world.bodies[entity].at - scroll.at)) <= rules.reach
            and not world.fighters[entity].flinch
            and (entity != scroll.let_go_by or since >= ticks(rules.fumble))
        ]
        _, taker, owns_it = min(
            [it for it in hands if not (is_home and it[2])], default=(0, 0, False)
        )
        if owns_it or (not is_home and since >= ticks(rules.returns_after)):
            world.emit(ScrollReturned(self._ref(world, scroll)))
            self._send_home(world, scroll)
        elif taker:
            scroll.carrier, scroll.flight = taker, 0j
            world.fighters[taker].presses.clear()
            world.emit(ScrollTaken(world.ref(taker)))

    def _let_go(self, world: World, scroll: Scroll, flight: Vec) -> None:
        scroll.let_go_by, scroll.let_go_at = scroll.carrier, world.tick
        scroll.carrier, scroll.flight = None, flight

    def _send_home(self, world: World, scroll: Scroll) -> None:
        scroll.at, scroll.flight = self.home(world, scroll.side), 0j
        scroll.carrier = scroll.let_go_by = None

    def _ref(self, world: World, scroll: Scroll) -> EntityRef:
        return EntityRef(scroll.id, self.colour_of(world, scroll.side), _LOOK, scroll.at, 1)

    def entity_views(self, world: World) -> Iterator[EntityView]:
        state, radius = self.state(world), self.rules(world).stand
        for side, scroll in enumerate(state.scrolls):
            seat, home = self.colour_of(world, side), self.home(world, side)
            yield EntityView(state.signs + side, "scroll_stand", home, 1, radius, "zone", 1, seat)
            if scroll.carrier in world.fighters:
                carried = sign_over(world, scroll.carrier, scroll.id, _LOOK)
                yield carried._replace(pose="carried", seat=seat)
                yield from pointer(
                    world, scroll.carrier, state.signs + 2 + side, self.home(world, 1 - side)
                )
            else:
                pose = "thrown" if scroll.flight else "idle"
                yield EntityView(scroll.id, _LOOK, scroll.at + 0.01j, 1, 0.3, pose, seat=seat)

    def goals(self, world: World, entity: Entity) -> tuple[Goal, ...]:
        team = world.owners[entity].team
        side, scrolls = self.side_of(world, team), self.state(world).scrolls
        ours, theirs, home = scrolls[side], scrolls[1 - side], self.home(world, side)
        if theirs.carrier == entity:
            no_fights = chase(world, world.fighters, Intent.HUNT, -1)
            return (self._getaway(world, entity, self.side(world, side), home), *no_fights)
        if theirs.carrier in world.fighters:
            goals = [Goal(Intent.GUARD, theirs.at + (home - theirs.at) * 0.4, _WORTH_A_RAID, 2)]
        else:
            goals = [Goal(Intent.FETCH, theirs.at + theirs.flight / 2, _WORTH_A_RAID)]
        if ours.carrier in world.fighters:
            goals += chase(world, [ours.carrier], Intent.HUNT, _WORTH_A_CHASE)
        elif ours.let_go_by:
            goals.append(Goal(Intent.FETCH, ours.at, _WORTH_A_CHASE))
        return tuple(goals)

    def _getaway(self, world: World, carrier: Entity, mates: list[Player], home: Vec) -> Goal:
        """Hard pressed, it passes to a teammate who is nearer home."""
        at, owner = world.bodies[carrier].at, world.owners[carrier]
        rivals = [
            world.bodies[it].at for _, it in standing(world) if owner.opposes(world.owners[it])
        ]
        if any(length(rival - at) < _PRESSED for rival in rivals):
            for spot in (world.bodies[it.entity].at for it in mates if it.entity):
                is_ahead = length(spot - home) < length(at - home) - _PRESSED
                in_range = length(spot - at) < self.rules(world).pass_range
                if is_ahead and in_range and world.arena.is_clear(at, spot):
                    return Goal(Intent.PASS, at, aim=spot)
        return Goal(Intent.FETCH, home)

"""Coins slow whoever carries them, and blows spill them. Only those paid in at the cart score."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct, field

from brawler.datafile.schema import Range
from brawler.modes.placing import free_spot, standing
from brawler.modes.score_mode import ScoreMode, ScoreState
from brawler.modes.signs import chase, pointer, reserve_ids, sign_over
from brawler.protocol.events.base import EntityEvent
from brawler.protocol.events.combat import Hurt
from brawler.protocol.events.match import Died
from brawler.protocol.frame import EntityView
from brawler.protocol.hud import Counter, Marker, ModeHud
from brawler.protocol.perception import Goal, Intent
from brawler.protocol.portable_math import heading, length
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import MOST_SEATS, TICK_RATE, Entity, Vec, limit, ticks
from brawler.rules.field_types import Fraction, Interval, Radius, Speed, Tiles
from brawler.rules.modes import TIME, Option, TargetRules
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.physics.motion import is_firm
from brawler.sim.traits.stack import restack_seat

_ROLLS_FOR, _EASING = 24, 0.15
_MOST_COINS, _COINS_A_SIZE = 120, 3
_REPLANS_EVERY, _LONGEST_LEG = 10, 12 * TICK_RATE
_WORTH_A_COIN, _NOTICED = 30, 6


class CoinTaken(EntityEvent):
    """It took up a coin."""


class CoinsSpilled(EntityEvent):
    """It dropped coins."""


class CoinPaid(EntityEvent):
    """A coin was paid in."""


class TaxDayRules(TargetRules):
    target: Annotated[int, Range(1, 999, "coins")]
    heap: Annotated[int, Range(1, 20, "coins")]
    heap_every: Interval
    """With four players. It goes in proportion for others."""
    most_lying: Annotated[int, Range(1, 100, "coins")]
    """No heap comes while so many lie about."""
    reach: Radius
    spill: Fraction
    """Of a purse, at each blow. A death spills it all."""
    scatter: Tiles
    burden: Fraction
    """The part of its speed that each coin takes."""
    slowest: Fraction
    cart_speed: Speed
    cart_radius: Radius
    pays_every: Interval

    options = (Option("target", "Coins to win", (10, 15, 20, 30, 50)), TIME)


class Coin(Struct, gc=False):
    id: Entity
    at: Vec
    rests_at: Vec
    ripe_at: int


class TaxDayState(ScoreState):
    signs: Entity
    cart: Vec
    bound_for: Vec
    stride: Vec = 0j
    turns_at: int = 0
    next_heap: int = 0
    coins: list[Coin] = field(default_factory=list)
    purses: dict[int, int] = field(default_factory=dict)
    """By seat."""


class TaxDay(ScoreMode[TaxDayRules, TaxDayState]):
    schema, state_type = TaxDayRules, TaxDayState

    def create_state(self, world: World, setup: MatchSetup) -> TaxDayState:
        middle = free_spot(world, world.arena.middle)
        return TaxDayState(reserve_ids(world, 2 * MOST_SEATS + 1), middle, middle)

    def update(self, world: World) -> None:
        state, rules = self.state(world), self.rules(world)
        self._drive(world, state)
        if world.tick >= state.next_heap and len(state.coins) < rules.most_lying:
            state.next_heap = world.tick + ticks(rules.heap_every * 4 / len(world.players))
            self._strew(world, self._far_from(world, state.cart), rules.heap, rules.scatter / 2)
        for event in [it for it in world.events if isinstance(it, Hurt | Died)]:
            self._spill(world, event)
        self._gather(world, state)
        for player, entity in standing(world) if world.tick % ticks(rules.pays_every) == 0 else ():
            is_there = length(world.bodies[entity].at - state.cart) <= rules.cart_radius
            if is_there and state.purses.get(player.seat):
                self._carry(world, player, -1)
                self.award(world, player.team)
                world.emit(CoinPaid(world.ref(entity)))
        super().update(world)

    def _drive(self, world: World, state: TaxDayState) -> None:
        if world.tick >= state.turns_at or length(state.bound_for - state.cart) < 0.5:
            state.bound_for = self._far_from(world, state.cart)
            state.turns_at = world.tick + _LONGEST_LEG
        if world.tick % _REPLANS_EVERY == 0:
            way = world.arena.next_step(state.cart, state.bound_for) - state.cart
            state.stride = limit(way, self.rules(world).cart_speed / TICK_RATE)
        ahead = world.arena.inside(state.cart + state.stride, 0.5)
        if is_firm(world, ahead) or not is_firm(world, state.cart):
            state.cart = ahead
        else:
            state.turns_at = 0

    def _far_from(self, world: World, at: Vec) -> Vec:
        layout = world.arena.layout
        spots = sorted([*layout.powerup_spots, *layout.respawns], key=lambda it: length(it - at))
        return world.rng.choice(spots[len(spots) // 3 :])

    def _strew(self, world: World, at: Vec, count: int, radius: float) -> None:
        coins, turn = self.state(world).coins, world.rng.uniform(0, 360)
        for index in range(min(count, _MOST_COINS - len(coins))):
            way = heading(turn + 360 * index / count) * radius * world.rng.uniform(0.6, 1)
            coins.append(
                Coin(world.new_id(), at, free_spot(world, at + way), world.tick + _ROLLS_FOR)
            )

    def _spill(self, world: World, event: Hurt | Died) -> None:
        rules, seat = self.rules(world), event.who.seat
        if seat is not None and (purse := self.state(world).purses.get(seat)):
            lost = purse if isinstance(event, Died) else max(1, round(purse * rules.spill))
            self._carry(world, world.players[seat], -lost)
            self._strew(world, event.who.at, lost, rules.scatter)
            world.emit(CoinsSpilled(event.who))

    def _gather(self, world: World, state: TaxDayState) -> None:
        reach = self.rules(world).reach
        hands = [(world.bodies[entity].at, entity, it) for it, entity in standing(world)]
        for coin in list(state.coins):
            if world.tick < coin.ripe_at:
                coin.at += (coin.rests_at - coin.at) * _EASING
            elif near := [hand for hand in hands if length(hand[0] - coin.at) <= reach]:
                _, entity, player = world.rng.choice(near)
                state.coins.remove(coin)
                self._carry(world, player, 1)
                world.emit(CoinTaken(world.ref(entity)))

    def _carry(self, world: World, player: Player, more: int) -> None:
        rules, purses = self.rules(world), self.state(world).purses
        purses[player.seat] = purse = purses.get(player.seat, 0) + more
        player.scaling["move_speed"] = max(rules.slowest, 1 - rules.burden * purse)
        restack_seat(world, player)

    def counters(self, world: World, player: Player) -> tuple[Counter, ...]:
        purse = Counter("purse", self.state(world).purses.get(player.seat, 0))
        return (*super().counters(world, player), purse)

    def hud(self, world: World) -> ModeHud:
        return ModeHud(markers=(Marker("tax_cart", self.state(world).cart),), whole_arena=True)

    def entity_views(self, world: World) -> Iterator[EntityView]:
        state, radius = self.state(world), self.rules(world).cart_radius
        facing = 1 if state.stride.real >= 0 else -1
        yield EntityView(state.signs + MOST_SEATS, "tax_cart", state.cart, facing, radius)
        yield from (EntityView(coin.id, "tax_coin", coin.at, 1, 0.2) for coin in state.coins)
        for player, entity in standing(world):
            if purse := state.purses.get(player.seat):
                sack = sign_over(world, entity, state.signs + player.seat, "coin_sack")
                yield sack._replace(stage=min(3, purse // _COINS_A_SIZE))
                yield from pointer(
                    world, entity, state.signs + MOST_SEATS + 1 + player.seat, state.cart
                )

    def goals(self, world: World, entity: Entity) -> tuple[Goal, ...]:
        """The fuller its purse, the farther it goes to pay. The rich are worth robbing."""
        state, owner, at = self.state(world), world.owners[entity], world.bodies[entity].at
        coins = sorted(state.coins, key=lambda coin: length(coin.at - at))[:_NOTICED]
        goals = [Goal(Intent.GO, coin.rests_at, _WORTH_A_COIN) for coin in coins]
        for player, other in standing(world):
            if purse := state.purses.get(player.seat, 0):
                weight = _WORTH_A_COIN - 4 + 2 * purse
                if other == entity:
                    velocity = state.stride * TICK_RATE
                    goals.append(Goal(Intent.FETCH, state.cart, weight + purse, velocity=velocity))
                elif owner.opposes(world.owners[other]):
                    goals += chase(world, [other], Intent.HUNT, weight - purse)
        return tuple(goals)

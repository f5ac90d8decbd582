"""Dashes paint the floor, and so do the fallen. The most floor when the time is up wins."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from msgspec import field

from brawler.modes.placing import standing
from brawler.modes.score_mode import ScoreMode, ScoreState
from brawler.modes.signs import reserve_ids
from brawler.protocol.events.base import EntityEvent
from brawler.protocol.events.match import Died
from brawler.protocol.frame import EntityView
from brawler.protocol.hud import Counter, ModeHud
from brawler.protocol.perception import Goal, Intent
from brawler.protocol.portable_math import heading, length, total
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import Entity, Vec
from brawler.rules.field_types import Radius
from brawler.rules.modes import TimedRules
from brawler.sim.core.components import Stance
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.mode import members
from brawler.sim.physics.motion import is_firm, is_free

PITCH = 1.5
"""Tiles from one blot to the next."""
_ROW, _MOST_BLOTS, _SHAPES = 128, 400, 4
_WAYS = [heading(45 * step) for step in range(8)]
_STROKE, _FAR_STROKES = (1.2, 2.6), (5.0, 8.0)
_WORTH_A_BLOT, _CHECKS_EVERY = 12, 10


class Inked(EntityEvent):
    """A dash has taken some floor."""


class InkSplashed(EntityEvent):
    """Someone has fallen, and burst in the killer's colour."""


class InkWarRules(TimedRules):
    brush: Radius
    """Round a fighter who dashes."""
    splash: Radius
    """Round the fallen."""

    roles = ("on_own_ink", "on_rival_ink")


class InkWarState(ScoreState):
    first_id: Entity
    places: dict[int, int]
    """Each place that can be painted, by its key, with its number among them."""
    blots: dict[int, int] = field(default_factory=dict)
    """By key, the seat."""
    counts: dict[int, int] = field(default_factory=dict)
    """By seat."""


class InkWar(ScoreMode[InkWarRules, InkWarState]):
    schema, state_type = InkWarRules, InkWarState
    usual_hud = ModeHud(whole_arena=True)

    def create_state(self, world: World, setup: MatchSetup) -> InkWarState:
        """In a great arena, only the floor round its middle counts."""
        size, middle = world.arena.size, world.arena.middle
        columns, rows = range(int(size.real / PITCH)), range(int(size.imag / PITCH))
        keys = sorted(
            (x + y * _ROW for y in rows for x in columns), key=lambda it: length(_at(it) - middle)
        )
        keys = [it for it in keys[: 4 * _MOST_BLOTS] if _takes_ink(world, _at(it))][:_MOST_BLOTS]
        places = {key: number for number, key in enumerate(keys)}
        return InkWarState(reserve_ids(world, len(places)), places)

    def update(self, world: World) -> None:
        rules = self.rules(world)
        for player, entity in standing(world):
            is_dashing = world.fighters[entity].stance is Stance.DASH
            if is_dashing and self._paint(world, player.seat, world.bodies[entity].at, rules.brush):
                world.emit(Inked(world.ref(entity)))
        for death in [it for it in world.events if isinstance(it, Died)]:
            if death.by_seat is not None:
                self._paint(world, death.by_seat, death.who.at, rules.splash)
                world.emit(InkSplashed(death.who._replace(seat=death.by_seat)))
        if world.tiles and world.tick % _CHECKS_EVERY == 0:
            self._wash_away(world)
        super().update(world)

    def _wash_away(self, world: World) -> None:
        """Or a blot would hide the hole that has opened under it."""
        state = self.state(world)
        for key in [it for it in state.blots if not is_firm(world, _at(it))]:
            state.counts[state.blots.pop(key)] -= 1

    def _paint(self, world: World, seat: int, at: Vec, radius: float) -> bool:
        """Whether any of it was not that team's already."""
        state, span = self.state(world), ceil(radius / PITCH)
        steps = range(-span, span + 1)
        near = (_key(at) + x + y * _ROW for y in steps for x in steps)
        team = world.players[seat].team
        taken = [
            key
            for key in near
            if key in state.places
            and length(_at(key) - at) <= radius
            and self._team_at(world, key) != team
            and is_firm(world, _at(key))
        ]
        for key in taken if not state.sudden_death else ():
            if key in state.blots:
                state.counts[state.blots[key]] -= 1
            state.blots[key], state.counts[seat] = seat, state.counts.get(seat, 0) + 1
        return bool(taken)

    def _team_at(self, world: World, key: int) -> int | None:
        seat = self.state(world).blots.get(key)
        return None if seat is None else world.players[seat].team

    def earned(self, world: World, team: int) -> float:
        """In percent."""
        state = self.state(world)
        blots = total([state.counts.get(player.seat, 0) for player in members(world, team)])
        return 100 * blots / max(1, len(state.places))

    def roles(self, world: World, player: Player) -> tuple[str, ...]:
        team = self._team_at(world, _key(world.bodies[player.entity].at)) if player.entity else None
        return () if team is None else ("on_own_ink" if team == player.team else "on_rival_ink",)

    def counters(self, world: World, player: Player) -> tuple[Counter, ...]:
        return (Counter("ink", int(self.score(world, player.team))),)

    def entity_views(self, world: World) -> Iterator[EntityView]:
        state = self.state(world)
        return (
            _blot(state.first_id + state.places[key], key, it) for key, it in state.blots.items()
        )

    def goals(self, world: World, entity: Entity) -> tuple[Goal, ...]:
        """Each way that a dash could go, by the floor that it and the next few would take."""
        places, team = self.state(world).places, world.owners[entity].team
        at, goals = world.bodies[entity].at, []

        def gain(way: Vec, steps: tuple[float, ...]) -> float:
            keys = [key for step in steps if (key := _key(at + way * step)) in places]
            teams = [self._team_at(world, key) for key in keys]
            return total([0.0 if it == team else 1.0 if it is None else 1.3 for it in teams])

        for way in _WAYS:
            end = at + way * (_STROKE[-1] + 0.5)
            if _key(end) in places and (worth := gain(way, _STROKE) + gain(way, _FAR_STROKES) / 4):
                goals.append(Goal(Intent.FETCH, end, _WORTH_A_BLOT * (1 + worth)))
        return tuple(goals)


def _key(at: Vec) -> int:
    return int(at.real // PITCH) + int(at.imag // PITCH) * _ROW


def _at(key: int) -> Vec:
    return complex(key % _ROW + 0.5, key // _ROW + 0.5) * PITCH


def _takes_ink(world: World, at: Vec) -> bool:
    """A blot must not hang over a drop, and hide it."""
    is_dry = all(is_firm(world, at + way * PITCH / 3) for way in _WAYS)
    return is_dry and is_free(world, at, 0.1) and not world.ground_at(at).current


@lru_cache(maxsize=4 * _MOST_BLOTS)
def _blot(entity: Entity, key: int, seat: int) -> EntityView:
    """The same view each time, which the scene then need not look at again."""
    shape = (key + key // _ROW * 3) % _SHAPES
    return EntityView(entity, "ink_blot", _at(key), 1, PITCH / 2, seat=seat, stage=shape)

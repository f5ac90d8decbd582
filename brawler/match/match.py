"""A match in progress."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from typing import NamedTuple, cast

from brawler.match.bot_runner import BotRunner
from brawler.match.input_log import Input, InputLog
from brawler.match.validation import limited, validate_command, validate_setup, with_mutators
from brawler.protocol.command import (
    IDLE,
    AddSeat,
    Answer,
    ChangeClass,
    Command,
    Give,
    Order,
    Query,
    SetController,
    SpawnThing,
)
from brawler.protocol.debug import DebugView
from brawler.protocol.encoding.codec import decode, encode
from brawler.protocol.encoding.copier import copier
from brawler.protocol.events.base import Event
from brawler.protocol.frame import Frame
from brawler.protocol.perception import Perception
from brawler.protocol.setup import MatchSetup, Result, SetupError
from brawler.protocol.units import ticks
from brawler.rules.modes import ModeRules
from brawler.rules.names import validate_name
from brawler.rules.root import ReplaceRules, Rules
from brawler.sim import snapshot
from brawler.sim.create_world import create_world
from brawler.sim.export.debug import debug_view_of
from brawler.sim.export.frame import frame_of
from brawler.sim.export.perception import PerceptionBuilder
from brawler.sim.invariants import faults_in
from brawler.sim.match_rules import mode_rules
from brawler.sim.mode import MODES, mode_of
from brawler.sim.orders import carry_out
from brawler.sim.step import step
from brawler.sim.systems.mode_hooks import result_of

_State = tuple[bytes, BotRunner]


class MatchSnapshot(NamedTuple):
    world: snapshot.WorldSnapshot
    bots: BotRunner

    @property
    def tick(self) -> int:
        return self.world.state.tick


class Match:
    """Raises SetupError if the setup cannot be played under these rules."""

    def __init__(self, rules: Rules, setup: MatchSetup) -> None:
        validate_setup(rules, setup)
        self.first_rules, rules = rules, limited(rules, setup)
        own = mode_rules(with_mutators(rules, setup), setup)
        setup = MODES[own.kind].complete(rules, own, setup)
        self.setup = setup
        self.log = InputLog()
        self.probe: Callable[[str], None] | None = None
        """Told the name of each part of a tick as it finishes."""
        self._world = create_world(rules, setup)
        self._bots = BotRunner(setup.seed)
        self.commands: dict[int, Command] = {}
        """What each seat sent in the last tick, bots included."""
        for seat in setup.seats:
            self._bots.set_controller(seat.seat, seat.skill, 0)

    @property
    def mode(self) -> str:
        return self._world.mode

    @property
    def mode_rules(self) -> ModeRules:
        return self._world.mode_rules

    @property
    def mutators(self) -> tuple[str, ...]:
        return self._world.mutators

    @property
    def arena(self) -> str:
        return self._world.arena.arena_id

    @property
    def rules(self) -> Rules:
        return self._world.rules

    @property
    def tick(self) -> int:
        """How many ticks have been played, the countdown included."""
        return self._world.tick

    @property
    def seats(self) -> tuple[int, ...]:
        """With any that have come in since it began."""
        return tuple(self._world.players)

    @property
    def result(self) -> Result | None:
        """None until the match is decided."""
        return result_of(self._world)

    def step(
        self, commands: Mapping[int, Command] | None = None, orders: Sequence[Order] = ()
    ) -> list[Event]:
        """Plays one tick. `commands` go by seat; a seat with neither one nor a bot stands still."""
        given = {
            seat: validate_command(command)
            for seat, command in (commands or {}).items()
            if seat in self._world.players
        }
        self.log.add(self.tick, given, orders)
        for order in orders:
            self._take(order)
            carry_out(self._world, self._within_limits(order))
        steering, bots_orders = self._bots.think(self._world)
        for order in bots_orders:
            carry_out(self._world, order)
        for seat, player in self._world.players.items():
            if seat not in self._bots.seated:
                if steered := player.entity or player.ghost:
                    steering[steered] = given.get(seat, IDLE)
            elif player.entity in steering:
                given[seat] = steering[player.entity]
        self.commands = given
        if self.probe:
            self.probe("bots")
        return step(self._world, steering, self.probe)

    def follow(self, log: Iterable[Input], until: int) -> None:
        """Plays on to a tick, with the inputs of another match's log."""
        inputs = {entry.tick: entry for entry in log if entry.tick >= self.tick}
        while self.tick < until:
            entry = inputs.get(self.tick, Input(self.tick, {}, ()))
            self.step(entry.commands, entry.orders)

    def skill_of(self, seat: int) -> str | None:
        return state.skill if (state := self._bots.seated.get(seat)) else None

    def is_steering(self, seat: int) -> bool:
        """Whether it has a fighter or a ghost in the arena."""
        player = self._world.players[seat]
        return bool(player.entity or player.ghost)

    def perceive(self, seat: int) -> Perception | None:
        """What this seat's player can see. None while it has no fighter in the arena."""
        return self.perceive_each([seat])[0]

    def perceive_each(self, seats: Iterable[int]) -> list[Perception | None]:
        """What all of them see is gathered once."""
        entities = [self._world.players[seat].entity for seat in seats]
        builder = PerceptionBuilder(self._world) if any(entities) else None
        return [builder.perceive(it) if builder and it else None for it in entities]

    def ask(self, query: Query[Answer]) -> Answer | None:
        """None unless this mode knows the question, and has an answer."""
        return cast(Answer | None, mode_of(self._world).answer(self._world, query))

    def frame(self) -> Frame:
        return frame_of(self._world)

    def debug_view(self) -> DebugView:
        fighters = (
            (self._world.players[seat].entity, state) for seat, state in self._bots.seated.items()
        )
        return debug_view_of(
            self._world,
            [(entity, state.goal) for entity, state in fighters if entity and state.goal],
        )

    def faults(self, *, caches: bool = True) -> list[str]:
        """Anything in the world that should be impossible."""
        return faults_in(self._world, caches=caches)

    def class_of(self, seat: int) -> str:
        return self._world.players[seat].class_id

    def state_hash(self) -> str:
        return snapshot.state_hash(self._world)

    def save(self) -> MatchSnapshot:
        """Cheap enough for every tick."""
        return MatchSnapshot(snapshot.save(self._world), copier(BotRunner)(self._bots))

    def restore(self, saved: MatchSnapshot) -> None:
        """Goes back to one of its own moments, and forgets the inputs since."""
        snapshot.restore(self._world, saved.world)
        self._bots, self.log = copier(BotRunner)(saved.bots), self.log.before(self.tick)

    def twin_at(self, saved: MatchSnapshot) -> "Match":
        """An independent match, as this one stood then."""
        twin = copy(self)
        twin._world = snapshot.twin_of(self._world, saved.world)
        twin._bots, twin.log = copier(BotRunner)(saved.bots), self.log.before(twin.tick)
        return twin

    def snapshot(self) -> "Match":
        """An independent copy which, given the same commands, plays on exactly as this one."""
        return self.twin_at(self.save())

    def state_bytes(self) -> bytes:
        """The world and its bots, for the same match on another machine."""
        return encode((snapshot.to_bytes(self._world), self._bots), _State)

    def take_state(self, data: bytes) -> None:
        """Raises ValueError unless they are the `state_bytes` of this match."""
        world, bots = decode(data, _State)
        snapshot.from_bytes(self._world, world)
        self._bots, self.log = bots, self.log.before(self.tick)

    def _within_limits(self, order: Order) -> Order:
        if isinstance(order, ReplaceRules):
            with suppress(SetupError):  # The edit has removed the mode, which then keeps its rules.
                return ReplaceRules(limited(order.rules, self.setup))
        return order

    def _take(self, order: Order) -> None:
        if isinstance(order, ChangeClass | AddSeat):
            validate_name("class", order.class_id, self.rules.classes)
        elif isinstance(order, Give):
            validate_name("powerup", order.powerup, self.rules.powerups)
        elif isinstance(order, SpawnThing):
            validate_name("thing", order.thing, self.rules.things)
        elif isinstance(order, SetController):
            validate_name("bot skill", order.skill, self.rules.bots)
            self._bots.set_controller(order.seat, order.skill, self.tick)


def past_countdown(match: Match) -> Match:
    while match.tick < ticks(match.rules.match.countdown):
        match.step()
    return match

"""A match in progress."""

import pickle
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from random import Random
from typing import NamedTuple

from brawler.bots.brain import think
from brawler.bots.mind import Memory
from brawler.match.vetting import vet_command, vet_name, vet_setup
from brawler.protocol.command import IDLE, ChangeClass, Command, Conjure, Give, HandOver, Order
from brawler.protocol.events import Event
from brawler.protocol.frame import Frame
from brawler.protocol.perception import Perception
from brawler.protocol.setup import MatchSetup, Option, Result
from brawler.protocol.units import Entity
from brawler.protocol.xray import Xray
from brawler.rules.rulebook import Rules
from brawler.sim.framing import frame_of
from brawler.sim.modes import MODES
from brawler.sim.opening import open_world
from brawler.sim.orders import carry_out
from brawler.sim.perceiving import Lookout
from brawler.sim.snapshot import freeze, state_hash, thaw
from brawler.sim.step import step
from brawler.sim.systems.referee import result_of
from brawler.sim.xray import xray_of


def options_of(mode: str) -> tuple[Option, ...]:
    return MODES[mode].options


class Input(NamedTuple):
    """What came from outside in one tick. Bots are left out: they follow from the seed."""

    tick: int
    commands: Mapping[int, Command]
    orders: tuple[Order, ...]


class Match:
    """Raises SetupError if the setup cannot be played under these rules."""

    def __init__(self, rules: Rules, setup: MatchSetup) -> None:
        vet_setup(rules, setup)
        self.setup, self.first_rules = setup, rules
        self.log: list[Input] = []
        self.probe: Callable[[str], None] | None = None
        """Told the name of each part of a tick as it finishes."""
        self._world = open_world(rules, setup)
        self._bots: dict[int, Memory] = {}
        self._lookout: Lookout | None = None
        for seat in setup.seats:
            self._hand_over(seat.seat, seat.skill)

    @property
    def rules(self) -> Rules:
        return self._world.rules

    @property
    def tick(self) -> int:
        """How many ticks have been played, the countdown included."""
        return self._world.tick

    @property
    def result(self) -> Result | None:
        """None until the match is decided."""
        return result_of(self._world)

    def step(
        self, commands: Mapping[int, Command] | None = None, orders: Sequence[Order] = ()
    ) -> list[Event]:
        """Plays one tick. `commands` go by seat; a seat with neither one nor a bot stands still."""
        given = {seat: vet_command(command) for seat, command in (commands or {}).items()}
        if given or orders:
            self.log.append(Input(self.tick, given, tuple(orders)))
        for order in orders:
            self._take(order)
            carry_out(self._world, order)
        self._lookout = None
        steering: dict[Entity, Command] = {}
        for seat, player in self._world.players.items():
            if seat in self._bots:
                if player.entity:  # A bot's ghost is left to its own nature.
                    steering[player.entity] = self._bot_command(self._bots[seat], player.entity)
            elif steered := player.entity or player.ghost:
                steering[steered] = given.get(seat, IDLE)
        if self.probe:
            self.probe("bots")
        return step(self._world, steering, self.probe)

    def follow(self, log: Sequence[Input], until: int) -> None:
        """Plays on to a tick, with the inputs of another match's log."""
        inputs = {entry.tick: entry for entry in log if entry.tick >= self.tick}
        while self.tick < until:
            entry = inputs.get(self.tick, Input(self.tick, {}, ()))
            self.step(entry.commands, entry.orders)

    def skill_of(self, seat: int) -> str | None:
        return self._bots[seat].skill if seat in self._bots else None

    def perceive(self, seat: int) -> Perception | None:
        """What this seat's player can see. None while it has no fighter in the arena."""
        entity = self._world.players[seat].entity
        return None if entity is None else Lookout(self._world).perceive(entity)

    def frame(self) -> Frame:
        return frame_of(self._world)

    def xray(self) -> Xray:
        fighters = (
            (self._world.players[seat].entity, memory) for seat, memory in self._bots.items()
        )
        return xray_of(
            self._world,
            [(entity, memory.goal) for entity, memory in fighters if entity and memory.goal],
        )

    def class_of(self, seat: int) -> str:
        return self._world.players[seat].class_id

    def state_hash(self) -> str:
        return state_hash(self._world)

    def snapshot(self) -> "Match":
        """An independent copy which, given the same commands, plays on exactly as this one."""
        return self.bookmark()()

    def bookmark(self) -> Callable[[], "Match"]:
        """Quick enough for a frame. Calling the result makes a `snapshot` of this moment."""
        shell, logged = copy(self), len(self.log)
        world, bots = freeze(self._world), pickle.dumps(self._bots)

        def reopen() -> Match:
            twin = copy(shell)
            twin.log, twin._bots, twin._world = shell.log[:logged], pickle.loads(bots), thaw(world)
            return twin

        return reopen

    def _bot_command(self, memory: Memory, entity: Entity) -> Command:
        world = self._world
        if world.ended_at is not None:
            return IDLE
        if world.tick < memory.next_glance:
            return memory.steady
        if world.fight_tick < 0:
            return IDLE
        self._lookout = self._lookout or Lookout(world)
        return think(self._lookout.perceive(entity), memory, world.rules)

    def _take(self, order: Order) -> None:
        if isinstance(order, ChangeClass):
            vet_name("class", order.class_id, self.rules.classes)
        elif isinstance(order, Give):
            vet_name("powerup", order.powerup, self.rules.powerups)
        elif isinstance(order, Conjure):
            vet_name("thing", order.thing, self.rules.things)
        elif isinstance(order, HandOver):
            vet_name("bot skill", order.skill, self.rules.bots)
            self._hand_over(order.seat, order.skill)

    def _hand_over(self, seat: int, skill: str | None) -> None:
        if skill is None:
            self._bots.pop(seat, None)
        else:
            self._bots[seat] = Memory(skill, Random(f"bot {self.setup.seed} {seat} {self.tick}"))

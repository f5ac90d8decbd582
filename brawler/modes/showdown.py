"""A party of different classes, with one life each, against a few warriors or the Oni."""

from dataclasses import replace
from typing import Annotated

from brawler.datafile.schema import Range
from brawler.protocol.hud import Counter, ModeHud
from brawler.protocol.portable_math import length
from brawler.protocol.rng import Rng
from brawler.protocol.setup import MatchSetup, SeatSetup, SetupError
from brawler.protocol.units import MOST_SEATS
from brawler.rules.field_types import EnemyId
from brawler.rules.modes import TimedRules
from brawler.rules.root import Rules
from brawler.sim.core.components import PARTY
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.mode import Mode, NoState
from brawler.sim.physics.motion import nearest_free_spot
from brawler.sim.physics.safe_zone import begin_closing
from brawler.sim.pve.enemies import Strength, boss_bars, send
from brawler.sim.spatial.collision import FEET, FIGHTERS


class ShowdownRules(TimedRules):
    party: Annotated[int, Range(1, 8, "different classes")]
    most_opponents: Annotated[int, Range(1, 8)]
    warrior: EnemyId
    """Two or more opponents are these, and share as much health as a full party of them."""
    lone: EnemyId
    lone_toughness: Annotated[float, Range(0.1, 10, "times less damage taken")]

    cooperative = True

    @property
    def seats(self) -> range:
        return range(1, self.party + 1)


class Showdown(Mode[ShowdownRules, NoState]):
    schema, state_type = ShowdownRules, NoState

    def validate(self, rules: Rules, own: ShowdownRules, setup: MatchSetup) -> None:
        if (count := len(setup.seats)) not in own.seats:
            raise SetupError(f"A showdown takes a party of 1 to {own.party}, not {count}.")
        if len({seat.class_id for seat in setup.seats}) < count:
            raise SetupError("A showdown's party must be of different classes.")

    def complete(self, rules: Rules, own: ShowdownRules, setup: MatchSetup) -> MatchSetup:
        taken = {seat.class_id for seat in setup.seats}
        classes = [name for name in rules.classes if name not in taken]
        Rng.seeded(f"party {setup.seed}").shuffle(classes)
        numbers = sorted(set(range(MOST_SEATS)) - {seat.seat for seat in setup.seats})
        skill = next((seat.skill for seat in setup.seats if seat.skill), list(rules.bots)[-1])
        lacking = classes[: own.party - len(setup.seats)]
        bots = (
            SeatSetup(seat=number, class_id=name, skill=skill)
            for number, name in zip(numbers, lacking, strict=False)
        )
        return replace(setup, seats=(*setup.seats, *bots))

    def begin(self, world: World, setup: MatchSetup) -> None:
        rules, spawns = self.rules(world), sorted(world.arena.layout.spawns, key=length)
        for place, player in enumerate(world.players.values()):
            player.lives = 1
            if entity := player.entity:
                body, near = world.bodies[entity], spawns[0] + 1 + place * 2j
                body.at = nearest_free_spot(world, near, body.radius, FEET | FIGHTERS) or body.at
                world.arena.space.move(entity, body.at)
        count = 1 + world.rng.below(rules.most_opponents)
        if count == 1:
            send(world, rules.lone, spawns[-1] - 1, Strength(hardiness=rules.lone_toughness))
            return
        for place in range(count):
            send(
                world,
                rules.warrior,
                spawns[-1] - 1 - place * 2j,
                Strength(hardiness=rules.party / count),
            )

    def update(self, world: World) -> None:
        if self.is_time_up(world):
            begin_closing(world)

    def survives_death(self, world: World, player: Player) -> bool:
        player.lives = 0
        return False

    def winning_teams(self, world: World) -> list[int] | None:
        if not any(player.lives for player in world.players.values()):
            return []
        return None if world.enemies else [PARTY]

    def counters(self, world: World, player: Player) -> tuple[Counter, ...]:
        return (Counter("lives", player.lives, 1),)

    def hud(self, world: World) -> ModeHud:
        return ModeHud(bars=boss_bars(world))

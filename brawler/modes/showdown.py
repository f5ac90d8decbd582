"""A party of different classes, with one life each, against a few warriors or the Oni."""

from dataclasses import replace
from typing import Annotated

from brawler.datafile.schema import Range
from brawler.protocol.hud import Counter, ModeHud
from brawler.protocol.portable_math import length
from brawler.protocol.rng import Rng
from brawler.protocol.setup import MatchSetup, SeatSetup, SetupError
from brawler.protocol.units import MOST_SEATS, Vec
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
    """Bots fill a smaller one, and a larger one meets more warriors."""
    most_opponents: Annotated[int, Range(1, 8)]
    warrior: EnemyId
    """Two or more opponents are these, and share as much health as a full party of them."""
    lone: EnemyId
    lone_toughness: Annotated[float, Range(0.1, 10, "times less damage taken")]

    cooperative = True

    @property
    def usual_seats(self) -> int:
        return self.party


class Showdown(Mode[ShowdownRules, NoState]):
    schema, state_type = ShowdownRules, NoState

    def validate(self, rules: Rules, own: ShowdownRules, setup: MatchSetup) -> None:
        if not setup.seats:
            raise SetupError("A showdown needs a party.")
        if len({seat.class_id for seat in setup.seats}) < len(setup.seats):
            raise SetupError("A showdown's party must be of different classes.")

    def complete(self, rules: Rules, own: ShowdownRules, setup: MatchSetup) -> MatchSetup:
        taken = {seat.class_id for seat in setup.seats}
        classes = [name for name in rules.classes if name not in taken]
        Rng.seeded(f"party {setup.seed}").shuffle(classes)
        numbers = sorted(set(range(MOST_SEATS)) - {seat.seat for seat in setup.seats})
        skill = next((seat.skill for seat in setup.seats if seat.skill), list(rules.bots)[-1])
        lacking = classes[: max(0, own.party - len(setup.seats))]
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
                body, near = world.bodies[entity], spawns[0] + _in_ranks(place)
                body.at = nearest_free_spot(world, near, body.radius, FEET | FIGHTERS) or body.at
                world.arena.space.move(entity, body.at)
        count = 1 + world.rng.below(rules.most_opponents)
        foes = [(rules.warrior, rules.party / count)] * count
        if count == 1:
            foes = [(rules.lone, rules.lone_toughness)]
        extra = len(world.players) - rules.party
        # The Oni's own health grows with the party.
        foes += [(rules.warrior, 1)] * (extra // 2 if count == 1 else extra)
        for place, (foe, hardiness) in enumerate(foes):
            send(world, foe, spawns[-1] - _in_ranks(place), Strength(hardiness=hardiness))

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


def _in_ranks(place: int) -> Vec:
    rank, file = divmod(place, 3)
    return complex(1 + 1.5 * rank, 2 * file)

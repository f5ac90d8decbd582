"""A party of different classes, with one life each, against a few warriors or the Oni."""

from collections.abc import Sequence
from dataclasses import replace

from brawler.protocol.frame import Frame, Meter
from brawler.protocol.rng import Rng
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.protocol.units import MOST_SEATS, length, ticks
from brawler.rules.root import Rules
from brawler.sim.core.components import PARTY, Edge, Player
from brawler.sim.core.world import World
from brawler.sim.modes.base import TIME, Mode
from brawler.sim.physics.motion import nearest_free_spot
from brawler.sim.physics.safe_zone import begin_closing
from brawler.sim.pve.enemies import bosses, send, with_champions
from brawler.sim.spatial.collision import FEET, FIGHTERS


class Showdown(Mode):
    options = (TIME,)
    cooperative = True

    def adapt(self, rules: Rules) -> Rules:
        return with_champions(rules)

    def validate_seats(self, rules: Rules, seats: Sequence[SeatSetup]) -> str | None:
        most = rules.modes.showdown.party
        if not 1 <= len(seats) <= most:
            return f"A showdown takes a party of 1 to {most}, not {len(seats)}."
        if len({seat.class_id for seat in seats}) < len(seats):
            return "A showdown's party must be of different classes."
        return None

    def complete(self, rules: Rules, setup: MatchSetup) -> MatchSetup:
        taken = {seat.class_id for seat in setup.seats}
        classes = [name for name in rules.classes if name not in taken]
        Rng.seeded(f"party {setup.seed}").shuffle(classes)
        numbers = sorted(set(range(MOST_SEATS)) - {seat.seat for seat in setup.seats})
        skill = next((seat.skill for seat in setup.seats if seat.skill), list(rules.bots)[-1])
        lacking = classes[: rules.modes.showdown.party - len(setup.seats)]
        bots = (
            SeatSetup(seat=number, class_id=name, skill=skill)
            for number, name in zip(numbers, lacking, strict=False)
        )
        return replace(setup, seats=(*setup.seats, *bots))

    def begin(self, world: World, setup: MatchSetup) -> None:
        rules, spawns = world.rules.modes.showdown, sorted(world.arena.layout.spawns, key=length)
        for place, player in enumerate(world.players.values()):
            player.lives = 1
            if entity := player.entity:
                body, near = world.bodies[entity], spawns[0] + 1 + place * 2j
                body.at = nearest_free_spot(world, near, body.radius, FEET | FIGHTERS) or body.at
                world.arena.space.move(entity, body.at)
                world.owners[entity] = world.owners[entity]._replace(edge=Edge())
        count = 1 + world.rng.below(rules.most_opponents)
        if count == 1:
            send(world, rules.lone, spawns[-1] - 1, Edge(), rules.lone_toughness)
            return
        for place in range(count):
            send(world, rules.warrior, spawns[-1] - 1 - place * 2j, Edge(), rules.party / count)

    def update(self, world: World) -> None:
        if world.fight_tick >= ticks(self.time_limit(world)):
            begin_closing(world)

    def survives_death(self, world: World, player: Player) -> bool:
        player.lives = 0
        return False

    def winning_teams(self, world: World) -> list[int] | None:
        if not any(player.lives for player in world.players.values()):
            return []
        return None if world.enemies else [PARTY]

    def score(self, world: World, team: int) -> float:
        return 0

    def meters(self, world: World, player: Player) -> dict[str, Meter]:
        return {"lives": Meter(player.lives, 1)}

    def time_limit(self, world: World) -> float:
        return world.rules.modes.showdown.time

    def decorate_frame(self, world: World, frame: Frame) -> Frame:
        return frame._replace(bosses=bosses(world))

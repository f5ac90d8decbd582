"""What the modes share in which each of two teams has an end of the arena."""

from brawler.modes.placing import put
from brawler.modes.score_mode import ScoreMode, State
from brawler.protocol.portable_math import length
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import Vec
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.mode import OwnRules, members

HOMES = ("home_1", "home_2")
OUTNUMBERED = "outnumbered"


class TwoTeamMode(ScoreMode[OwnRules, State]):
    """The team with the lower number has the first home."""

    def begin(self, world: World, setup: MatchSetup) -> None:
        self.line_up(world)

    def side_of(self, world: World, team: int | None) -> int:
        """0 or 1."""
        return int(team != min(player.team for player in world.players.values()))

    def home(self, world: World, side: int) -> Vec:
        return world.arena.layout.landmarks[HOMES[side]]

    def side(self, world: World, side: int) -> list[Player]:
        return [it for it in world.players.values() if self.side_of(world, it.team) == side]

    def colour_of(self, world: World, side: int) -> int | None:
        """The seat whose colour its things bear."""
        return next((player.seat for player in self.side(world, side)), None)

    def spawn_spot(self, world: World, player: Player) -> Vec:
        side, spawns = self.side_of(world, player.team), world.arena.layout.spawns
        home, mates = self.home(world, side), self.side(world, side)
        own = sorted(spawns, key=lambda at: length(at - home))[: len(spawns) // 2]
        own.sort(key=lambda at: (length(at - home), at.imag if side else -at.imag))
        return own[mates.index(player) % len(own)]

    def line_up(self, world: World) -> None:
        for player in world.players.values():
            if player.entity:
                put(world, player.entity, self.spawn_spot(world, player), world.arena.middle)

    def roles(self, world: World, player: Player) -> tuple[str, ...]:
        return (OUTNUMBERED,) * (2 * len(members(world, player.team)) < len(world.players))

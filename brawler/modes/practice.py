"""The dojo: nobody wins, spirit flows, and wounds close once the blows stop."""

from brawler.protocol.hud import Counter
from brawler.protocol.portable_math import heading
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import TICK_RATE, ticks
from brawler.rules.modes import ModeRules
from brawler.sim.combat.damage import FULL_SPIRIT, gain_spirit, heal
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.mode import Mode, NoState
from brawler.sim.physics.motion import nearest_free_spot
from brawler.sim.spatial.collision import FEET

_APART = 4


class Practice(Mode[ModeRules, NoState]):
    schema, state_type = ModeRules, NoState

    def begin(self, world: World, setup: MatchSetup) -> None:
        for entity, thing in list(world.things.items()):
            if thing in world.rules.hazards:
                world.destroy(entity)
        self._gather(world)

    def update(self, world: World) -> None:
        self._gather(world)
        rest = ticks(world.rules.match.dojo.recovery)
        for entity in world.fighters:
            gain_spirit(world, entity, FULL_SPIRIT / max(1, rest))
            if world.tick - world.vitals[entity].last_attacked > rest:
                heal(world, entity, world.vitals[entity].full / TICK_RATE, quiet=True)

    def survives_death(self, world: World, player: Player) -> bool:
        return True

    def winning_teams(self, world: World) -> None:
        return None

    def counters(self, world: World, player: Player) -> tuple[Counter, ...]:
        return (Counter("score", player.kills),)

    def _gather(self, world: World) -> None:
        """Whoever has just spawned is brought to the middle."""
        for place, player in enumerate(world.players.values()):
            if player.entity and (body := world.bodies[player.entity]).born == world.tick:
                count = len(world.players)
                way = heading(180 + 360 * place / count) if count > 2 else 2 * place - 1
                mat = world.arena.middle + way * _APART / 2 * (1 + (count > 4) / 2) + 0.5j
                body.at = nearest_free_spot(world, mat, body.radius, FEET) or body.at
                body.facing = -way
                world.arena.space.move(player.entity, body.at)

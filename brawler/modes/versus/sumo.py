"""Blows do no harm, but the bruised fly farther. A team scores for each rival that it rings out."""

from typing import Annotated

from brawler.datafile.schema import Range
from brawler.modes.harmless import spare_lives
from brawler.modes.placing import standing
from brawler.modes.score_mode import ScoreMode, ScoreState
from brawler.protocol.events import Died, EntityEvent
from brawler.protocol.hud import ModeHud
from brawler.protocol.perception import Goal, Intent
from brawler.protocol.portable_math import length, total
from brawler.protocol.units import Entity
from brawler.rules.field_types import Fraction, Radius
from brawler.rules.modes import TIME, Option, TargetRules
from brawler.sim.core.world import World
from brawler.sim.mode import members

_WORTH_A_SHOVE = 6


class RungOut(EntityEvent):
    """It is about whoever did it."""


class SumoRules(TargetRules):
    target: Annotated[int, Range(1, 99, "ring-outs")]
    most_bruised: Fraction
    """The part of its health that a fighter always keeps."""
    middle: Radius
    """The ground that bots try to hold."""

    options = (Option("target", "Ring-outs to win", (1, 3, 5, 7, 10, 15)), TIME)
    needs_drops = True


class Sumo(ScoreMode[SumoRules, ScoreState]):
    schema, state_type = SumoRules, ScoreState
    usual_hud = ModeHud(harmless=True)

    def react(self, world: World) -> None:
        spare_lives(world, self.rules(world).most_bruised)

    def update(self, world: World) -> None:
        for seat in [it.by_seat for it in world.events if isinstance(it, Died)]:
            if seat is not None and (entity := world.players[seat].entity):
                world.emit(RungOut(world.ref(entity)))
        super().update(world)

    def earned(self, world: World, team: int) -> float:
        return total(player.kills for player in members(world, team))

    def goals(self, world: World, entity: Entity) -> tuple[Goal, ...]:
        """From the middle, every blow sends its victim outward."""
        middle, owner = world.arena.middle, world.owners[entity]
        inside = length(world.bodies[entity].at - middle)
        exposed = [
            Goal(Intent.HUNT, at, _WORTH_A_SHOVE, entity=other)
            for _, other in standing(world)
            if owner.opposes(world.owners[other])
            and length((at := world.bodies[other].at) - middle) > inside
        ]
        return (*exposed, Goal(Intent.GO, middle, inside + 1, self.rules(world).middle))

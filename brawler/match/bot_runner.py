"""The bots of a match: those in seats, and those that steer the mode's foes."""

from dataclasses import dataclass, field
from random import Random

from brawler.bots.context import Memory
from brawler.bots.decide import think
from brawler.protocol.command import IDLE, Buy, Command
from brawler.protocol.units import Entity
from brawler.rules.bot_difficulty import Skill
from brawler.sim.core.world import World
from brawler.sim.export.perception import Lookout
from brawler.sim.orders import carry_out


@dataclass(slots=True)
class Minds:
    """Plain data, so that it is part of a snapshot."""

    seed: int
    seated: dict[int, Memory] = field(default_factory=dict)
    foes: dict[Entity, Memory] = field(default_factory=dict)

    def hand_over(self, seat: int, skill: str | None, tick: int) -> None:
        if skill is None:
            self.seated.pop(seat, None)
        else:
            self.seated[seat] = Memory(skill, Random(f"bot {self.seed} {seat} {tick}"))

    def commands(self, world: World) -> dict[Entity, Command]:
        """A bot's ghost is left to its own nature."""
        if world.ended_at is not None or world.fight_tick < 0:
            return {}
        commands: dict[Entity, Command] = {}
        lookout = None
        for entity, memory, skill in self._at_work(world):
            if world.tick < memory.next_glance:
                commands[entity] = memory.steady
                continue
            lookout = lookout or Lookout(world)
            commands[entity] = think(lookout.perceive(entity), memory, skill, world.rules)
        for seat, memory in self.seated.items():
            if memory.purchase:
                (offer, cell), memory.purchase, memory.steady = memory.purchase, None, IDLE
                carry_out(world, Buy(seat, offer, *cell))
        return commands

    def _at_work(self, world: World) -> list[tuple[Entity, Memory, Skill]]:
        skills = world.rules.bots
        working = [
            (entity, memory, skills[memory.skill])
            for seat, memory in self.seated.items()
            if (entity := world.players[seat].entity)
        ]
        if world.foes or self.foes:
            raiders = world.rules.village.raiders
            self.foes = {
                foe: self.foes.get(foe) or Memory(world.foes[foe], Random(f"foe {self.seed} {foe}"))
                for foe in world.fighters
                if foe in world.foes
            }
            working += [
                (foe, memory, wits)
                for foe, memory in self.foes.items()
                if (wits := raiders[memory.skill].wits)
            ]
        return working

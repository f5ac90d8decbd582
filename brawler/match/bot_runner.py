"""The bots of a match: those in seats, and those that steer the mode's foes."""

from dataclasses import dataclass, field

from brawler.bots.context import BotState
from brawler.bots.decide import think
from brawler.protocol.command import IDLE, Buy, Command
from brawler.protocol.rng import Rng
from brawler.protocol.units import Entity
from brawler.rules.bot_difficulty import BotDifficulty
from brawler.sim.core.world import World
from brawler.sim.export.perception import PerceptionBuilder
from brawler.sim.orders import carry_out


@dataclass(slots=True)
class BotRunner:
    """Plain data, so that it is part of a snapshot."""

    seed: int
    seated: dict[int, BotState] = field(default_factory=dict)
    enemies: dict[Entity, BotState] = field(default_factory=dict)

    def hand_over(self, seat: int, skill: str | None, tick: int) -> None:
        if skill is None:
            self.seated.pop(seat, None)
        else:
            self.seated[seat] = BotState(skill, Rng.seeded(f"bot {self.seed} {seat} {tick}"))

    def commands(self, world: World) -> dict[Entity, Command]:
        """A bot's ghost is left to its own nature."""
        if world.ended_at is not None or world.fight_tick < 0:
            return {}
        commands: dict[Entity, Command] = {}
        builder = None
        for entity, state, skill in self._at_work(world):
            if world.tick < state.next_glance:
                commands[entity] = state.steady
                continue
            builder = builder or PerceptionBuilder(world)
            commands[entity] = think(builder.perceive(entity), state, skill, world.rules)
        for seat, state in self.seated.items():
            if state.purchase:
                (offer, cell), state.purchase, state.steady = state.purchase, None, IDLE
                carry_out(world, Buy(seat, offer, *cell))
        return commands

    def _at_work(self, world: World) -> list[tuple[Entity, BotState, BotDifficulty]]:
        skills = world.rules.bots
        working = [
            (entity, state, skills[state.skill])
            for seat, state in self.seated.items()
            if (entity := world.players[seat].entity)
        ]
        if world.enemies or self.enemies:
            raiders = world.rules.village.raiders
            self.enemies = {
                enemy: self.enemies.get(enemy)
                or BotState(world.enemies[enemy], Rng.seeded(f"foe {self.seed} {enemy}"))
                for enemy in world.fighters
                if enemy in world.enemies
            }
            working += [
                (enemy, state, wits)
                for enemy, state in self.enemies.items()
                if (wits := raiders[state.skill].wits)
            ]
        return working

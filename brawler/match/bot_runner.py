"""The bots of a match: those in seats, and those that steer the mode's enemies."""

from msgspec import Struct, field

from brawler.bots.context import BotContext, BotState
from brawler.bots.decide import Brain
from brawler.bots.haunting import haunt
from brawler.modes.registry import BRAINS
from brawler.protocol.command import Command, Order
from brawler.protocol.rng import Rng
from brawler.protocol.units import Entity, ticks
from brawler.rules.bot_difficulty import BotDifficulty
from brawler.sim.core.world import World
from brawler.sim.export.perception import PerceptionBuilder


class BotRunner(Struct, gc=False):
    """Plain data, so that it is part of a snapshot."""

    seed: int
    seated: dict[int, BotState] = field(default_factory=dict)
    enemies: dict[Entity, BotState] = field(default_factory=dict)

    def set_controller(self, seat: int, skill: str | None, tick: int) -> None:
        if skill is None:
            self.seated.pop(seat, None)
        else:
            self.seated[seat] = BotState(skill, Rng.seeded(f"bot {self.seed} {seat} {tick}"))

    def think(self, world: World) -> tuple[dict[Entity, Command], list[Order]]:
        commands: dict[Entity, Command] = {}
        orders: list[Order] = []
        if world.ended_at is not None or world.fight_tick < 0:
            return commands, orders
        builder, mode = None, world.mode_rules
        for entity, state, skill in self._at_work(world):
            if world.tick < state.next_glance:
                commands[entity] = state.steady
                continue
            builder = builder or PerceptionBuilder(world)
            sees, seat = builder.perceive(entity), world.owners[entity].seat
            brain = BRAINS[mode.kind]
            if not skill.plays_the_goal:
                brain, sees = Brain(), sees._replace(goals=(), briefing=None)
            bot = BotContext(sees, state, skill, world.rules, mode, seat, orders)
            commands[entity] = brain.think(bot)
        for seat, state in self.seated.items():
            player = world.players[seat]
            if (ghost := player.ghost) and ghost in world.things and not player.entity:
                commands[ghost] = state.steady
                if world.tick >= state.next_glance:
                    builder, skill = (
                        builder or PerceptionBuilder(world),
                        world.rules.bots[state.skill],
                    )
                    command = haunt(builder.perceive_as_ghost(ghost), state, skill, world.rules)
                    commands[ghost], state.steady = command, Command(command.move)
                    state.next_glance = world.tick + ticks(skill.glance)
        return commands, orders

    def _at_work(self, world: World) -> list[tuple[Entity, BotState, BotDifficulty]]:
        skills = world.rules.bots
        working = [
            (entity, state, skills[state.skill])
            for seat, state in self.seated.items()
            if (entity := world.players[seat].entity)
        ]
        if world.enemies or self.enemies:
            self.enemies = {
                enemy: self.enemies.get(enemy)
                or BotState(world.enemies[enemy], Rng.seeded(f"enemy {self.seed} {enemy}"))
                for enemy in world.fighters
                if enemy in world.enemies
            }
            working += [
                (enemy, state, wits)
                for enemy, state in self.enemies.items()
                if (wits := world.rules.enemies[state.skill].wits)
            ]
        return working

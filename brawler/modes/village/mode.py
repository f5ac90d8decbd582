"""The party holds the village, night after night."""

from collections.abc import Iterable, Iterator
from typing import Any

from brawler.modes.heroes import reactions, roster, stats
from brawler.modes.village import (
    day_cycle,
    export,
    hud,
    loot,
    save_game,
    shop,
    waves,
)
from brawler.modes.village.rules import VillageRules
from brawler.modes.village.state import VillageState, rules_of, run_of
from brawler.protocol.command import Action, AddSeat, Buy, Order, Query
from brawler.protocol.frame import EntityView
from brawler.protocol.hud import Counter, ModeHud
from brawler.protocol.setup import MatchSetup, Result, SetupError
from brawler.protocol.units import Entity
from brawler.protocol.village import RaiderPath, VillageInfo
from brawler.rules.fighters import Revive
from brawler.rules.names import validate_name
from brawler.rules.root import Rules
from brawler.sim.core.components import PARTY
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.mode import Mode

_BEFORE_THE_SHRINE = 2j
"""Behind it, a newcomer would be hidden."""


class Village(Mode[VillageRules, VillageState]):
    schema, state_type = VillageRules, VillageState

    def validate(self, rules: Rules, own: VillageRules, setup: MatchSetup) -> None:
        if not setup.seats:
            raise SetupError("The village needs a hero.")
        if setup.dawn:
            save_game.validate_save(rules, own, setup.dawn)
        if setup.journey:
            validate_name("defence", setup.journey.defending, own.defences)

    def adapt(self, rules: Rules, own: VillageRules) -> Rules:
        return stats.adapted(rules, own)

    def create_state(self, world: World, setup: MatchSetup) -> VillageState:
        return save_game.open_run(world, setup)

    def begin(self, world: World, setup: MatchSetup) -> None:
        save_game.rebuild(world, setup.dawn)
        day_cycle.begin_day(world)

    def prepare(self, world: World) -> None:
        """By day the powerup's button opens the build menu."""
        for entity in world.fighters if run_of(world).by_day else ():
            world.take_press(entity, Action.USE)

    def react(self, world: World) -> None:
        happening = rules_of(world).happenings.get(run_of(world).happening or "")
        reactions.react(world, happening.weather if happening else {})

    def update(self, world: World) -> None:
        waves.settle_accounts(world)
        loot.read_finds(world)
        stats.keep_up(world, journey.companions if (journey := run_of(world).journey) else ())
        if not self._is_lost(world):
            day_cycle.pass_time(world)

    def survives_death(self, world: World, player: Player) -> bool:
        return False

    def winning_teams(self, world: World) -> list[int] | None:
        return [] if self._is_lost(world) else [PARTY] if run_of(world).won else None

    def score(self, world: World, team: int) -> float:
        return run_of(world).wave - 1

    def finish(self, world: World, result: Result) -> Result:
        return result._replace(waves=run_of(world).wave - 1, onward=save_game.onward(world))

    def take_order(self, world: World, order: Order) -> None:
        if isinstance(order, Buy):
            shop.buy(world, order.seat, order.offer, (order.column, order.row))
        elif isinstance(order, AddSeat):
            roster.admit(world, order, run_of(world).shrine_at + _BEFORE_THE_SHRINE)

    def clock(self, world: World) -> float:
        return hud.clock(world)

    def counters(self, world: World, player: Player) -> tuple[Counter, ...]:
        return hud.counters(world, player)

    def hud(self, world: World) -> ModeHud:
        return hud.mode_hud(world)

    def entity_views(self, world: World) -> Iterable[EntityView]:
        return loot.entity_views(world)

    def revival(self, world: World) -> Revive:
        return rules_of(world).revive

    def briefing(self, world: World, entity: Entity) -> VillageInfo | RaiderPath | None:
        return export.briefing(world, entity)

    def answer(self, world: World, query: Query[Any]) -> object:
        return export.answer(world, query)

    def faults(self, world: World) -> Iterator[str]:
        for seat, hero in run_of(world).heroes.items():
            if not hero.gold >= 0:
                yield f"seat {seat} has {hero.gold} gold"

    def _is_lost(self, world: World) -> bool:
        down = all(player.out_at is not None for player in world.players.values())
        return down or run_of(world).shrine not in world.things

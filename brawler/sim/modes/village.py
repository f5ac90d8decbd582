"""The party holds the village, night after night. Its parts are in `sim/village`."""

import math
from collections.abc import Iterable, Sequence

from brawler.protocol.frame import EntityView, Frame, Meter
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.protocol.units import Entity
from brawler.protocol.village import RaiderPath, VillageInfo
from brawler.rules.fighters import Revive
from brawler.rules.modes import VILLAGE
from brawler.rules.root import Rules
from brawler.sim.core.components import PARTY, Player
from brawler.sim.core.world import World
from brawler.sim.modes.base import Mode
from brawler.sim.pve.enemies import with_champions
from brawler.sim.village import (
    abilities,
    day_cycle,
    elemental_reactions,
    export,
    hero_stats,
    loot,
    save_game,
    waves,
)
from brawler.sim.village.buildings import run_of


class VillageMode(Mode):
    options = ()
    cooperative = True

    def adapt(self, rules: Rules) -> Rules:
        supply = rules.match.powerups.model_copy(update={"on_map": False})
        rules = with_champions(rules, arena=VILLAGE, afterlife=None, powerups=supply)
        return rules.model_copy(update={"arenas": {VILLAGE: rules.village.arena}})

    def validate_seats(self, rules: Rules, seats: Sequence[SeatSetup]) -> str | None:
        return None if seats else "The village needs a hero."

    def begin(self, world: World, setup: MatchSetup) -> None:
        save_game.open_run(world, setup)
        day_cycle.begin_day(world)

    def prepare(self, world: World) -> None:
        abilities.take_presses(world)

    def react(self, world: World) -> None:
        elemental_reactions.react(world)

    def update(self, world: World) -> None:
        waves.settle_accounts(world)
        abilities.use_powers(world)
        loot.read_finds(world)
        hero_stats.keep_up(world)
        if not self._is_lost(world):
            day_cycle.pass_time(world)

    def survives_death(self, world: World, player: Player) -> bool:
        return False

    def winning_teams(self, world: World) -> list[int] | None:
        return [] if self._is_lost(world) else [PARTY] if run_of(world).won else None

    def score(self, world: World, team: int) -> float:
        return run_of(world).wave - 1

    def meters(self, world: World, player: Player) -> dict[str, Meter]:
        return export.meters(world, player)

    def time_limit(self, world: World) -> float:
        return math.inf

    def entity_views(self, world: World) -> Iterable[EntityView]:
        return loot.entity_views(world)

    def revival(self, world: World) -> Revive:
        return world.rules.village.revive

    def briefing(self, world: World, entity: Entity) -> VillageInfo | RaiderPath | None:
        return export.briefing(world, entity)

    def decorate_frame(self, world: World, frame: Frame) -> Frame:
        return export.decorate_frame(world, frame)

    def _is_lost(self, world: World) -> bool:
        down = all(player.out_at is not None for player in world.players.values())
        return down or run_of(world).shrine not in world.things

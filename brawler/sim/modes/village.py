"""The party holds the village, night after night. Its parts are in `sim/village`."""

import math
from collections.abc import Iterable, Sequence

from brawler.protocol.frame import Frame, Item, Meter
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.protocol.units import Entity
from brawler.protocol.village import Briefing, March
from brawler.rules.fighters import Revive
from brawler.rules.modes import VILLAGE
from brawler.rules.rulebook import Rules
from brawler.sim.components import PARTY, Player
from brawler.sim.foes import with_champions
from brawler.sim.modes.mode import Mode
from brawler.sim.village import days, elements, finds, heroes, outlook, raids, records, skills
from brawler.sim.village.works import run_of
from brawler.sim.world import World


class Village(Mode):
    options = ()
    together = True

    def adapt(self, rules: Rules) -> Rules:
        supply = rules.match.powerups.model_copy(update={"on_map": False})
        rules = with_champions(rules, arena=VILLAGE, afterlife=None, powerups=supply)
        return rules.model_copy(update={"arenas": {VILLAGE: rules.village.arena}})

    def objection(self, rules: Rules, seats: Sequence[SeatSetup]) -> str | None:
        return None if seats else "The village needs a hero."

    def begin(self, world: World, setup: MatchSetup) -> None:
        records.open_run(world, setup)
        days.begin_day(world)

    def prepare(self, world: World) -> None:
        skills.take_presses(world)

    def react(self, world: World) -> None:
        elements.react(world)

    def update(self, world: World) -> None:
        raids.settle_accounts(world)
        skills.use_powers(world)
        finds.read_finds(world)
        heroes.keep_up(world)
        if not self._is_lost(world):
            days.pass_time(world)

    def survives_death(self, world: World, player: Player) -> bool:
        return False

    def winning_teams(self, world: World) -> list[int] | None:
        return [] if self._is_lost(world) else [PARTY] if run_of(world).won else None

    def score(self, world: World, team: int) -> float:
        return run_of(world).wave - 1

    def meters(self, world: World, player: Player) -> dict[str, Meter]:
        return outlook.meters(world, player)

    def time_limit(self, world: World) -> float:
        return math.inf

    def items(self, world: World) -> Iterable[Item]:
        return finds.items(world)

    def revival(self, world: World) -> Revive:
        return world.rules.village.revive

    def briefing(self, world: World, entity: Entity) -> Briefing | March | None:
        return outlook.briefing(world, entity)

    def dress(self, world: World, frame: Frame) -> Frame:
        return outlook.dress(world, frame)

    def _is_lost(self, world: World) -> bool:
        down = all(player.out_at is not None for player in world.players.values())
        return down or run_of(world).shrine not in world.things

"""All the rules in force. Each field is one file in config/."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field

from brawler.datafile.schema import Id, Record
from brawler.protocol.command import Order
from brawler.rules.arenas import Arena, Terrain
from brawler.rules.bot_difficulty import BotDifficulty
from brawler.rules.combat import Combat, Status
from brawler.rules.enemies import Enemy
from brawler.rules.fighters import FighterClass, Strike
from brawler.rules.match import MatchRules
from brawler.rules.modes import AnyModeRules, ModeRules
from brawler.rules.things import Powerup, Thing

NotEmpty = Field(min_length=1)


class Rules(Record):
    classes: Annotated[dict[Id, FighterClass], NotEmpty]
    strikes: dict[Id, Strike]
    combat: Combat
    statuses: dict[Id, Status]
    powerups: dict[Id, Powerup]
    gear: dict[Id, Thing]
    hazards: dict[Id, Thing]
    props: dict[Id, Thing]
    terrain: Terrain
    arenas: Annotated[dict[Id, Arena], NotEmpty]
    modes: dict[Id, AnyModeRules]
    match: MatchRules
    bots: Annotated[dict[Id, BotDifficulty], NotEmpty]
    enemies: dict[Id, Enemy]
    village_things: dict[Id, Thing]
    champions: dict[Id, FighterClass]

    @property
    def mode(self) -> ModeRules:
        """The one that is played unless another is named."""
        return self.modes[self.match.mode]

    def changed(self, **files: Any) -> "Rules":
        """Unchecked. Unlike `model_copy`, it keeps nothing that was worked out from the old."""
        return Rules.model_construct(
            **{name: getattr(self, name) for name in Rules.model_fields} | files
        )

    @cached_property
    def things(self) -> dict[str, Thing]:
        return self.gear | self.hazards | self.props | self.village_things

    @cached_property
    def statuses_that(self) -> dict[str, frozenset[str]]:
        """For each of a status's keys, such as `holds`, the statuses that have it set."""
        return {
            trait: frozenset(name for name, each in self.statuses.items() if getattr(each, trait))
            for trait in Status.model_fields
        }


@dataclass(frozen=True, slots=True)
class ReplaceRules(Order):
    rules: Rules

"""All the rules in force. Each field is one file in config/."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from pydantic import Field

from brawler.datafile.schema import Id, Record
from brawler.protocol.command import Order
from brawler.rules.arenas import Arena, Terrain
from brawler.rules.bot_difficulty import BotDifficulty
from brawler.rules.combat import Combat, Status
from brawler.rules.fighters import FighterClass, Strike
from brawler.rules.modes import MatchRules, Modes
from brawler.rules.things import Powerup, Thing
from brawler.rules.village import Village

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
    modes: Modes
    match: MatchRules
    bots: Annotated[dict[Id, BotDifficulty], NotEmpty]
    village: Village
    village_things: dict[Id, Thing]
    champions: dict[Id, FighterClass]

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

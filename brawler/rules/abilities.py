"""abilities.yaml: what a player can learn, and then cast again and again."""

from brawler.datafile.schema import Id, Name, Record
from brawler.rules.composing.effects import BotHint, Effects
from brawler.rules.field_types import Interval


class Ability(Record):
    name: Name
    icon: Id
    about: str = ""
    cooldown: Interval
    use: Effects
    tactic: BotHint = BotHint()

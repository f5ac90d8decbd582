"""powerups.yaml: what can be picked up, held and used."""

from typing import Annotated

from brawler.datafile.schema import Id, Name, Range
from brawler.rules.composing.effects import BotHint, Effects
from brawler.rules.composing.traits import Traits


class Powerup(Traits):
    """Its modifiers and triggers count while it is held."""

    name: Name
    icon: Id
    """The SVG in assets/icons."""
    about: str = ""
    enabled: bool = True
    beginner: bool = False
    """Whether the Beginner preset includes it."""
    weight: Annotated[float, Range(0, 100)] = 1
    """How often it appears, against the others. 0 is never."""
    uses: Annotated[int, Range(1, 12)] = 1
    use: Effects
    tactic: BotHint = BotHint()

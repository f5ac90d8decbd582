"""bots.yaml: how well a bot sees, aims and judges. A skill never changes a stat."""

from typing import Annotated

from brawler.datafile.schema import Name, Range, Record
from brawler.rules.field_types import Fraction, Moment


class BotDifficulty(Record):
    name: Name
    glance: Annotated[float, Range(0.02, 0.5, "seconds")]
    """The time between two looks at the arena."""
    reaction: Moment
    """How long a danger must be in sight before the bot can answer it."""
    hesitation: Moment
    """The mean pause between two attacks."""
    aim_error: Annotated[float, Range(0, 90, "degrees")]
    lead: Fraction
    """How far it allows for a moving target."""
    defence: Fraction
    """The chance that it answers an attack that it has seen."""
    judgement: Fraction
    """The chance that it waits out a guard, a shield or a swing instead of running into it."""
    blunders: Fraction = 0
    """The chance, about once a second, that it charges ahead for a moment and minds nothing."""
    plays_the_goal: bool = True
    """Without this it only brawls, whatever the mode."""

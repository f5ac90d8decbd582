"""Kemari's keys in modes.yaml."""

from typing import Annotated

from brawler.datafile.schema import Range
from brawler.modes.two_teams import HOMES, OUTNUMBERED
from brawler.rules.composing.effects import Hit
from brawler.rules.field_types import Fraction, Moment, Points, Radius, Speed
from brawler.rules.modes import TIME, Option, TargetRules


class KemariRules(TargetRules):
    target: Annotated[int, Range(1, 99, "goals")]
    mouth: Radius
    """From the middle of a goal to either post."""
    kick_off: Moment
    """How long the ball stays in the goal."""
    radius: Annotated[float, Range(0.1, 0.48, "tiles")]
    kick: Speed
    """Of a ball that is struck at rest."""
    volley: Annotated[float, Range(0, 20, "tiles per second")]
    """Added by each further blow, before it has slowed to a roll."""
    fastest: Speed
    roll: Speed
    """That of a ball which is run into, or hit by a star."""
    drag: Annotated[float, Range(0, 10, "of its speed, each second")]
    hot_drag: Annotated[float, Range(0, 10, "of its speed, each second")]
    bounce: Fraction
    hot: Speed
    """Faster than this, it hurts its striker's rivals."""
    burn: Hit
    burn_a_tile: Points
    """More damage, for each tile a second by which it is over `hot`."""

    options = (Option("target", "Goals to win", (1, 2, 3, 5, 7, 10)), TIME)
    two_teams = True
    landmarks = HOMES
    roles = (OUTNUMBERED,)
    causes = ("kemari_ball",)

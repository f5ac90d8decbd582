"""Brawler's Python interface: load the rules, step a match, write a bot.

Every other module is internal, and may change in any version.
"""

from brawler.datafile.problem import DataError
from brawler.match.match import Match
from brawler.protocol.command import Action, Command
from brawler.protocol.perception import Perception
from brawler.protocol.setup import MatchSetup, SeatSetup, SetupError
from brawler.rules.loading.loader import load_rules

__all__ = [
    "Action",
    "Command",
    "DataError",
    "Match",
    "MatchSetup",
    "Perception",
    "SeatSetup",
    "SetupError",
    "load_rules",
]

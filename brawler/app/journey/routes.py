"""The journey's screens, each with what it must be given."""

from dataclasses import dataclass

from brawler.app.journey.campaign import Campaign
from brawler.app.navigation import Route
from brawler.app.play.live_match import LiveMatch
from brawler.protocol.journey import JourneySave


@dataclass(frozen=True)
class Slots(Route):
    name = "journey"
    campaign: Campaign


@dataclass(frozen=True)
class Road(Route):
    name = "match"
    live: LiveMatch
    campaign: Campaign


@dataclass(frozen=True)
class Defence(Route):
    name = "match"
    live: LiveMatch
    campaign: Campaign


@dataclass(frozen=True)
class Journal(Route):
    name = "journal"
    live: LiveMatch
    campaign: Campaign


@dataclass(frozen=True)
class Ending(Route):
    name = "ending"
    live: LiveMatch
    save: JourneySave

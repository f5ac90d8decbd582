"""Reads all of the view's recipes from assets/."""

from typing import Annotated, NamedTuple

from pydantic import Field

from brawler.datafile.assets import Assets
from brawler.datafile.schema import Colour, Id, Record
from brawler.datafile.validation import validate
from brawler.protocol.units import MOST_SEATS
from brawler.view.recipes.cues import Cue
from brawler.view.recipes.hud import HudStyles
from brawler.view.recipes.rigs import Rig
from brawler.view.recipes.themes import Theme


class PlayerStyle(NamedTuple):
    """A player's colour and marker. A plain tuple, because every frame hashes it."""

    colour: str
    marker: str


class _PlayerStyle(Record):
    colour: Colour
    marker: Id
    """The shape behind the player's number, in assets/ui/marker.svg."""


class _Rigs(Record):
    rigs: dict[Id, Rig]


class _Themes(Record):
    themes: Annotated[dict[Id, Theme], Field(min_length=1)]


class _Cues(Record):
    cues: dict[str, Cue]


class _Hud(Record):
    hud: HudStyles


class _Players(Record):
    players: Annotated[tuple[_PlayerStyle, ...], Field(min_length=MOST_SEATS)]
    colour_blind: Annotated[tuple[_PlayerStyle, ...], Field(min_length=MOST_SEATS)]


class ArtData(NamedTuple):
    rigs: dict[str, Rig]
    themes: dict[str, Theme]
    cues: dict[str, Cue]
    hud: HudStyles
    players: tuple[PlayerStyle, ...]
    colour_blind: tuple[PlayerStyle, ...]


def read_recipes(assets: Assets) -> ArtData:
    """Raises DataError."""
    palettes = validate(assets.tree("players.yaml"), _Players)
    return ArtData(
        validate(assets.catalogue("rigs"), _Rigs).rigs,
        validate(assets.catalogue("themes"), _Themes).themes,
        validate(assets.catalogue("cues"), _Cues).cues,
        validate(assets.catalogue("hud"), _Hud).hud,
        tuple(PlayerStyle(each.colour, each.marker) for each in palettes.players),
        tuple(PlayerStyle(each.colour, each.marker) for each in palettes.colour_blind),
    )

"""Reads all of the view's recipes from assets/."""

from functools import cached_property
from typing import Annotated, NamedTuple

from pydantic import Field

from brawler.datafile.assets import Assets
from brawler.datafile.catalogue import Catalogue, read_mapping
from brawler.datafile.problem import DataError
from brawler.datafile.schema import Colour, Id, Record
from brawler.datafile.validation import validate
from brawler.protocol.persona import seat_name
from brawler.protocol.units import MOST_SEATS
from brawler.view.recipes.cues import Cue
from brawler.view.recipes.hats import Hat
from brawler.view.recipes.hud import HudStyles
from brawler.view.recipes.rigs import Rig
from brawler.view.recipes.themes import Theme

WITH_HAT = "|"
"""It parts a look from its hat. Windows allows it in no file name."""


class PlayerStyle(NamedTuple):
    """How a player is shown. A plain tuple, because every frame hashes it."""

    colour: str
    marker: str
    name: str = ""
    hat: str = ""

    def wearing(self, look: str) -> str:
        """A fighter's look, such as `fighters/ninja`, with this player's hat on."""
        return f"{look}{WITH_HAT}{self.hat}" if self.hat else look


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


class _Hats(Record):
    hats: dict[Id, Hat]


class _Players(Record):
    players: Annotated[tuple[_PlayerStyle, ...], Field(min_length=MOST_SEATS)]
    colour_blind: Annotated[tuple[_PlayerStyle, ...], Field(min_length=MOST_SEATS)]


class ArtCatalogues:
    """The recipes as they are written. Each folder is read when it is first wanted."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets

    @cached_property
    def rigs(self) -> Catalogue:
        return Catalogue(self._assets, "rigs", keeps_shipped=True)

    @cached_property
    def themes(self) -> Catalogue:
        return Catalogue(self._assets, "themes", keeps_shipped=True)

    @cached_property
    def cues(self) -> Catalogue:
        return Catalogue(self._assets, "cues")

    @cached_property
    def hud(self) -> Catalogue:
        return Catalogue(self._assets, "hud")

    @cached_property
    def hats(self) -> Catalogue:
        return Catalogue(self._assets, "hats")


class ArtData:
    """What only a match needs is read when it is first wanted, so that the title need not wait.

    A fault is reported to `assets`, and costs only the part that holds it.
    """

    def __init__(self, assets: Assets) -> None:
        self._written, palettes = ArtCatalogues(assets), _read_palettes(assets)
        self.rigs = self._written.rigs.read(_Rigs).rigs
        self.players, self.colour_blind = _styles(palettes.players), _styles(palettes.colour_blind)

    @cached_property
    def themes(self) -> dict[str, Theme]:
        return self._written.themes.read(_Themes).themes

    @cached_property
    def cues(self) -> dict[str, Cue]:
        return self._written.cues.read(_Cues).cues

    @cached_property
    def hud(self) -> HudStyles:
        return self._written.hud.read(_Hud).hud

    @cached_property
    def hats(self) -> dict[str, Hat]:
        return self._written.hats.read(_Hats).hats


def read_recipes(assets: Assets) -> ArtData:
    """All at once, so that every fault has been reported."""
    recipes = ArtData(assets)
    _ = recipes.themes, recipes.cues, recipes.hud, recipes.hats
    return recipes


def _styles(palette: tuple[_PlayerStyle, ...]) -> tuple[PlayerStyle, ...]:
    return tuple(
        PlayerStyle(each.colour, each.marker, seat_name(seat)) for seat, each in enumerate(palette)
    )


def _read_palettes(assets: Assets) -> _Players:
    *own, shipped = assets.find("players", ".yaml")
    for file in own:
        try:
            return validate(read_mapping(file), _Players)
        except DataError as error:
            assets.report(error.problems)
    return validate(read_mapping(shipped), _Players)

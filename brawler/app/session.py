"""All that outlives one screen."""

from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import combinations
from pathlib import Path
from random import Random
from typing import NamedTuple

from brawler.app.lobby.party import Party, Seat
from brawler.app.lobby.player_colours import player_styles_for
from brawler.app.play.attract_mode import AttractMode
from brawler.app.play.live_match import LiveMatch
from brawler.app.play.training import Dojo
from brawler.app.replays.gif_export import GifExporter
from brawler.app.shell.preferences import Preferences
from brawler.app.shell.trace import Trace
from brawler.app.widgets.toasts import Toasts
from brawler.audio.manager import Audio
from brawler.datafile.folders import user_folder
from brawler.datafile.problem import Problem
from brawler.input.device import Device
from brawler.input.devices import Devices
from brawler.input.duplicate_pads import DuplicatePadDetector
from brawler.modes.village.rules import VILLAGE
from brawler.protocol.units import Vec
from brawler.rules.overrides import RuleOverrides
from brawler.rules.root import Rules
from brawler.storage.profiles import ProfileStore
from brawler.storage.replays.library import ReplayLibrary
from brawler.storage.replays.reader import Replay
from brawler.storage.settings import SettingsFile
from brawler.view.renderer import Renderer
from brawler.view.sprites.schemas import PlayerStyle


@dataclass(frozen=True, kw_only=True)
class Launch:
    """What the command line asked for. None of it is remembered."""

    seed: int
    debug: bool = False
    mode: str | None = None
    arena: str | None = None
    bots: int = 0
    fullscreen: bool | None = None
    config: Path | None = None
    replay: Replay | None = None
    problems: tuple[Problem, ...] = ()
    """What was wrong with the user's rules, if the shipped ones stand in for them."""


class Route(StrEnum):
    TITLE = auto()
    MENU = auto()
    SELECT = auto()
    RULES = auto()
    ITEMS = auto()
    MATCH = auto()
    PAUSE = auto()
    RESULTS = auto()
    HOW_TO_PLAY = auto()
    OPTIONS = auto()
    CONTROLS = auto()
    REBIND = auto()
    PAD_SETUP = auto()
    DOJO = auto()
    DOJO_MENU = auto()
    PROBLEMS = auto()
    KILL_CAM = auto()
    RETRY = auto()
    REPLAYS = auto()
    REPLAY = auto()
    VILLAGE = auto()
    PROFILES = auto()
    NAMING = auto()


class Navigation(NamedTuple):
    """To a `route`, which may lie `over` the present screen. With none, back to the one under."""

    route: Route | None
    over: bool = False


class Session:
    def __init__(
        self,
        launch: Launch,
        overrides: RuleOverrides,
        file: SettingsFile,
        renderer: Renderer,
        trace: Trace,
    ) -> None:
        self.launch, self.renderer, self.trace = launch, renderer, trace
        self.devices, self.duplicate_pads, self.party = (
            Devices(),
            DuplicatePadDetector(),
            Party(trace),
        )
        self.preferences = Preferences(file, overrides, self.devices)
        self.preferences.apply_to_renderer(renderer)
        asked = {"match.mode": launch.mode, "match.arena": launch.arena}
        self.attract_mode = AttractMode(overrides.rules, renderer, launch.seed)
        overrides.change({path: value for path, value in asked.items() if value})
        self.audio = Audio(renderer.assets)
        self.preferences.apply_to_audio(self.audio)
        self.toasts, self.rng = Toasts(), Random(launch.seed)
        self.fullscreen = (
            file.settings.fullscreen if launch.fullscreen is None else launch.fullscreen
        )
        self.last_device = self.devices.keyboards[0]
        """The device that was last used, whose buttons the prompts show."""
        self.subject = self.last_device
        """The device that is being bound."""
        self.pointer: Vec | None = None
        """Where the mouse is on the stage, while it is in use."""
        self.live: LiveMatch | None = None
        self.dojo: Dojo | None = None
        self.problems, self.replay = launch.problems, launch.replay
        self.profile_store = ProfileStore(user_folder() / "profiles.sqlite3")
        self.resuming = False
        """Whether the next village match goes on from the saved run."""
        self._versus_mode: str | None = None
        self.replays = ReplayLibrary(user_folder() / "replays")
        self.gifs = GifExporter(user_folder() / "gifs", renderer.assets)
        self.matches_begun, self.bots_owed = 0, launch.bots
        self.change: Navigation | None = None
        self.over = False

    @property
    def rules(self) -> Rules:
        return self.preferences.overrides.rules

    @property
    def player_styles(self) -> list[PlayerStyle]:
        seats = () if self.rules.mode.cooperative else self.party
        return player_styles_for(
            self.renderer.palette, ((seat.number, seat.team) for seat in seats)
        )

    def go(self, route: Route) -> None:
        """The first change that is asked for wins, however many people press at once."""
        self.change = self.change or Navigation(route)

    def go_to_village(self, *, resuming: bool) -> None:
        if (mode := self.rules.match.mode) != VILLAGE:
            self._versus_mode = mode
        self.preferences.overrides.change({"match.mode": VILLAGE})
        self.resuming = resuming
        self.go(Route.SELECT)

    def go_to_fight(self) -> None:
        """In the mode that was chosen before a visit to the village."""
        if self._versus_mode and self.rules.match.mode == VILLAGE:
            self.preferences.overrides.change({"match.mode": self._versus_mode})
        self._versus_mode = None
        self.go(Route.SELECT)

    def open(self, route: Route) -> None:
        self.change = self.change or Navigation(route, over=True)

    def close(self) -> None:
        self.change = self.change or Navigation(None)

    def quit(self) -> None:
        self.over = True

    def set_option(self, name: str, value: object) -> None:
        self.preferences.set_option(name, value)
        self.preferences.apply_to_audio(self.audio)
        if self.preferences.apply_to_renderer(self.renderer):
            self.attract_mode.restage()
            if self.live:
                self.live.restage()

    def set_fullscreen(self, wanted: bool) -> None:
        self.fullscreen = wanted
        self.set_option("fullscreen", wanted)

    def switch_kept(self, replay: Path) -> Path:
        """Returns where the replay now is."""
        try:
            replay = self.replays.switch_kept(replay)
        except OSError as error:
            self.toasts.say(f"The replay cannot be moved: {error.strerror}.")
        else:
            self.toasts.say(
                "Kept for good." if self.replays.is_kept(replay) else "No longer kept.", 1.5
            )
        return replay

    def twins(self) -> tuple[Seat, Seat] | None:
        """Two seats that seem to be one pad."""
        for one, other in combinations(self.party.people, 2):
            if (
                one.device
                and other.device
                and self.duplicate_pads.are_twins(one.device, other.device)
            ):
                return one, other
        return None

    def rumble(self, device: Device, low: float, high: float, seconds: float) -> None:
        strength = self.preferences.settings.rumble / 100
        if device.rumble and strength:
            device.rumble(low * strength, high * strength, round(seconds * 1000))

    def skill_or_first(self, wanted: str) -> str:
        """The rules may have renamed the usual skills."""
        return wanted if wanted in self.rules.bots else next(iter(self.rules.bots))

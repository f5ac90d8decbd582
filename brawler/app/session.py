"""The parts that outlive one screen. What only one screen needs comes to it in its route."""

from collections.abc import Iterable
from dataclasses import dataclass

from brawler.app.lobby.layouts import Layouts
from brawler.app.lobby.lobby import Lobby
from brawler.app.lobby.menu_owner import MenuOwner
from brawler.app.lobby.party import Party
from brawler.app.match_starter import MatchStarter
from brawler.app.mode_screens import ModeScreens, ModeScreensByKind
from brawler.app.navigation import Navigator
from brawler.app.online.online import Online
from brawler.app.online.parts import RoomParts
from brawler.app.people.accounts import Accounts
from brawler.app.people.wardrobe import Wardrobe
from brawler.app.play.attract_mode import AttractMode
from brawler.app.play.evening import Evening
from brawler.app.replays.archive import ReplayArchive
from brawler.app.shell.controllers import Controllers
from brawler.app.shell.launch import Launch
from brawler.app.shell.mod_shelf import ModShelf
from brawler.app.shell.phone_host import PhoneHost
from brawler.app.shell.playlist_shelf import PlaylistShelf
from brawler.app.shell.preferences import Preferences
from brawler.app.shell.trace import Trace
from brawler.app.widgets.host_only import HostOnly
from brawler.app.widgets.toasts import Toasts
from brawler.app.workshop.arena_shelf import ArenaShelf
from brawler.audio.manager import Audio
from brawler.datafile.folders import user_folder
from brawler.protocol.rng import Rng
from brawler.rules.loading.overrides import RuleOverrides
from brawler.rules.root import Rules
from brawler.series.tournament import Tournament
from brawler.storage.journey_slots import JourneySlots
from brawler.storage.profiles.store import ProfileStore
from brawler.storage.saver import Saver
from brawler.storage.settings_file import SettingsFile
from brawler.view.renderer import Renderer


@dataclass(frozen=True, kw_only=True)
class Session:
    """It has no state or behaviour of its own, and only screens and the loop are given it."""

    launch: Launch
    trace: Trace
    renderer: Renderer
    audio: Audio
    toasts: Toasts
    saver: Saver
    controllers: Controllers
    phones: PhoneHost
    host_only: HostOnly
    preferences: Preferences
    playlists: PlaylistShelf
    mods: ModShelf
    arenas: ArenaShelf
    navigator: Navigator
    lobby: Lobby
    menu_owner: MenuOwner
    layouts: Layouts
    wardrobe: Wardrobe
    accounts: Accounts
    modes: ModeScreensByKind
    online: Online
    starter: MatchStarter
    tournament: Tournament
    replays: ReplayArchive
    attract_mode: AttractMode

    @property
    def rules(self) -> Rules:
        return self.lobby.rules

    @property
    def evening(self) -> Evening:
        return self.starter.evening


def open_session(
    launch: Launch,
    overrides: RuleOverrides,
    renderer: Renderer,
    trace: Trace,
    mode_screens: Iterable[type[ModeScreens]],
) -> Session:
    folder, audio, toasts, navigator = user_folder(), Audio(renderer.assets), Toasts(), Navigator()
    saver = Saver()
    file = SettingsFile(folder / "settings.json", saver)
    controllers = Controllers(file.settings)
    preferences = Preferences(file, overrides, renderer, audio)
    attract_mode = AttractMode(overrides.rules, renderer, launch.seed)
    # The flags lie over the settings, and leave the fight behind the menus alone.
    overrides.change(launch.rule_changes(overrides.rules))
    if launch.fullscreen is not None:
        preferences.fullscreen = launch.fullscreen
    profiles = ProfileStore(folder / "profiles.sqlite3", saver)
    lobby = Lobby(
        Party(trace), profiles, JourneySlots(folder / "journeys", saver), overrides, launch
    )
    host_only = HostOnly(toasts)
    modes = ModeScreensByKind(mode_screens, lobby, navigator)
    evening = Evening(launch, lobby, trace)

    def ready_note() -> str:
        return modes.of(lobby.rules.mode).ready_note() or ""

    def allows_http(server: str) -> bool:
        return launch.allows_http or server == file.settings.plain_http_server

    mods = ModShelf(toasts.say)
    parts = RoomParts(lobby, evening, overrides, mods, renderer, audio, toasts, trace, ready_note)
    online = Online(parts, folder, launch.server or file.settings.server)
    return Session(
        launch=launch,
        trace=trace,
        renderer=renderer,
        audio=audio,
        toasts=toasts,
        saver=saver,
        controllers=controllers,
        phones=PhoneHost(controllers.devices, trace, lambda it: bool(lobby.party.seat_for(it))),
        host_only=host_only,
        preferences=preferences,
        playlists=PlaylistShelf(overrides, saver),
        mods=mods,
        arenas=ArenaShelf(folder, saver),
        navigator=navigator,
        lobby=lobby,
        menu_owner=MenuOwner(lobby.party),
        layouts=Layouts(controllers.devices, lobby.party, preferences, lobby.profile_store),
        wardrobe=Wardrobe(lobby, renderer),
        accounts=Accounts(lobby, saver, allows_http),
        modes=modes,
        online=online,
        starter=MatchStarter(launch, lobby, modes, trace, evening, online, mods),
        tournament=Tournament(Rng.seeded(f"tournament {launch.seed}")),
        replays=ReplayArchive(folder, renderer.assets, toasts, saver, host_only),
        attract_mode=attract_mode,
    )

"""Every screen. A new one is a route, a module and a line here, as is a mode's own set."""

from collections.abc import Callable

from brawler.app import routes
from brawler.app.journey.screens import JourneyScreens
from brawler.app.mode_screens import ModeScreens
from brawler.app.navigation import Route
from brawler.app.play.live_match import LiveMatch
from brawler.app.screens.menus.attach import AttachScreen
from brawler.app.screens.menus.config_errors import ConfigErrorsScreen
from brawler.app.screens.menus.hats import HatsScreen
from brawler.app.screens.menus.how_to_play import HowToPlayScreen
from brawler.app.screens.menus.item_rules import ItemsScreen
from brawler.app.screens.menus.main_menu import MainMenuScreen
from brawler.app.screens.menus.match_rules import RulesScreen
from brawler.app.screens.menus.name_entry import NameEntryScreen
from brawler.app.screens.menus.profiles import ProfilesScreen
from brawler.app.screens.menus.title import TitleScreen
from brawler.app.screens.mutators.saved_sets import MutatorSetsScreen
from brawler.app.screens.mutators.switchboard import MutatorsScreen
from brawler.app.screens.online.entries import CodeEntryScreen, ServerEntryScreen
from brawler.app.screens.online.room import OnlineScreen
from brawler.app.screens.play.dojo import DojoScreen
from brawler.app.screens.play.dojo_menu import DojoMenuScreen
from brawler.app.screens.play.fight import FightScreen
from brawler.app.screens.play.kill_cam import KillCamScreen
from brawler.app.screens.play.pause import PauseScreen
from brawler.app.screens.play.results import ResultsScreen
from brawler.app.screens.play.retry import RetryScreen
from brawler.app.screens.playlists.editor import PlaylistEditorScreen
from brawler.app.screens.playlists.shelf import PlaylistsScreen
from brawler.app.screens.replays.browser import ReplayBrowserScreen
from brawler.app.screens.replays.viewer import ReplayScreen
from brawler.app.screens.screen import Screen
from brawler.app.screens.select.screen import SelectScreen
from brawler.app.screens.series.break_menu import BreakScreen
from brawler.app.screens.series.draft import DraftScreen
from brawler.app.screens.series.finale import FinaleScreen
from brawler.app.screens.series.reel import ReelScreen, RoundKillCamScreen
from brawler.app.screens.series.round import RoundScreen
from brawler.app.screens.series.scoreboard import ScoreboardScreen
from brawler.app.screens.settings.choose_seat import ChooseSeatScreen
from brawler.app.screens.settings.controls import ControlsScreen
from brawler.app.screens.settings.options import OptionsScreen
from brawler.app.screens.settings.pad_setup import PadSetupScreen
from brawler.app.screens.settings.phones import PhonesScreen
from brawler.app.screens.settings.rebind import RebindScreen
from brawler.app.screens.tournament.board import BoardScreen
from brawler.app.screens.tournament.bout import BoutScreen
from brawler.app.screens.tournament.entries import EntriesScreen
from brawler.app.screens.workshop.editor import EditorScreen
from brawler.app.screens.workshop.editor_menu import EditorMenuScreen
from brawler.app.screens.workshop.home import WorkshopScreen
from brawler.app.screens.workshop.mods import ModsScreen
from brawler.app.screens.workshop.palette import PaletteScreen
from brawler.app.screens.workshop.try_out import TryOutScreen
from brawler.app.session import Session
from brawler.app.showdown_screens import ShowdownScreens
from brawler.app.village.screens import VillageScreens

MODE_SCREENS: tuple[type[ModeScreens], ...] = (JourneyScreens, VillageScreens, ShowdownScreens)


def make_screen(session: Session, route: Route) -> Screen:
    return SCREENS[type(route)](session, **vars(route))


def _next_match(session: Session) -> Screen:
    """The match is made only now, so that many requests at once make one."""
    live = session.starter.begin(session.renderer, session.replays)
    return _play(session, live)


def _hosts_match(session: Session) -> Screen:
    return _play(session, session.starter.join(session.renderer, session.replays))


def _play(session: Session, live: LiveMatch) -> Screen:
    if session.evening.plays_series:
        return make_screen(session, routes.Round(live))
    return make_screen(session, session.modes.of_match(live.source).play_route(live))


SCREENS: dict[type[Route], Callable[..., Screen]] = {
    routes.Title: TitleScreen,
    routes.MainMenu: MainMenuScreen,
    routes.Select: SelectScreen,
    routes.MatchRules: RulesScreen,
    routes.Items: ItemsScreen,
    routes.Mutators: MutatorsScreen,
    routes.MutatorSets: MutatorSetsScreen,
    routes.Playlists: PlaylistsScreen,
    routes.PlaylistEditor: PlaylistEditorScreen,
    routes.HowToPlay: HowToPlayScreen,
    routes.Hats: HatsScreen,
    routes.Profiles: ProfilesScreen,
    routes.Attach: AttachScreen,
    routes.NameEntry: NameEntryScreen,
    routes.ConfigErrors: ConfigErrorsScreen,
    routes.Options: OptionsScreen,
    routes.Controls: ControlsScreen,
    routes.Phones: PhonesScreen,
    routes.Rebind: RebindScreen,
    routes.PadSetup: PadSetupScreen,
    routes.ChooseSeat: ChooseSeatScreen,
    routes.OnlineRoom: OnlineScreen,
    routes.CodeEntry: CodeEntryScreen,
    routes.ServerEntry: ServerEntryScreen,
    routes.NextMatch: _next_match,
    routes.HostsMatch: _hosts_match,
    routes.Fight: FightScreen,
    routes.Pause: PauseScreen,
    routes.KillCam: KillCamScreen,
    routes.Results: ResultsScreen,
    routes.Retry: RetryScreen,
    routes.Round: RoundScreen,
    routes.RoundKillCam: RoundKillCamScreen,
    routes.Scoreboard: ScoreboardScreen,
    routes.CharmDraft: DraftScreen,
    routes.Reel: ReelScreen,
    routes.Finale: FinaleScreen,
    routes.Break: BreakScreen,
    routes.Entries: EntriesScreen,
    routes.Board: BoardScreen,
    routes.Bout: BoutScreen,
    routes.Training: DojoScreen,
    routes.DojoMenu: DojoMenuScreen,
    routes.ReplayBrowser: ReplayBrowserScreen,
    routes.WatchReplay: ReplayScreen,
    routes.Workshop: WorkshopScreen,
    routes.Mods: ModsScreen,
    routes.Editor: EditorScreen,
    routes.EditorMenu: EditorMenuScreen,
    routes.Palette: PaletteScreen,
    routes.TryOut: TryOutScreen,
    **{route: screen for mode in MODE_SCREENS for route, screen in mode.screens.items()},
}

"""Brings saved rules, art and sound, and any change of mods, into the running game."""

from pathlib import Path

from brawler.app.screen_stack import ScreenStack
from brawler.app.session import Session
from brawler.datafile.asset_watcher import AssetWatcher
from brawler.datafile.folders import asset_folders, config_folders
from brawler.datafile.problem import DataError, printable
from brawler.lint.asset_check import check_names
from brawler.rules.loading.watcher import NO_CHANGE, Watcher

_PROBLEMS_SHOWN, _LOOK_EVERY = 2, 0.6


class HotReload:
    def __init__(self, session: Session, stack: ScreenStack) -> None:
        self._session, self._stack = session, stack
        self._watcher = Watcher(config_folders(session.launch.config, session.mods.folders))
        self._art, self._since_look = AssetWatcher(self._art_folders), 0.0
        self._mods = session.mods.folders
        self._said: list[str] = []
        self._art_is_checked = False

    def pass_time(self, seconds: float) -> None:
        if seconds and not self._art_is_checked:  # The first picture does not wait for it.
            self._art_is_checked = True
            rules = self._session.preferences.overrides.rules
            check_names(self._session.renderer.assets, rules.source)
        if self._session.preferences.overrides.is_borrowed:
            return
        self._since_look += seconds
        if self._since_look >= _LOOK_EVERY:
            self._since_look = 0
            self._look_at_mods_and_art()
        if self._watcher.has_news(seconds):
            self._reload_rules()

    @property
    def _art_folders(self) -> list[Path]:
        """The shipped files are many, and are watched only for a tinkerer."""
        launch = self._session.launch
        return asset_folders(launch.config, self._session.mods.folders)[not launch.debug :]

    def _look_at_mods_and_art(self) -> None:
        session, config = self._session, self._session.launch.config
        session.mods.look()
        if session.mods.folders != self._mods:
            self._mods = session.mods.folders
            self._watcher.watch(config_folders(config, self._mods))
        if changed := self._art.changed(self._art_folders):
            session.renderer.assets.use(asset_folders(config, session.mods.folders))
            session.renderer.reload_art()
            session.audio.reload_sounds()
            session.trace.write("assets_reloaded")
            what = changed[0] if len(changed) == 1 else f"{len(changed)} files"
            session.toasts.say(printable(f"Art and sound reloaded: {what}"), 2)
            self._art_is_checked = False

    def _reload_rules(self) -> None:
        session = self._session
        try:
            lines = self._watcher.reload(session.preferences.overrides)
        except DataError as error:
            session.trace.write("config_rejected", message=str(error))
            self._say(
                [*map(str, error.problems[:_PROBLEMS_SHOWN]), "The last good rules stay in force."],
                12,
            )
            return
        session.trace.write("config_reloaded")
        if not (session.playlists.files.take_written() and lines == [NO_CHANGE]):
            self._say(lines, 4)
        self._art_is_checked = False
        session.lobby.fit_seats_to_rules()
        for screen in self._stack:
            screen.rules_changed()

    def _say(self, lines: list[str], seconds: float) -> None:
        """In place of whatever the last save said."""
        for line in self._said:
            self._session.toasts.showing.pop(line, None)
        self._said = lines
        for line in lines:
            self._session.toasts.say(line, seconds)

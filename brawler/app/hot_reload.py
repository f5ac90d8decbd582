"""Brings a saved rule file into the running game."""

from brawler.app.screen_stack import ScreenStack
from brawler.app.session import Session
from brawler.datafile.folders import config_folders
from brawler.datafile.problem import DataError
from brawler.lint.asset_check import check_names
from brawler.rules.loading.watcher import NO_CHANGE, Watcher

_PROBLEMS_SHOWN = 2


class HotReload:
    def __init__(self, session: Session, stack: ScreenStack) -> None:
        self._session, self._stack = session, stack
        self._watcher = Watcher(config_folders(session.launch.config))
        self._said: list[str] = []
        self._art_is_checked = False

    def pass_time(self, seconds: float) -> None:
        if seconds and not self._art_is_checked:  # The first picture does not wait for it.
            self._art_is_checked = True
            rules = self._session.preferences.overrides.rules
            check_names(self._session.renderer.assets, rules.source)
        if self._session.preferences.overrides.is_borrowed or not self._watcher.has_news(seconds):
            return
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

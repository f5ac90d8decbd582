"""The replay browser."""

from functools import partial
from pathlib import Path

from brawler.app.screens.sheet import FormSheet
from brawler.app.session import Route, Session
from brawler.app.widgets.form import Row
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.storage.replay import Replay, peek
from brawler.storage.replay_file import ReplayError
from brawler.storage.shelf import NEWEST_KEPT
from brawler.view.stage import Box


class ReplaysScreen(FormSheet):
    title = "Replays"
    box = Box(140, 104, 1000, 520)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._paths = session.shelf.all()
        self._labels = [_describe(path) for path in self._paths]

    def rows(self) -> list[Row]:
        about = f"The newest {NEWEST_KEPT} stay, and any that you keep."
        return [
            Row(
                f"{when}{'  ·  Kept' * self.session.shelf.is_kept(path)}",
                what,
                choose=partial(self._watch, path),
                about=about,
            )
            for path, (when, what) in zip(self._paths, self._labels, strict=True)
        ] or [Row("Play a match, and it will be here.")]

    def press(self, press: Press) -> None:
        if press.button is Button.NORTH and self._paths:
            self._paths[self.form.index] = self.session.switch_kept(self._paths[self.form.index])
        else:
            super().press(press)

    def draw(self, blend: float) -> None:
        super().draw(blend)
        self.draw_prompts(
            (Button.SOUTH, "Watch"), (Button.NORTH, "Keep, or let go"), (Button.EAST, "Back")
        )

    def _watch(self, path: Path) -> None:
        try:
            self.session.replay = Replay.load(path)
        except ReplayError as error:
            self.session.toasts.say(f"{path.name} {error}", 6)
        else:
            self.session.open(Route.REPLAY)


def _describe(path: Path) -> tuple[str, str]:
    try:
        header = peek(path)
    except ReplayError:
        return path.name, "Cannot be read"
    return header.played, f"{header.mode}, {header.arena}, {len(header.entrants)} players"

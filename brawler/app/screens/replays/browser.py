"""The replay browser."""

from functools import partial
from pathlib import Path

from brawler.app import routes
from brawler.app.lobby.player_colours import player_styles_for
from brawler.app.screens.dialog import FormDialog
from brawler.app.session import Session
from brawler.app.widgets.form import Row
from brawler.app.widgets.icon import draw_icon
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.protocol.units import Vec
from brawler.storage.replays.container import Header, ReplayError
from brawler.storage.replays.library import NEWEST_KEPT
from brawler.storage.replays.reader import Replay, peek
from brawler.view.gfx.layout import Box
from brawler.view.renderer import Renderer


class ReplayBrowserScreen(FormDialog):
    title = "Replays"
    box = Box(50, 104, 1180, 520)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._paths = session.replays.library.all()
        self._headers = [_header(path) for path in self._paths]

    def rows(self) -> list[Row]:
        about = f"The newest {NEWEST_KEPT} stay, and any that you keep."
        return [
            Row(
                _describe(path, header) + "  ·  Kept" * self.session.replays.library.is_kept(path),
                "" if header else "Cannot be read",
                choose=partial(self._watch, path),
                about=about,
                picture=partial(_draw_players, header) if header else None,
            )
            for path, header in zip(self._paths, self._headers, strict=True)
        ] or [Row("Play a match, and it will be here.")]

    def press(self, press: Press) -> None:
        if press.button in (Button.NORTH, Button.LEFT, Button.RIGHT) and self._paths:
            self._paths[self.form.index] = self.session.replays.switch_kept(
                self._paths[self.form.index]
            )
        else:
            super().press(press)

    def draw(self, blend: float) -> None:
        super().draw(blend)
        keep = Button.NORTH if self.controllers.last_device.has(Button.NORTH) else Button.RIGHT
        self.draw_prompts((Button.SOUTH, "Watch"), (keep, "Keep, or let go"), (Button.EAST, "Back"))

    def _watch(self, path: Path) -> None:
        try:
            replay = Replay.load(path)
        except ReplayError as error:
            self.session.toasts.say(f"{path.name} {error}", 6)
        else:
            self.navigator.open(routes.WatchReplay(replay))


def _header(path: Path) -> Header | None:
    try:
        return peek(path)
    except ReplayError:
        return None


def _describe(path: Path, header: Header | None) -> str:
    return f"{header.played}  ·  {header.mode}, {header.arena}" if header else path.name


def _draw_players(header: Header, renderer: Renderer, middle: Vec) -> None:
    player_styles = player_styles_for(
        renderer.palette, {each.seat: each.team for each in header.entrants}
    )
    for place, each in enumerate(reversed(header.entrants)):
        at, tint = middle + 260 - place * 42, player_styles[each.seat].colour
        draw_icon(renderer, f"fighters/{each.class_id}", at, 32, tint=tint)

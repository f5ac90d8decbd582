"""The replay browser."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import overload

from brawler.app import routes
from brawler.app.lobby.player_colours import player_styles_for
from brawler.app.screens.dialog import FormDialog
from brawler.app.session import Session
from brawler.app.widgets.form import Row
from brawler.app.widgets.icon import draw_icon
from brawler.datafile.problem import printable
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.protocol.units import Vec
from brawler.storage.replays.container import Header, ReplayError
from brawler.storage.replays.library import NEWEST_KEPT
from brawler.storage.replays.reader import Replay, peek
from brawler.view.gfx.layout import Box
from brawler.view.renderer import Renderer

_PAGE = 12
_PAGE_TURNS = {Button.LEFT_SHOULDER: -_PAGE, Button.RIGHT_SHOULDER: _PAGE}


class _Rows(Sequence[Row]):
    """Only those that are looked at are made, so a frame costs the same for any number."""

    def __init__(self, paths: Sequence[Path], row_of: Callable[[Path], Row]) -> None:
        self._paths, self._row_of = paths, row_of

    def __len__(self) -> int:
        return len(self._paths)

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> list[Row]: ...
    def __getitem__(self, index: int | slice) -> Row | list[Row]:
        if isinstance(index, slice):
            return [self._row_of(path) for path in self._paths[index]]
        return self._row_of(self._paths[index])


class ReplayBrowserScreen(FormDialog):
    title = "Replays"
    box = Box(50, 104, 1180, 520)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._paths = session.replays.library.all()
        self._header_of = lru_cache(maxsize=4 * _PAGE)(_header)

    def rows(self) -> Sequence[Row]:
        return _Rows(self._paths, self._row_of) or [Row("Play a match, and it will be here.")]

    def press(self, press: Press) -> None:
        if press.button in (Button.NORTH, Button.LEFT, Button.RIGHT) and self._paths:
            self._paths[self.form.index] = self.session.replays.switch_kept(
                self._paths[self.form.index]
            )
        elif press.button in _PAGE_TURNS:
            turned = self.form.index + _PAGE_TURNS[press.button]
            self.form.index = max(0, min(turned, len(self._paths) - 1))
        else:
            super().press(press)

    def draw(self, blend: float) -> None:
        super().draw(blend)
        keep = Button.NORTH if self.controllers.last_device.has(Button.NORTH) else Button.RIGHT
        has_pages = len(self._paths) > _PAGE and all(
            map(self.controllers.last_device.has, _PAGE_TURNS)
        )
        self.draw_prompts(
            (Button.SOUTH, "Watch"),
            (keep, "Keep, or let go"),
            *((button, "Page") for button in _PAGE_TURNS if has_pages),
            (Button.EAST, "Back"),
        )

    def _row_of(self, path: Path) -> Row:
        header = self._header_of(path)
        return Row(
            _describe(path, header) + "  ·  Kept" * self.session.replays.library.is_kept(path),
            "" if header else "Cannot be read",
            choose=partial(self._watch, path),
            about=f"The newest {NEWEST_KEPT} finished matches stay, and any that you keep.",
            picture=partial(_draw_players, header) if header else None,
        )

    def _watch(self, path: Path) -> None:
        try:
            replay = Replay.load(path)
        except ReplayError as error:
            self.session.toasts.say(printable(f"{path.name} {error}"), 6)
        else:
            self.navigator.open(routes.WatchReplay(replay))


def _header(path: Path) -> Header | None:
    try:
        return peek(path)
    except ReplayError:
        return None


def _describe(path: Path, header: Header | None) -> str:
    return f"{header.played}  ·  {header.mode}, {header.arena}" if header else printable(path.name)


def _draw_players(header: Header, renderer: Renderer, middle: Vec) -> None:
    player_styles = player_styles_for(
        renderer.palette,
        {each.seat: each.team for each in header.entrants},
        personas=header.personas,
    )
    for place, each in enumerate(reversed(header.entrants)):
        at, style = middle + 260 - place * 42, player_styles[each.seat]
        draw_icon(renderer, style.wearing(f"fighters/{each.class_id}"), at, 32, tint=style.colour)

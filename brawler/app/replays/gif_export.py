"""Turns some seconds of a replay into a GIF, in a process of its own so that play goes on."""

from collections.abc import Iterator
from datetime import datetime
from multiprocessing import get_context
from multiprocessing.process import BaseProcess
from pathlib import Path

from brawler.app.replays.playback import ReplayPlayer
from brawler.datafile.assets import Assets
from brawler.protocol.units import ticks
from brawler.storage.replays.container import ReplayError
from brawler.storage.replays.reader import Replay
from brawler.view.backends.backend import Backend
from brawler.view.renderer import Renderer
from brawler.view.sprites.schemas import read_recipes

_SECONDS = 6


def save_gif(
    replay: Replay, assets: Assets, end: int, path: Path, backend: Backend | None = None
) -> None:
    """The seconds up to the moment `end`. Raises OSError and ReplayError."""
    from brawler.view.gfx.gif_writer import (  # Pillow would slow the launch.
        LINES,
        TICKS_PER_PICTURE,
        GifWriter,
    )

    renderer, gif = Renderer(assets, read_recipes(assets), LINES), GifWriter()
    if backend:
        renderer.use(backend)
    playback = ReplayPlayer(replay, renderer, end - ticks(_SECONDS))
    for tick in range(max(1, min(end, len(replay)) - playback.index)):
        if tick % TICKS_PER_PICTURE == 0:
            playback.scene.draw()
            gif.add(renderer.canvas)
        playback.advance()
    with path.open("wb") as file:
        gif.save(file)


class GifExporter:
    def __init__(self, folder: Path, assets: Assets) -> None:
        self._folder, self._assets = folder, assets
        self._job: tuple[BaseProcess, Path] | None = None

    def start(self, data: bytes, end: int) -> str:
        """Returns what to tell the player."""
        if self._job:
            return "The last GIF is still being made."
        path = self._folder / f"{datetime.now():%Y-%m-%d_%H-%M-%S}.gif"
        process = get_context("spawn").Process(target=_work, args=(data, self._assets, end, path))
        process.start()
        self._job = process, path
        return "Making a GIF…"

    def news(self) -> Iterator[str]:
        if self._job and (status := self._job[0].exitcode) is not None:
            path, self._job = self._job[1], None
            yield f"The GIF could not be saved in {path.parent}." if status else f"Saved {path}"


def _work(data: bytes, assets: Assets, end: int, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        save_gif(Replay(data), assets, end, path)
    except (OSError, ReplayError):
        raise SystemExit(1) from None

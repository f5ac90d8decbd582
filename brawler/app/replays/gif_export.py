"""Turns some seconds of a replay into a GIF, in a process of its own so that play goes on."""

from concurrent import futures
from datetime import datetime
from io import BytesIO
from multiprocessing import get_context
from pathlib import Path
from threading import Thread

from brawler.app.replays.playback import ReplayPlayer
from brawler.datafile.assets import Assets
from brawler.protocol.units import ticks
from brawler.storage.files import write_new
from brawler.storage.replays.reader import Replay
from brawler.storage.saver import Saver, cause_of
from brawler.view.backends.backend import Backend
from brawler.view.renderer import Renderer
from brawler.view.sprites.schemas import read_recipes

_SECONDS = 6


def make_gif(replay: Replay, assets: Assets, end: int, backend: Backend | None = None) -> bytes:
    """The seconds up to the moment `end`. Raises ReplayError."""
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
    gif.save(file := BytesIO())
    return file.getvalue()


class GifExporter:
    def __init__(self, folder: Path, assets: Assets, saver: Saver) -> None:
        self._folder, self._assets, self._saver = folder, assets, saver
        self._maker: Thread | None = None

    def start(self, data: bytes, end: int) -> str:
        """Returns what to tell the player."""
        if self._maker and self._maker.is_alive():
            return "The last GIF is still being made."
        self._maker = Thread(target=self._make, args=(data, end), name="GIF")
        self._maker.start()
        return "Making a GIF…"

    def close(self) -> None:
        if self._maker:
            self._maker.join()

    def _make(self, data: bytes, end: int) -> None:
        path, saver = self._folder / f"{datetime.now():%Y-%m-%d_%H-%M-%S}.gif", self._saver
        try:
            with futures.ProcessPoolExecutor(1, get_context("spawn")) as pool:
                gif = pool.submit(_work, data, self._assets, end).result()
        except Exception as error:  # Whatever ended the other process must not end the game.
            saver.notes.append(f"The GIF could not be made: {cause_of(error)}.")
        else:
            saver.ask("GIF", lambda: saver.notes.append(f"Saved {write_new(path, gif)}"))


def _work(data: bytes, assets: Assets, end: int) -> bytes:
    return make_gif(Replay(data), assets, end)

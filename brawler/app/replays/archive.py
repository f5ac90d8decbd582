"""The replays and GIFs on disk, with a word to the player about each change."""

from pathlib import Path

from brawler.app.replays.gif_export import GifExporter
from brawler.app.widgets.toasts import Toasts
from brawler.datafile.assets import Assets
from brawler.storage.replays.library import ReplayLibrary


class ReplayArchive:
    def __init__(self, folder: Path, assets: Assets, toasts: Toasts) -> None:
        self.library = ReplayLibrary(folder / "replays")
        self._gifs, self._toasts = GifExporter(folder / "gifs", assets), toasts

    def switch_kept(self, replay: Path) -> Path:
        """Returns where the replay now is."""
        try:
            replay = self.library.switch_kept(replay)
        except OSError as error:
            self._toasts.say(f"The replay cannot be moved: {error.strerror}.")
        else:
            kept = self.library.is_kept(replay)
            self._toasts.say("Kept for good." if kept else "No longer kept.", 1.5)
        return replay

    def save_gif(self, replay: bytes, end: int) -> None:
        """Of the seconds up to the moment `end`."""
        self._toasts.say(self._gifs.start(replay, end))

    def announce_gifs(self) -> None:
        for news in self._gifs.news():
            self._toasts.say(news, 6)

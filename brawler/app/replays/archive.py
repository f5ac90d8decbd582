"""The replays and GIFs on disk, with a word to the player about each change."""

from datetime import datetime
from pathlib import Path

from brawler.app.replays.gif_export import GifExporter
from brawler.app.widgets.host_only import HostOnly
from brawler.app.widgets.toasts import Toasts
from brawler.datafile.assets import Assets
from brawler.storage.replays.library import ReplayLibrary
from brawler.storage.replays.replay_file import ReplayFile
from brawler.storage.saver import Saver

_LET_GO = "stop keeping a replay"


class ReplayArchive:
    def __init__(
        self, folder: Path, assets: Assets, toasts: Toasts, saver: Saver, host_only: HostOnly
    ) -> None:
        self.library = ReplayLibrary(folder / "replays")
        self._gifs = GifExporter(folder / "gifs", assets, saver)
        self._toasts, self._saver, self._host_only = toasts, saver, host_only

    def new_file(self) -> ReplayFile:
        return ReplayFile(self.library, self._saver, datetime.now())

    def switch_kept(self, replay: Path) -> Path:
        """Returns where the replay now is."""
        if self.library.is_kept(replay) and self._host_only.refuses(_LET_GO):
            return replay
        try:
            replay = self.library.switch_kept(replay)
        except OSError as error:
            self._toasts.say(f"The replay cannot be moved: {error.strerror}.")
        else:
            self._say_kept(kept=self.library.is_kept(replay))
        return replay

    def switch_recording_kept(self, file: ReplayFile) -> None:
        """It need not have reached the disk yet."""
        if not (file.is_kept and self._host_only.refuses(_LET_GO)):
            file.switch_kept()
            self._say_kept(kept=file.is_kept)

    def save_gif(self, replay: bytes, end: int) -> None:
        """Of the seconds up to the moment `end`."""
        self._toasts.say(self._gifs.start(replay, end))

    def close(self) -> None:
        """Waits for a GIF that is being made."""
        self._gifs.close()

    def _say_kept(self, *, kept: bool) -> None:
        self._toasts.say("Kept for good." if kept else "No longer kept.", 1.5)

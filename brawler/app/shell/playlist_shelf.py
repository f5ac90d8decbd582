"""Keeps the user's own playlists, in the rules in force and on the disk."""

import re
from itertools import chain, count
from pathlib import Path

from brawler.datafile.folders import config_folders
from brawler.datafile.node import Node
from brawler.datafile.problem import Place
from brawler.rules.loading.files import PLAYLIST_FOLDER, rule_files
from brawler.rules.loading.layers import read_layers
from brawler.rules.loading.mod_check import mod_folders
from brawler.rules.loading.overrides import RuleOverrides
from brawler.storage.playlist_files import Keys, PlaylistFiles
from brawler.storage.saver import Saver


class PlaylistShelf:
    """A change takes effect at once. If it does not fit the rules, it raises DataError instead."""

    def __init__(self, overrides: RuleOverrides, saver: Saver) -> None:
        self._overrides, self._folders = overrides, config_folders()
        self._folder = self._folders[-1] / PLAYLIST_FOLDER
        self.files = PlaylistFiles(self._folders[-1].parent, saver)
        self._own: dict[str, Path] = {}
        self._lasting = Node({}, Place(""))

    def look(self) -> None:
        """At what the folders hold now."""
        found = (it for it in rule_files(self._folders[-1]) if it[0][:-1] == (PLAYLIST_FOLDER,))
        self._own |= {keys[-1]: path for keys, path in found}
        self._lasting = read_layers(config_folders(None, mod_folders()), [])

    def owns(self, playlist_id: str) -> bool:
        """Whether it has a file to itself in the user folder, and so can be changed here."""
        return playlist_id in self._own

    def lasts(self, file: str, entry: str) -> bool:
        """A playlist must not name what only `--config` brings, or the next launch would fail."""
        return entry in self._lasting.entries_at(file)

    def add(self, keys: Keys) -> str:
        """Returns its id."""
        words = re.findall("[a-z0-9]+", str(keys["name"]).lower())
        stem = "_".join(["my", *words[words[:1] == ["my"] :]])  # No shipped id begins so.
        names = chain([stem], (f"{stem}_{number}" for number in count(2)))
        taken = {*self._overrides.rules.playlists, *self._own}
        playlist_id = next(name for name in names if name not in taken)
        self._put(playlist_id, path := self._folder / f"{playlist_id}.yaml", dict(keys))
        self._own[playlist_id] = path
        self.files.add(path, keys)
        return playlist_id

    def change(self, playlist_id: str, changed: Keys) -> None:
        self._put(playlist_id, path := self._own[playlist_id], dict(changed))
        playlist = self._overrides.rules.playlists[playlist_id]
        self.files.change(path, playlist.model_dump(mode="json", exclude_defaults=True), changed)

    def remove(self, playlist_id: str) -> None:
        self._put(playlist_id, path := self._own[playlist_id], None)
        self.files.remove(path)
        del self._own[playlist_id]

    def _put(self, playlist_id: str, path: Path, keys: Keys | None) -> None:
        self._overrides.edit(Node.of({PLAYLIST_FOLDER: {playlist_id: keys}}, Place(str(path))))

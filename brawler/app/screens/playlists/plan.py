"""A playlist while it is being built."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from brawler.app.shell.playlist_shelf import PlaylistShelf
from brawler.rules.playlists import Playlist
from brawler.rules.root import Rules

POOLS = ("modes", "arenas", "mutators")
_SETTINGS = ("name", "target", "roulette", "generated", "draft_every", "vote")
_MOST_NAMED = 3


@dataclass
class Pool:
    """What rounds are drawn from. `offered` holds entries of the rules, by id."""

    offered: Mapping[str, Any]
    on: set[str]

    @property
    def is_whole(self) -> bool:
        return self.on.issuperset(self.offered)

    @property
    def listed(self) -> list[str]:
        """As a playlist has it: empty for all, so that what is added later joins."""
        return [] if self.is_whole else [name for name in self.offered if name in self.on]

    def in_words(self, kind: str) -> str:
        names = [self.offered[name].name for name in self.listed]
        if not names:
            return f"{'every' if self.on else 'no'} {kind[:-1]}"
        return ", ".join(names) if len(names) <= _MOST_NAMED else f"{len(names)} {kind}"


class Plan:
    def __init__(self, rules: Rules, start: Playlist, lasts: Callable[[str, str], bool]) -> None:
        self._start = start
        self.settings: dict[str, Any] = {key: getattr(start, key) for key in _SETTINGS}
        self.pools: dict[str, Pool] = {}
        for kind in POOLS:
            named = getattr(start, kind)
            offered = {
                name: entry
                for name, entry in getattr(rules, kind).items()
                if (name in named or lasts(kind, name)) and not getattr(entry, "cooperative", False)
            }
            self.pools[kind] = Pool(offered, set(named or offered))
        self._before = self._keys()

    @property
    def changed(self) -> dict[str, Any]:
        return {key: value for key, value in self._keys().items() if value != self._before[key]}

    @property
    def about(self) -> str:
        modes, arenas = (self.pools[kind].in_words(kind) for kind in POOLS[:2])
        charms = ", with charms" * bool(self.settings["draft_every"])
        return f"Plays {modes} in {arenas}{charms}."

    def save_as_new(self, shelf: PlaylistShelf, parent: str | None) -> str:
        """Returns its id. Raises DataError."""
        start = {"extends": parent} if parent else {}
        keys = self._keys()
        return shelf.add(
            start | {"name": keys["name"], "about": self.about} | keys | self._opening()
        )

    def save_over(self, shelf: PlaylistShelf, playlist_id: str) -> None:
        """What was not changed here stays as it was written. Raises DataError."""
        changed = self.changed
        if self._start.about != self._before["about"]:
            changed.pop("about", None)
        if changed.keys() & POOLS:
            changed |= self._opening()
        if changed:
            shelf.change(playlist_id, changed)

    def _keys(self) -> dict[str, Any]:
        keys = self.settings | {kind: pool.listed for kind, pool in self.pools.items()}
        mutators = self.pools["mutators"]
        return keys | {"about": self.about, "roulette": keys["roulette"] if mutators.on else 0}

    def _opening(self) -> dict[str, Any]:
        """It must not open with a mode that has been switched off."""
        modes = self.pools["modes"].on
        return {} if all(it.mode in modes for it in self._start.opening) else {"opening": []}

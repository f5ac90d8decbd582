"""Profiles, and the village run in progress. Nothing here raises, or waits for a write."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from brawler.storage.profiles import hat_rows, rows
from brawler.storage.profiles.mirror import Mirror
from brawler.storage.profiles.records import COLOURS, Earnings, Outfit, Profile, SavedRun, tidy_name
from brawler.storage.saver import Saver
from brawler.storage.settings import Layout


class _Contents(NamedTuple):
    revision: int
    profiles: dict[int, Profile]
    run: SavedRun | None
    waiting_runs: int


class ProfileStore:
    """A profile's id holds until the game is closed, though the file may give it another."""

    def __init__(self, path: Path, saver: Saver) -> None:
        self.mirror, self.machine = Mirror(path, saver), hat_rows.machine_of(path)
        self._known = _Contents(-1, {}, None, 0)
        self._names: dict[int, str] = {}
        """Of every id that has been given out."""

    @property
    def profiles(self) -> Mapping[int, Profile]:
        return self._contents.profiles

    @property
    def run(self) -> SavedRun | None:
        return self._contents.run

    @property
    def waiting_runs(self) -> int:
        """Those that `run` displaced unawares. The last comes back when it ends."""
        return self._contents.waiting_runs

    @property
    def has_accounts(self) -> bool:
        """It reads no file that is not there."""
        return self.mirror.exists and any(it.account for it in self.profiles.values())

    def named(self, name: str) -> Profile | None:
        wanted = tidy_name(name).casefold()
        return next((it for it in self.profiles.values() if it.name.casefold() == wanted), None)

    def add_profile(self, name: str) -> Profile | None:
        """The one of that name, if there is one already."""

        def add(file: Connection) -> None:
            if rows.id_of(file, name) is None:
                file.execute("INSERT INTO profiles (name) VALUES (?)", (name,))

        if (name := tidy_name(name)) and self.named(name) is None:
            self.mirror.change(add)
        return self.named(name)

    def remove_profile(self, profile: int) -> None:
        self._change(profile, rows.remove_profile)

    def add_match(self, profile: int, *, won: bool, kills: int, deaths: int) -> None:
        gains = {"matches": 1, "wins": won, "kills": kills, "deaths": deaths}
        self._change(profile, lambda file, number: rows.add_counts(file, number, **gains))

    def set_layout(self, profile: int, model: str, layout: Layout | None) -> None:
        """With None, the profile forgets its bindings for that model."""
        text = layout.model_dump_json() if layout else ""
        self._change(profile, lambda file, number: rows.set_layout(file, number, model, text))

    def set_outfit(self, profile: int, outfit: Outfit) -> None:
        self._change(profile, lambda file, number: hat_rows.set_outfit(file, number, outfit))

    def add_feats(self, profile: int, gains: Mapping[str, int], earned: Collection[str]) -> None:
        """`gains` go by hat. A hat that is `earned` stays so, whatever becomes of its feat."""
        news = self.machine, dict(gains), tuple(earned)
        self._change(profile, lambda file, number: hat_rows.add_feats(file, number, *news))

    def slimes_of(self, profile: int, first: int, count: int) -> list[str]:
        """The newest first."""
        query = "SELECT colour & ? FROM slimes WHERE profile = ? ORDER BY rowid DESC LIMIT ?, ?"
        name = self._name_of(profile)
        with self.mirror.tables() as tables:
            found = tables.execute(query, (COLOURS - 1, rows.id_of(tables, name), first, count))
            return [f"#{colour:06x}" for (colour,) in found]

    def save_run(
        self, run: SavedRun | None, progress: Mapping[int, Earnings], *, replaces: SavedRun | None
    ) -> None:
        """With None, the run is over. `replaces` is the one that the players knew to be saved."""
        sitters = {who for who, _ in run.sitters.values() if who} if run else set()
        names = {profile: self._name_of(profile) for profile in {*progress, *sitters}}

        def save(file: Connection) -> None:
            numbers = {profile: rows.id_of(file, name) for profile, name in names.items()}
            for profile, earned in progress.items():
                rows.add_progress(file, numbers[profile], earned)
            rows.replace_run(file, run and rows.with_profiles(run, numbers), replaces)

        self.mirror.change(save)

    def add_progress(self, profile: int, earned: Earnings) -> None:
        self._change(profile, lambda file, number: rows.add_progress(file, number, earned))

    def keep_copy(self, reason: str) -> None:
        """Of the whole file as it is, under a name with this word in it."""
        self.mirror.keep_copy(reason)

    @property
    def _contents(self) -> _Contents:
        if self._known.revision != self.mirror.revision:
            with self.mirror.tables() as tables:
                stored, run = list(rows.read_profiles(tables)), rows.read_run(tables)
                ids = self._ids_for(stored)
                self._known = _Contents(
                    self.mirror.revision,
                    {ids[it.id]: it._replace(id=ids[it.id]) for it in stored},
                    run and rows.with_profiles(run, ids),
                    rows.count_waiting_runs(tables),
                )
        return self._known

    def _ids_for(self, stored: Collection[Profile]) -> dict[int, int]:
        """From the file's ids to the game's. A new one is the file's own, unless that is taken."""
        given, in_file = {name: it for it, name in self._names.items()}, {it.name for it in stored}
        recased = {name.casefold(): it for name, it in given.items() if name not in in_file}
        ids, highest = {}, max(self._names, default=0)
        for profile in stored:
            number = given.get(profile.name) or recased.pop(profile.name.casefold(), None)
            ids[profile.id] = number = number or max(profile.id, highest + 1)
            self._names[number], highest = profile.name, max(highest, number)
        return ids

    def _name_of(self, profile: int) -> str | None:
        return found.name if (found := self.profiles.get(profile)) else None

    def _change(self, profile: int, change: Callable[[Connection, int | None], object]) -> None:
        name = self._name_of(profile)
        self.mirror.change(lambda file: change(file, rows.id_of(file, name)))

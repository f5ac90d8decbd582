"""Profiles, and the village run in progress."""

import unicodedata
from collections.abc import Callable, Collection, Mapping
from functools import cache
from pathlib import Path
from sqlite3 import Connection
from threading import Thread
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple

from pydantic import Field, TypeAdapter

from brawler.protocol.units import MOST_SEATS
from brawler.protocol.village import BuildingSave, HeroSave, RunSave
from brawler.storage.database import Database
from brawler.storage.settings import Layout

LONGEST_NAME = 12
COLOURS = 2**24

_Count = Annotated[int, Field(ge=0)]
_RUN_TABLES = ("run", "run_heroes", "run_upgrades", "run_skills", "run_works")


class Profile(NamedTuple):
    """`matches` to `deaths` are its versus record."""

    id: int
    name: str
    experience: _Count
    best_wave: _Count
    matches: _Count
    wins: _Count
    kills: _Count
    deaths: _Count
    slimes: _Count
    layouts: Mapping[str, Layout] = MappingProxyType({})
    """This player's own bindings, by model of device."""


class SavedSeat(NamedTuple):
    """Who played a hero: a profile, a bot of some skill, or with neither, a guest."""

    profile: int | None
    bot: str | None


class SavedRun(NamedTuple):
    seed: int
    dawn: RunSave
    sitters: dict[Annotated[int, Field(ge=0, lt=MOST_SEATS)], SavedSeat]


class Progress(NamedTuple):
    """What a village run has earned a profile. `slimes` holds colours, as in `#1a2b3c`."""

    experience: int
    waves: int
    slimes: Collection[str]


class _Contents(NamedTuple):
    profiles: tuple[Profile, ...] = ()
    run: SavedRun | None = None


def tidy_name(typed: str) -> str:
    words = "".join(filter(str.isprintable, unicodedata.normalize("NFC", typed))).split()
    return " ".join(words)[:LONGEST_NAME].strip()


class ProfileStore:
    """The file is opened when it is first needed. Each change is one transaction."""

    def __init__(self, path: Path) -> None:
        self.notes: list[str] = []
        self._database = Database(path, self.notes)
        self._known: _Contents | None = None
        self._saving: Thread | None = None

    @property
    def profiles(self) -> dict[int, Profile]:
        return {profile.id: profile for profile in self._contents.profiles}

    @property
    def run(self) -> SavedRun | None:
        return self._contents.run

    def named(self, name: str) -> Profile | None:
        wanted = tidy_name(name).casefold()
        return next(
            (each for each in self._contents.profiles if each.name.casefold() == wanted), None
        )

    def add_profile(self, name: str) -> Profile | None:
        """The one of that name, if there is one already."""
        if tidy_name(name) and self.named(name) is None:
            self._execute("INSERT OR IGNORE INTO profiles (name) VALUES (?)", tidy_name(name))
        return self.named(name)

    def remove_profile(self, profile: int) -> None:
        self._execute("DELETE FROM profiles WHERE id = ?", profile)

    def add_match(self, profile: int, *, won: bool, kills: int, deaths: int) -> None:
        change = "matches = matches + 1, wins = wins + ?, kills = kills + ?, deaths = deaths + ?"
        self._execute(f"UPDATE profiles SET {change} WHERE id = ?", won, kills, deaths, profile)

    def set_layout(self, profile: int, model: str, layout: Layout | None) -> None:
        """With None, the profile forgets its bindings for that model."""
        if layout is None:
            self._execute("DELETE FROM layouts WHERE profile = ? AND model = ?", profile, model)
        else:
            statement = "REPLACE INTO layouts SELECT id, ?, ? FROM profiles WHERE id = ?"
            self._execute(statement, model, layout.model_dump_json(), profile)

    def slimes_of(self, profile: int, first: int, count: int) -> list[str]:
        """The newest first."""
        query = "SELECT colour & ? FROM slimes WHERE profile = ? ORDER BY rowid DESC LIMIT ?, ?"
        values = COLOURS - 1, profile, first, count
        self._finish_saving()
        rows = self._database.run(lambda file: file.execute(query, values).fetchall())
        return [f"#{colour:06x}" for (colour,) in rows or ()]

    def save_run(self, run: SavedRun | None, progress: Mapping[int, Progress]) -> None:
        """With None, the run is over. Play does not wait for the disk, but the next call does."""

        def save(file: Connection) -> None:
            for profile, earned in progress.items():
                _write_progress(file, profile, earned)
            for table in _RUN_TABLES:
                file.execute(f"DELETE FROM {table}")
            if run:
                _write_run(file, run)

        self._finish_saving()
        self._saving = Thread(target=self._change, args=(save,), name="dawn save")
        self._saving.start()

    def close(self) -> None:
        self._finish_saving()
        self._database.close()

    @property
    def _contents(self) -> _Contents:
        self._finish_saving()
        self._known = self._known or self._database.run(_read) or _Contents()
        return self._known

    def _finish_saving(self) -> None:
        if self._saving:
            self._saving.join()

    def _execute(self, statement: str, *values: object) -> None:
        self._finish_saving()
        self._change(lambda file: file.execute(statement, values))

    def _change(self, work: Callable[[Connection], object]) -> None:
        self._database.run(work)
        self._known = self._database.run(_read) or self._known


def _write_progress(file: Connection, profile: int, earned: Progress) -> None:
    file.execute(
        "UPDATE profiles SET experience = max(experience, ?), best_wave = max(best_wave, ?)"
        " WHERE id = ?",
        (earned.experience, earned.waves, profile),
    )
    file.executemany(
        "INSERT OR IGNORE INTO slimes SELECT id, ? FROM profiles WHERE id = ?",
        ((int(colour[1:], 16), profile) for colour in earned.slimes),
    )


def _write_run(file: Connection, run: SavedRun) -> None:
    file.execute("INSERT INTO run VALUES (?, ?)", (str(run.seed), run.dawn.wave))
    for seat, class_id, gold, experience, upgrades, skills, power in run.dawn.heroes:
        file.execute(
            "INSERT INTO run_heroes"
            " VALUES (?, ?, ?, ?, ?, (SELECT id FROM profiles WHERE id = ?), ?)",
            (seat, class_id, gold, experience, power, *run.sitters.get(seat, (None, None))),
        )
        file.executemany(
            "INSERT INTO run_upgrades VALUES (?, ?, ?)", ((seat, *each) for each in upgrades)
        )
        file.executemany("INSERT INTO run_skills VALUES (?, ?)", ((seat, each) for each in skills))
    file.executemany("INSERT INTO run_works VALUES (?, ?, ?, ?)", run.dawn.works)


def _read(file: Connection) -> _Contents:
    """Raises ValueError."""
    profiles = file.execute(
        "SELECT *, (SELECT count(*) FROM slimes WHERE profile = id) FROM profiles ORDER BY id"
    ).fetchall()
    profiles = [(*row, _read_layouts(file, row[0])) for row in profiles]
    run = file.execute("SELECT seed, wave FROM run").fetchone()
    return _checker().validate_python((profiles, run and _read_run(file, *run)))


def _read_layouts(file: Connection, profile: int) -> dict[str, Layout]:
    rows = file.execute("SELECT model, layout FROM layouts WHERE profile = ?", (profile,))
    return {model: Layout.model_validate_json(layout) for model, layout in rows}


def _read_run(file: Connection, seed: int, wave: int) -> SavedRun:
    def rows(table: str) -> list[Any]:
        return file.execute(f"SELECT * FROM {table} ORDER BY rowid").fetchall()

    upgrades, skills, sat = rows("run_upgrades"), rows("run_skills"), rows("run_heroes")
    heroes = tuple(
        HeroSave(
            seat,
            class_id,
            gold,
            experience,
            tuple((name, ranks) for owner, name, ranks in upgrades if owner == seat),
            tuple(name for owner, name in skills if owner == seat),
            power,
        )
        for seat, class_id, gold, experience, power, *_ in sat
    )
    dawn = RunSave(wave, heroes, tuple(BuildingSave(*row) for row in rows("run_works")))
    return SavedRun(seed, dawn, {row[0]: SavedSeat(*row[-2:]) for row in sat})


@cache
def _checker() -> TypeAdapter[_Contents]:
    return TypeAdapter(_Contents)

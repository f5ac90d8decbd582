import errno
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from brawler.storage.saver import Saver


@pytest.fixture
def saver():
    with closing(Saver()) as saver:
        yield saver


@pytest.fixture
def full_disk(monkeypatch):
    """Within it, no file can be made to last."""

    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    @contextmanager
    def full():
        with monkeypatch.context() as patch:
            patch.setattr("os.fsync", fail)
            yield

    return full


@pytest.fixture
def database(home):
    """As version 1 wrote it: Zoë, with two slimes and a run at day 4."""
    home.mkdir()
    with closing(sqlite3.connect(path := home / "profiles.sqlite3")) as file:
        file.executescript(Path(__file__).with_name("version_1.sql").read_text(encoding="utf-8"))
    return path


@pytest.fixture
def locked(database):
    """Within it, another program holds the database."""

    @contextmanager
    def held(kind="EXCLUSIVE"):
        with closing(sqlite3.connect(database, isolation_level=None)) as other:
            other.execute(f"BEGIN {kind}")
            yield

    return held

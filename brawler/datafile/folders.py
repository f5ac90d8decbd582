"""Where the game's own data files and the user's are."""

import os
from pathlib import Path

from platformdirs import user_config_path

_PACKAGE = Path(__file__).resolve().parents[1]


def shipped(name: str) -> Path:
    """`config` or `assets`: inside the package once installed, beside it in a checkout."""
    installed = _PACKAGE / "shipped" / name
    return installed if installed.is_dir() else _PACKAGE.parent / name


def user_folder() -> Path:
    home = os.environ.get("BRAWLER_HOME")
    return Path(home) if home else user_config_path("brawler", appauthor=False)


def config_folders(extra: Path | None = None) -> list[Path]:
    """In the order in which they are layered."""
    return [shipped("config"), user_folder() / "config", *([extra] if extra else [])]


def asset_folders(extra: Path | None = None) -> list[Path]:
    """A file in a later one replaces its namesake in an earlier one."""
    return [shipped("assets"), *(folder / "assets" for folder in config_folders(extra)[1:])]

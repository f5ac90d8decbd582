"""Where the game's own data files and the user's are."""

import os
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_config_path

ExtraFolders = Path | str | Sequence[Path | str] | None
"""What `--config` names: no folder, one, or several with the later over the earlier."""

_PACKAGE = Path(__file__).resolve().parents[1]
_ASSETS = "[Aa][Ss][Ss][Ee][Tt][Ss]"


def shipped(name: str) -> Path:
    """`config` or `assets`: inside the package once installed, beside it in a checkout."""
    installed = _PACKAGE / "shipped" / name
    return installed if installed.is_dir() else _PACKAGE.parent / name


def user_folder() -> Path:
    home = os.environ.get("BRAWLER_HOME")
    return Path(home) if home else user_config_path("brawler", appauthor=False)


def extra_folders(extra: ExtraFolders) -> list[Path]:
    if isinstance(extra, str | os.PathLike):
        return [Path(extra)]
    return [Path(folder) for folder in extra or ()]


def own_config_folder() -> Path:
    return user_folder() / "config"


def config_folders(extra: ExtraFolders = None, mods: Sequence[Path] = ()) -> list[Path]:
    """In the order in which they are layered."""
    return [shipped("config"), *mods, own_config_folder(), *extra_folders(extra)]


def asset_folders(extra: ExtraFolders = None, mods: Sequence[Path] = ()) -> list[Path]:
    """A file in a later one replaces its namesake in an earlier one."""
    configs = config_folders(extra, mods)[1:]
    own = (sorted(each.glob(_ASSETS)) or [each / "assets"] for each in configs)
    return [shipped("assets"), *(folder for spellings in own for folder in spellings)]

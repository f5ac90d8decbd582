"""The options, the bindings and the match rules, in one JSON file."""

import json
import os
from itertools import count
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

FORMAT = 1
_MOST_BYTES = 1_000_000

Percent = Annotated[int, Field(ge=0, le=100)]


class Layout(BaseModel):
    """How one model of device is bound. `swapped` exchanges its south and east buttons."""

    bindings: dict[str, tuple[str, ...]] = {}
    swapped: bool = False


class Settings(BaseModel):
    model_config = ConfigDict(extra="allow", allow_inf_nan=False)

    format: Literal[1] = 1
    fullscreen: bool = False
    lines: Literal[540, 720, 1080] = 720
    music: Percent = 70
    effects: Percent = 100
    shake: Annotated[int, Field(ge=0, le=200)] = 100
    reduced_flashing: bool = False
    colour_blind: bool = False
    kill_cam: bool = True
    still_camera: bool = False
    damage_numbers: bool = True
    speed: Annotated[int, Field(ge=50, le=150)] = 100
    dead_zone: Annotated[int, Field(ge=0, le=60)] = 24
    rumble: Percent = 100
    playstation_rumble: bool = False
    layouts: dict[str, Layout] = {}
    rules: dict[str, bool | int | float | str] = {}


class SettingsFile:
    """Never raises. What went wrong is put in `notes`, for the player to read."""

    def __init__(self, path: Path) -> None:
        self.settings = Settings()
        self.notes: list[str] = []
        self._path, self._may_write = path, True
        try:
            self._read()
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._give_up(f"Cannot read {path.name}: {error.strerror}.")
        except (ValueError, RecursionError):
            self._set_aside()

    def save(self) -> None:
        """The file is replaced whole, so a crash leaves either the old one or the new."""
        if not self._may_write:
            return
        draft = self._path.with_suffix(f".{os.getpid()}.tmp")
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("w", encoding="utf-8") as file:
                file.write(self.settings.model_dump_json(indent=2))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._path)
        except OSError as error:
            self._give_up(f"Cannot save the settings: {error.strerror}.")

    def _read(self) -> None:
        with self._path.open("rb") as file:
            stored = json.loads(file.read(_MOST_BYTES))
        version = stored.get("format") if isinstance(stored, dict) else None
        if isinstance(version, int) and version > FORMAT:
            self._give_up(f"{self._path.name} is from a newer Brawler.")
        else:
            self.settings = Settings.model_validate(stored)

    def _set_aside(self) -> None:
        names = (self._path.with_suffix(f".damaged{number}.json") for number in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            self._path.rename(aside)
        except OSError:
            self._give_up(f"{self._path.name} is damaged.")
        else:
            self.notes.append(
                f"The settings were damaged, and are reset. The old file is {aside.name}."
            )

    def _give_up(self, cause: str) -> None:
        self._may_write = False
        self.notes.append(f"{cause} Changes will last until you quit.")

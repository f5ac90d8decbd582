"""The options, the bindings, the match rules and the saved sets of mutators."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

FORMAT = 1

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
    server: str = ""
    """For rooms and accounts. Without one, rooms are only on this machine's own networks."""
    plain_http_server: str = ""
    """One that may be sent tokens although it is not encrypted."""
    layouts: dict[str, Layout] = {}
    rules: dict[str, bool | int | float | str] = {}
    mutator_sets: dict[str, tuple[str, ...]] = {}
    """By the names that players gave them."""

"""The parts of the application that a room keeps in step with other sofas'."""

from collections.abc import Callable
from typing import NamedTuple

from brawler.app.lobby.lobby import Lobby
from brawler.app.play.evening import Evening
from brawler.app.shell.mod_shelf import ModShelf
from brawler.app.shell.trace import Trace
from brawler.app.widgets.toasts import Toasts
from brawler.audio.manager import Audio
from brawler.rules.loading.overrides import RuleOverrides
from brawler.view.renderer import Renderer


class RoomParts(NamedTuple):
    lobby: Lobby
    evening: Evening
    overrides: RuleOverrides
    mods: ModShelf
    renderer: Renderer
    audio: Audio
    toasts: Toasts
    trace: Trace
    ready_note: Callable[[], str]

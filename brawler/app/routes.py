"""The shared screens, each with what it must be given. `registry.py` says which class shows it."""

from collections.abc import Callable
from dataclasses import dataclass

from brawler.app.navigation import Route
from brawler.app.play.highlights import Highlight
from brawler.app.play.live_match import LiveMatch
from brawler.app.play.training import Dojo
from brawler.app.widgets.shortcuts import Shortcut
from brawler.app.workshop.editing import Editing
from brawler.datafile.problem import Problem
from brawler.input.device import Device
from brawler.series.draft import Draft
from brawler.storage.profiles.records import Profile
from brawler.storage.replays.reader import Replay


class Title(Route):
    name = "title"


class MainMenu(Route):
    name = "menu"


class Select(Route):
    name = "select"


class MatchRules(Route):
    name = "rules"


class Items(Route):
    name = "items"


class Mutators(Route):
    name = "mutators"


class MutatorSets(Route):
    name = "mutator_sets"


class Playlists(Route):
    name = "playlists"


@dataclass(frozen=True)
class PlaylistEditor(Route):
    """`start` is the playlist to change, or for a new one, to begin from."""

    name = "playlist_editor"
    start: str | None
    is_new: bool


class HowToPlay(Route):
    name = "how_to_play"


class Hats(Route):
    name = "hats"


class Profiles(Route):
    name = "profiles"


@dataclass(frozen=True)
class Attach(Route):
    name = "attach"
    profile: Profile


@dataclass(frozen=True)
class NameEntry(Route):
    name = "naming"
    device: Device
    take: Callable[[str], None] | None = None
    """Is given the name, in place of a new profile."""


@dataclass(frozen=True)
class ConfigErrors(Route):
    name = "problems"
    problems: tuple[Problem, ...]


class Options(Route):
    name = "options"


class Phones(Route):
    name = "phones"


class OnlineRoom(Route):
    name = "online"


class CodeEntry(Route):
    name = "room_code"


class ServerEntry(Route):
    name = "server_address"


class Controls(Route):
    name = "controls"


@dataclass(frozen=True)
class Rebind(Route):
    name = "rebind"
    device: Device


@dataclass(frozen=True)
class PadSetup(Route):
    name = "pad_setup"
    device: Device


@dataclass(frozen=True)
class ChooseSeat(Route):
    name = "choose_seat"
    device: Device


class NextMatch(Route):
    """Begins a match, and shows it on the screen that its mode chooses."""

    name = "match"


class HostsMatch(Route):
    """For a guest: the match that the host has begun."""

    name = "match"


@dataclass(frozen=True)
class Fight(Route):
    name = "match"
    live: LiveMatch


@dataclass(frozen=True)
class Pause(Route):
    name = "pause"
    live: LiveMatch
    back_to: tuple[str, Route] | None = None
    """A labelled way out, in place of the rematch and character select."""


@dataclass(frozen=True)
class KillCam(Route):
    name = "kill_cam"
    live: LiveMatch


@dataclass(frozen=True)
class Results(Route):
    name = "results"
    live: LiveMatch


@dataclass(frozen=True)
class Retry(Route):
    name = "retry"
    real: LiveMatch
    then: Route | None = None
    """Without one, its results."""


@dataclass(frozen=True)
class Round(Route):
    """A fight in a series. The routes down to `Break` are given the round that was last played."""

    name = "match"
    live: LiveMatch


@dataclass(frozen=True)
class RoundKillCam(Route):
    name = "kill_cam"
    live: LiveMatch
    highlight: Highlight


@dataclass(frozen=True)
class Scoreboard(Route):
    name = "results"
    live: LiveMatch
    seconds: float


@dataclass(frozen=True)
class CharmDraft(Route):
    name = "draft"
    live: LiveMatch
    draft: Draft


@dataclass(frozen=True)
class Reel(Route):
    name = "reel"
    live: LiveMatch


@dataclass(frozen=True)
class Finale(Route):
    name = "finale"
    live: LiveMatch


@dataclass(frozen=True)
class Break(Route):
    name = "break"
    shortcuts: tuple[Shortcut, ...]


class Entries(Route):
    name = "tournament"


class Board(Route):
    name = "tournament_board"


class Bout(Route):
    name = "match"


class Training(Route):
    name = "dojo"


@dataclass(frozen=True)
class DojoMenu(Route):
    name = "dojo_menu"
    dojo: Dojo
    live: LiveMatch


class ReplayBrowser(Route):
    name = "replays"


@dataclass(frozen=True)
class WatchReplay(Route):
    name = "replay"
    replay: Replay


class Workshop(Route):
    name = "workshop"


class Mods(Route):
    name = "mods"


@dataclass(frozen=True)
class Editor(Route):
    name = "editor"
    editing: Editing


class EditorMenu(Editor):
    name = "editor_menu"


class Palette(Editor):
    name = "palette"


@dataclass(frozen=True)
class TryOut(Route):
    name = "try_out"
    live: LiveMatch
    editing: Editing

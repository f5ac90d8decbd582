"""Where a mode can add to the shared screens. One that adds nothing needs no code in `app`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from brawler.app import routes
from brawler.app.lobby.lobby import Lobby
from brawler.app.navigation import Navigator, Route
from brawler.app.play.live_match import LiveMatch
from brawler.app.play.tips import USUAL_TIPS, Tip
from brawler.app.widgets.help_entry import HelpEntry
from brawler.app.widgets.menu import MenuItem
from brawler.match.source import RunningMatch
from brawler.protocol.setup import MatchSetup, Result
from brawler.rules.modes import ModeRules
from brawler.storage.profiles.records import Profile
from brawler.view.renderer import Renderer


class ProfileSection(ABC):
    """A mode's part of the profiles screen. It lasts while that is open."""

    keeps: tuple[str, ...] = ()
    """Each follows the words "A profile keeps"."""

    @abstractmethod
    def figures(self, profile: Profile) -> dict[str, int]: ...

    @abstractmethod
    def page_count(self, profile: Profile) -> int: ...

    @abstractmethod
    def draw(self, renderer: Renderer, profile: Profile, page: int, seconds: float) -> None:
        """To the right of the record, and at its foot."""


class ModeScreens:
    """A subclass serves the modes of one `kind`, variants included, and overrides what it needs."""

    kind: ClassVar[str] = ""
    screens: ClassVar[Mapping[type[Route], Callable[..., Any]]] = {}
    """Its own routes, each with the class of its screen."""
    tips: ClassVar[Sequence[Tip]] = USUAL_TIPS
    offers_items: ClassVar[bool] = True
    """Whether the rules screen lets players choose powerups and hazards."""
    offers_retry: ClassVar[bool] = True
    keeps_replays: ClassVar[bool] = True

    def __init__(self, lobby: Lobby, navigator: Navigator) -> None:
        self.lobby, self.navigator = lobby, navigator

    # These are asked of every mode, whichever is chosen.

    @property
    def about(self) -> str:
        return self.lobby.rules.modes[self.kind].about

    def main_menu_items(self) -> Sequence[MenuItem]:
        return ()

    def help_chapters(self) -> Mapping[str, Sequence[HelpEntry]]:
        return {}

    def profile_section(self) -> ProfileSection | None:
        return None

    def claims(self, setup: MatchSetup) -> bool:
        """Whether a match of another mode is a part of its own play."""
        return False

    # These are asked of the mode that is chosen, or being played. None leaves the usual words.

    def ready_note(self) -> str | None:
        """Shown in character select once everyone is ready."""
        return None

    def erases(self) -> str:
        """What beginning a match would lose for good, if anything."""
        return ""

    def complete_setup(self, setup: MatchSetup) -> MatchSetup:
        return setup

    def join(self, setup: MatchSetup) -> None:
        """Online: the host has begun this match, and any save of it is the host's."""

    def play_route(self, live: LiveMatch) -> Route:
        return routes.Fight(live)

    def restart_label(self, match: RunningMatch) -> str | None:
        """In the pause menu."""
        return None

    def pause_items(self, live: LiveMatch) -> Sequence[MenuItem]:
        return ()

    def cost_of_leaving(self, match: RunningMatch) -> str | None:
        """In the pause menu, after "Quit?"."""
        return None

    def headline(self, result: Result) -> str | None:
        return None

    def play_on_label(self, match: RunningMatch, result: Result) -> str | None:
        """What South does on the results screen."""
        return None

    def figures(self, match: RunningMatch, seat: int) -> dict[str, int]:
        """They come first on that seat's plinth."""
        return {}


class ModeScreensByKind:
    def __init__(
        self, registered: Iterable[type[ModeScreens]], lobby: Lobby, navigator: Navigator
    ) -> None:
        self._by_kind = {each.kind: each(lobby, navigator) for each in registered}
        self._plain = ModeScreens(lobby, navigator)

    def __iter__(self) -> Iterator[ModeScreens]:
        return iter(self._by_kind.values())

    def of(self, mode: ModeRules) -> ModeScreens:
        return self._by_kind.get(mode.kind, self._plain)

    def of_match(self, match: RunningMatch) -> ModeScreens:
        return next((it for it in self if it.claims(match.setup)), self.of(match.mode_rules))

"""Signs profiles in and out, and has a thread keep them in step with their accounts."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import chain, count
from threading import Event, Thread

from brawler.account.client import Client, ServerError
from brawler.account.link import Link
from brawler.account.sign_in import SignIn
from brawler.account.sync import Syncer
from brawler.app.lobby.lobby import Lobby
from brawler.storage.profiles.records import LONGEST_NAME, Profile, tidy_name
from brawler.storage.saver import Saver

_FIRST_LOOK, _SOONEST, _LATEST, _PATIENCE_AT_QUIT = 1.0, 2.0, 45.0, 5.0
"""Seconds."""


class Accounts:
    """`allows_http` tells whether tokens may go to a server that is not encrypted."""

    def __init__(self, lobby: Lobby, saver: Saver, allows_http: Callable[[str], bool]) -> None:
        self._lobby, self._store, self._saver = lobby, lobby.profile_store, saver
        self._allows_http = allows_http
        self._syncer = Syncer(self._store, lobby.journeys, saver, self._client)
        self.troubles: dict[str, str] = {}
        """By profile's name, why its last sync failed."""
        self._thread: Thread | None = None
        self._woken, self._is_closing = Event(), False
        self._tonights: set[str] = set()
        """The tokens that were given since the game was opened."""
        self._leaving: deque[tuple[str, Link]] = deque()
        self._since, self._revisions = _SOONEST - _FIRST_LOOK, (-1, -1)

    def begin_sign_in(self, server: str, attaching: Profile | None = None) -> SignIn:
        words = f"{attaching.name} (matches: {attaching.matches})" if attaching else ""
        return SignIn(self._client(server), words)

    def profile_for(self, sign_in: SignIn) -> Profile | None:
        """The one that has been that account's before."""
        assert sign_in.granted
        links = self._syncer.links().items()
        name = next((name for name, it in links if it.account == sign_in.granted.account), "")
        return self._store.named(name)

    def namesake_of(self, sign_in: SignIn) -> Profile | None:
        """One that may be the player's own, from before they had an account."""
        assert sign_in.granted
        profile = self._store.named(sign_in.granted.name)
        return profile if profile and profile.name not in self._syncer.links() else None

    def finish_sign_in(self, sign_in: SignIn, profile: Profile | None) -> Profile:
        """Without a profile to attach, it makes one."""
        granted = sign_in.granted
        assert granted
        chosen = profile or self._store.add_profile(self._free_name(granted.name))
        assert chosen
        if (old := self._syncer.links().get(chosen.name)) and old.token:
            self._leaving.append(("", old))
        self._tonights.add(granted.access_token)
        self._syncer.attach(chosen.name, sign_in.server, granted, is_new=profile is None)
        self._wake()
        return chosen

    def sign_out(self, profile: Profile, *, is_deleted: bool = False) -> None:
        if (link := self._syncer.links().get(profile.name)) and link.token:
            self._leaving.append(("" if is_deleted else profile.name, link))
            self._wake()

    def pass_time(self, seconds: float) -> None:
        """It is not called during a fight, where even a thread's work could cost a frame."""
        self._since += seconds
        revisions = self._store.mirror.revision, self._lobby.journeys.revision
        if self._since >= (_LATEST if revisions == self._revisions else _SOONEST):
            self._since, self._revisions = 0, revisions
            if self._store.has_accounts:
                self._wake()

    def close(self) -> None:
        """Sends what is left, and signs out those who came for tonight."""
        if self._thread:
            self._is_closing = True
            self._woken.set()
            self._thread.join(_PATIENCE_AT_QUIT)

    def _client(self, server: str) -> Client:
        return Client(server, allows_http=self._allows_http(server))

    def _free_name(self, wanted: str) -> str:
        name = tidy_name(wanted) or "Player"
        others = (f"{name[: LONGEST_NAME - len(str(it)) - 1]} {it}" for it in count(2))
        return next(it for it in chain([name], others) if not self._store.named(it))

    def _wake(self) -> None:
        if self._thread is None:
            self._thread = Thread(target=self._work, name="accounts", daemon=True)
            self._thread.start()
        self._woken.set()

    def _work(self) -> None:
        is_last = False
        while not is_last and self._woken.wait():
            self._woken.clear()
            is_last = self._is_closing
            while self._leaving:
                self._leave(*self._leaving.popleft())
            for name, link in self._syncer.links().items():
                is_over = link.is_for_tonight and (is_last or link.token not in self._tonights)
                if link.token:
                    self._try(self._syncer.sign_out if is_over else self._syncer.sync, name, link)

    def _leave(self, name: str, link: Link) -> None:
        """Without a name, there is only a token to give back."""
        if not name:
            with suppress(ServerError):
                self._client(link.server).sign_out(link.token)
        elif not self._try(self._syncer.sign_out, name, link):
            self._syncer.forget_token(link)
            words = f"{name} is signed out. The server is away, so the profile stays here."
            self._saver.notes.append(words)

    def _try(self, job: Callable[[str, Link], object], name: str, link: Link) -> bool:
        try:
            job(name, link)
        except ServerError as error:
            self.troubles[name] = str(error)
            if error.code == "invalid_token":
                self._saver.notes.append(f"{name} was signed out. The profile stays on this sofa.")
            return False
        self.troubles.pop(name, None)
        return True

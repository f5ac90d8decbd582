"""Keeps this sofa's signed-in profiles in step with their accounts. For one thread at a time."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from sqlite3 import Connection
from typing import NamedTuple

from msgspec.structs import replace

from brawler.account import api
from brawler.account.client import Client, ServerError
from brawler.account.journeys import drop_journeys, journeys_of, take_journeys
from brawler.account.link import Link, find_link, links_in, write_link
from brawler.account.profile_rows import has_own_news, progress_of, reconcile, sound_choices
from brawler.account.progress import Progress, merged, news_for
from brawler.storage.journey_slots import JourneySlots
from brawler.storage.profiles import rows
from brawler.storage.profiles.store import ProfileStore
from brawler.storage.saver import Saver

_DISK_TAKES = 3


class _Known(NamedTuple):
    version: str = ""
    progress: Progress = Progress()


class Syncer:
    def __init__(
        self,
        store: ProfileStore,
        journeys: JourneySlots,
        saver: Saver,
        connect: Callable[[str], Client],
    ) -> None:
        self._mirror, self._machine = store.mirror, store.machine
        self._journeys, self._saver, self._connect = journeys, saver, connect
        self._known: dict[str, _Known] = {}
        """By token, what its account last held."""
        self._said: set[str] = set()

    def links(self) -> dict[str, Link]:
        """By their profiles' names. Any thread may ask."""
        with self._mirror.tables() as tables:
            names = {number: name for name, number in rows.ids_by_name(tables).items()}
            return {names[number]: link for number, link in links_in(tables) if number in names}

    def attach(self, name: str, server: str, granted: api.Granted, *, is_new: bool) -> None:
        """Any thread may call it. One that `is_new` goes on with this machine's last tally."""
        key = granted.account if is_new else secrets.token_hex(8)
        link = Link(key=key, server=server, account=granted.account, name=granted.name)
        link = replace(link, token=granted.access_token, is_for_tonight=not granted.remember)

        def attach(file: Connection) -> None:
            profile, own = rows.id_of(file, name), replace(link, is_visitor=is_new)
            if (old := dict(links_in(file)).get(profile or 0)) and old.account == link.account:
                own = replace(link, key=old.key, is_visitor=old.is_visitor)
            write_link(file, profile, replace(own, ledger=(old or link).ledger))

        self._mirror.change(attach)

    def sync(self, name: str, link: Link) -> bool:
        """Whether the account now has everything. Raises ServerError."""
        try:
            self._take(name, link, self._exchange(link, Progress()))
            self._saver.wait(_DISK_TAKES)
            if (own := self._written(link)) is None:
                return False
            own = replace(own, journeys=journeys_of(self._journeys, name))
            if (news := news_for(self._known[link.token].progress, own)) != Progress():
                self._take(name, link, self._exchange(link, news))
            return news_for(self._known[link.token].progress, own) == Progress()
        except ServerError as error:
            if error.code == "invalid_token":
                self.forget_token(link)
            raise

    def sign_out(self, name: str, link: Link) -> None:
        """A visitor's profile goes too, once the account has all of it. Raises ServerError."""
        is_safe = self.sync(name, link)
        self.forget_token(link)
        if is_safe and link.is_visitor:
            self._mirror.change(lambda file: _remove_if_synced(file, link.key))
            drop_journeys(self._journeys, name, [it for it in self.links() if it != name])
        with suppress(ServerError):  # It runs out by itself.
            self._connect(link.server).sign_out(link.token)

    def _exchange(self, link: Link, news: Progress) -> Progress:
        known = self._known.get(link.token, _Known())
        answer = self._connect(link.server).sync(link.token, api.SyncRequest(known.version, news))
        progress = merged(known.progress, news) if answer.progress is None else answer.progress
        self._known[link.token] = _Known(answer.version, progress)
        if answer.is_full:
            words = f"{link.name}'s account has no room for a journey. Its page can forget one."
            if words not in self._said:
                self._said.add(words)
                self._saver.notes.append(words)
        return progress

    def _take(self, name: str, link: Link, theirs: Progress) -> None:
        take_journeys(self._journeys, name, theirs.journeys)
        with self._mirror.tables() as tables:
            if not (found := find_link(tables, link.key)):
                return
            own, has_news = progress_of(tables, *found), has_own_news(tables, *found)
        lacking = news_for(own, replace(theirs, journeys=(), choices=sound_choices(theirs)))
        # A copy of the file that is taken to another machine counts in another tally.
        tally = sha256(f"{self._machine} {link.key}".encode()).hexdigest()[:16]
        now = round(time.time() * 1000)

        def take(file: Connection) -> None:
            if found := find_link(file, link.key):
                reconcile(file, *found, lacking, tally=tally, now=now)

        if has_news or lacking != Progress():
            self._mirror.change(take)

    def _written(self, link: Link) -> Progress | None:
        """A tally that was sent, and then lost in a crash, would come back and be counted again."""
        with self._mirror.tables() as tables:
            found = find_link(tables, link.key)
            return progress_of(tables, *found) if found and self._mirror.is_written else None

    def forget_token(self, link: Link) -> None:
        def forget(file: Connection) -> None:
            if (found := find_link(file, link.key)) and found[1].token == link.token:
                write_link(file, found[0], replace(found[1], token=""))

        self._known.pop(link.token, None)
        self._mirror.change(forget)


def _remove_if_synced(file: Connection, key: str) -> None:
    if (found := find_link(file, key)) and not has_own_news(file, *found):
        rows.remove_profile(file, found[0])

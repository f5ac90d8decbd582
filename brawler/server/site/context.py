"""What every handler may use."""

import asyncio
import unicodedata
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from typing import TypeVar

from aiohttp import web
from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError
from cachetools import LRUCache

from brawler.net.addresses import network_of
from brawler.net.token_bucket import Rate, TokenBucket
from brawler.server.store import attempts, keys
from brawler.server.store.database import Database

Found = TypeVar("Found")
_HASHES_AT_ONCE = 2
"""Each takes 64 MB."""
_UPLOADS = Rate(50_000, 12_000_000)
"""The bytes of one account, since merging them takes time."""


class Site:
    def __init__(self, database: Database, *, takes_registrations: bool = True) -> None:
        self.database, self.takes_registrations = database, takes_registrations
        self._hasher, self._threads = (
            PasswordHasher(),
            ThreadPoolExecutor(_HASHES_AT_ONCE, "argon2"),
        )
        self._uploads = LRUCache[str, TokenBucket](10_000)

    async def hash_password(self, password: str) -> str:
        return await asyncio.wrap_future(self._threads.submit(self._hasher.hash, _plain(password)))

    async def is_password(self, password: str, hashed: str | None) -> bool:
        """Without a hash it takes as long, so that the time tells nothing."""

        def verify() -> bool:
            try:
                return self._hasher.verify(hashed or self._nobodys, _plain(password))
            except (VerificationError, InvalidHashError):
                return False

        return await asyncio.wrap_future(self._threads.submit(verify))

    async def count_try(self, limit: attempts.Limit, who: str) -> None:
        if not await self.database.run(attempts.take, limit, who):
            raise web.HTTPTooManyRequests(headers={"Retry-After": str(limit.seconds)})

    def count_upload(self, account: str, size: int) -> None:
        if not self._uploads.setdefault(account, TokenBucket(_UPLOADS)).take(size):
            raise web.HTTPTooManyRequests

    async def guess(
        self, check: Callable[[], Awaitable[Found]], *limits: tuple[attempts.Limit, str]
    ) -> Found:
        """Only the guesses that find nothing count toward the limits."""
        for limit, who in limits:
            await self.count_try(limit, who)
        found = await check()
        for limit, who in limits if found else ():
            await self.database.run(attempts.give_back, limit, who)
        return found

    @cached_property
    def _nobodys(self) -> str:
        return self._hasher.hash(keys.new_token())


SITE = web.AppKey("site", Site)


def address_of(request: web.Request) -> str:
    return network_of(request.remote or "")


def _plain(password: str) -> bytes:
    """A phone and a desktop may type one accent in two ways."""
    return unicodedata.normalize("NFKC", password).encode(errors="replace")

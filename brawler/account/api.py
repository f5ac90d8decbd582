"""What a sofa and a server say about accounts. Signing in is the device flow of RFC 8628."""

from typing import Annotated

from msgspec import Meta, Struct

from brawler.account.progress import Progress

DEVICE_CODE, TOKEN, SYNC, SIGN_OUT = "/api/device", "/api/token", "/api/sync", "/api/sign-out"
APPROVAL_PAGE = "/link"
CLIENT_ID, GRANT_TYPE = "brawler", "urn:ietf:params:oauth:grant-type:device_code"
LONGEST_BODY = 3_900_000

Word = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,100}\Z")]


class DeviceCode(Struct):
    device_code: Word
    user_code: Annotated[Word, Meta(max_length=12)]
    verification_uri: str
    verification_uri_complete: str
    expires_in: int
    interval: Annotated[int, Meta(ge=1, le=60)] = 5


class Granted(Struct):
    access_token: Word
    expires_in: int
    account: Word
    name: Annotated[str, Meta(max_length=100)]
    remember: bool
    token_type: str = "Bearer"


class Failure(Struct):
    error: Annotated[str, Meta(max_length=100)]


class SyncRequest(Struct):
    """`version` is that of the progress which the sofa last had."""

    version: Annotated[str, Meta(max_length=100)] = ""
    news: Progress = Progress()


class SyncAnswer(Struct):
    """Without `progress`, it is what the sofa had, with its news."""

    version: Annotated[str, Meta(max_length=100)]
    progress: Progress | None = None
    is_full: bool = False
    """There was no room for a journey."""

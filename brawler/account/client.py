"""Calls a server's account routes, and waits for the answer. It is never for the main thread."""

import ssl
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import TypeVar
from urllib.parse import urlencode, urlsplit

import msgspec

from brawler.account import api
from brawler.net.addresses import is_confined, is_loopback

Answer = TypeVar("Answer")
_PATIENCE, _FORM = 10, "application/x-www-form-urlencoded"
_WORDS = {
    "access_denied": "It was refused on the phone.",
    "expired_token": "The code has run out.",
    "too_many": "Too many tries. Wait a few minutes.",
    "too_large": "The account is full.",
    "unavailable": "The server cannot reach its database.",
}


class ServerError(Exception):
    """`code` is the server's own word for a refusal, or nothing if it gave none."""

    def __init__(self, words: str, code: str = "") -> None:
        super().__init__(words)
        self.code = code


def is_exposed(server: str) -> bool:
    """Whether what is sent there could be read on the way."""
    parts = urlsplit(server)
    return parts.scheme != "https" and not is_loopback(parts.hostname or "")


class Client:
    """Its methods raise ServerError. It follows no redirect, which could lead a token elsewhere."""

    def __init__(self, server: str, *, allows_http: bool = False) -> None:
        self.server, self._allows_http = server, allows_http

    def device_code(self, machine: str, profile: str = "") -> api.DeviceCode:
        """`profile` describes a local one that is to be attached."""
        form = {"client_id": api.CLIENT_ID, "machine": machine, "profile": profile}
        return self._post(api.DEVICE_CODE, form, api.DeviceCode)

    def token(self, device_code: str) -> api.Granted:
        form = {"client_id": api.CLIENT_ID, "grant_type": api.GRANT_TYPE}
        return self._post(api.TOKEN, form | {"device_code": device_code}, api.Granted)

    def sync(self, token: str, request: api.SyncRequest) -> api.SyncAnswer:
        return self._post(api.SYNC, request, api.SyncAnswer, token)

    def sign_out(self, token: str) -> None:
        self._post(api.SIGN_OUT, {}, dict, token)

    def _post(self, path: str, body: object, kind: type[Answer], token: str = "") -> Answer:
        if is_exposed(self.server) and not self._allows_http:
            raise ServerError("This server is not encrypted. Online can allow that.", "exposed")
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        if isinstance(body, dict):
            data, headers["Content-Type"] = urlencode(body).encode(), _FORM
        else:
            data, headers["Content-Type"] = msgspec.json.encode(body), "application/json"
        status, answer = self._exchange(path, data, headers)
        try:
            if status == 200:
                return msgspec.json.decode(answer, type=kind)
            code = msgspec.json.decode(answer, type=api.Failure).error
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise ServerError("That is no server of this version of Brawler.") from None
        raise ServerError(_WORDS.get(code, "The server has refused."), code)

    def _exchange(self, path: str, data: bytes, headers: dict[str, str]) -> tuple[int, bytes]:
        parts = urlsplit(self.server)
        if is_confined() and not is_loopback(parts.hostname or ""):
            raise ServerError("BRAWLER_LISTEN keeps the game to this machine.")
        kind = HTTPSConnection if parts.scheme == "https" else HTTPConnection
        try:
            with closing(kind(parts.netloc, timeout=_PATIENCE)) as connection:
                connection.request("POST", parts.path + path, data, headers)
                answer = connection.getresponse()
                body = answer.read(api.LONGEST_BODY)
                if answer.length:
                    raise ServerError("The server's answer was cut short.")
                return answer.status, body
        except ssl.SSLCertVerificationError:
            raise ServerError("The server has no certificate that this machine trusts.") from None
        except (OSError, HTTPException, ValueError):
            raise ServerError("The server does not answer.") from None

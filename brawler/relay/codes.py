"""The code of a room, and the address of a server, as people read and type them.

A code is a secret and one letter that checks the rest. Without a server it begins with the host's
address, in as few letters as the kind of network allows. Its length tells which kind it is.
"""

import secrets
import unicodedata
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple
from urllib.parse import urlsplit

from brawler.datafile.problem import printable

LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32. Whoever types an O, an I or an L means a digit."""
USUAL_PORTS = range(8430, 8446)
LONGEST_CODE = 17
_ON_A_SERVER, _DIRECT = 7, 6
"""The letters of a secret. A server holds many rooms, any of which a guess could hit."""
_HOME = IPv4Network("192.168.0.0/16")
_PRIVATE = tuple(map(IPv4Network, ("10.0.0.0/8", "172.0.0.0/8", "100.0.0.0/8", "127.0.0.0/8")))
_LOOK_ALIKES = str.maketrans("OIL", "011")


class CodeError(ValueError):
    """It cannot be a code, or the address of a server."""


class Endpoint(NamedTuple):
    ip: str
    port: int


class RoomCode(NamedTuple):
    """With a `host`, it needs no server."""

    secret: str
    host: Endpoint | None = None

    def __str__(self) -> str:
        letters = (_letters_for(self.host) if self.host else "") + self.secret
        letters += _check_letter(letters)
        groups = [letters[at : at + 4] for at in range(0, len(letters), 4)]
        return "-".join(groups) if len(groups[-1]) > 1 else "-".join(groups[:-1]) + groups[-1]


def new_secret(*, direct: bool) -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(_DIRECT if direct else _ON_A_SERVER))


def parse_code(typed: str) -> RoomCode:
    """Raises CodeError."""
    plain = unicodedata.normalize("NFKC", typed).upper().translate(_LOOK_ALIKES)
    letters = "".join(filter(str.isalnum, plain))
    if strange := [letter for letter in letters if letter not in LETTERS]:
        raise CodeError(f"No room's code has '{printable(strange[0])}' in it.")
    body = letters[:-1]
    if len(body) not in (_ON_A_SERVER, _DIRECT + 4, _DIRECT + 6, _DIRECT + 10):
        raise CodeError(f"A room's code has 8, 11, 13 or 17 letters, not {len(letters)}.")
    if letters[-1] != _check_letter(body):
        raise CodeError("One of the code's letters is wrong. Check it against the host's screen.")
    if len(body) == _ON_A_SERVER:
        return RoomCode(body)
    return RoomCode(body[-_DIRECT:], _endpoint_in(body[:-_DIRECT]))


def server_url(typed: str) -> str:
    """A bare name is plain http, on the usual port. Raises CodeError."""
    text = typed.strip()
    try:
        parts = urlsplit(text if "://" in text else f"http://{text}")
        scheme = {"ws": "http", "wss": "https"}.get(parts.scheme, parts.scheme)
        is_sound = scheme in ("http", "https") and text.isprintable() and " " not in text
        if is_sound and parts.hostname and parts.port != 0 and "@" not in parts.netloc:
            port = "" if parts.port or "://" in text else f":{USUAL_PORTS[0]}"
            return f"{scheme}://{parts.netloc.lower().rstrip(':')}{port}{parts.path.rstrip('/')}"
    except ValueError:
        pass
    raise CodeError(
        f"'{printable(text[:80])}' is not a server's address, such as https://example.org."
    )


def _letters_for(host: Endpoint) -> str:
    ip, usual = IPv4Address(host.ip), host.port in USUAL_PORTS
    number, count = int(ip) << 16 | host.port, 10
    if usual and ip in _HOME:
        number, count = (int(ip) & 0xFFFF) << 4 | USUAL_PORTS.index(host.port), 4
    elif usual and (kinds := [kind for kind, network in enumerate(_PRIVATE) if ip in network]):
        number = (kinds[0] << 24 | int(ip) & 0xFFFFFF) << 4 | USUAL_PORTS.index(host.port)
        count = 6
    return "".join(LETTERS[number >> 5 * place & 31] for place in reversed(range(count)))


def _endpoint_in(letters: str) -> Endpoint:
    number = 0
    for letter in letters:
        number = number << 5 | LETTERS.index(letter)
    if len(letters) == 10:
        return Endpoint(str(IPv4Address(number >> 16 & 0xFFFFFFFF)), number & 0xFFFF)
    network = _HOME if len(letters) == 4 else _PRIVATE[number >> 28]
    return Endpoint(str(network[number >> 4 & 0xFFFFFF]), USUAL_PORTS[number & 15])


def _check_letter(letters: str) -> str:
    """Odd weights, so that any one wrong letter changes it."""
    weighed = (LETTERS.index(letter) * (2 * place + 1) for place, letter in enumerate(letters))
    return LETTERS[sum(weighed) % len(LETTERS)]

"""Random secrets, of which only hashes are stored."""

import secrets
from hashlib import sha256

_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""As RFC 8628 suggests: no vowels to spell words with, and no digits to mistake."""


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_id() -> str:
    return secrets.token_hex(16)


def new_code(groups: int) -> str:
    """For people to type. Each group holds 17 bits."""
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(groups))


def hash_of(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def hash_of_code(typed: str) -> str:
    return hash_of("".join(filter(str.isalnum, typed)).upper())

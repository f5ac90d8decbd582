"""Whether two copies of the game would play a match alike."""

from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

_SHARED = (
    "protocol",
    "datafile",
    "rules",
    "mapmaking",
    "sim",
    "bots",
    "modes",
    "match",
    "series",
    "online",
)


@cache
def game_version() -> str:
    """The number, and a digest of the code that decides a match, since checkouts share a number."""
    package, digest = Path(__file__).parents[1], sha256()
    sources = (path for name in _SHARED for path in (package / name).rglob("*.py"))
    for path in sorted(sources, key=Path.as_posix):
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return f"{version('brawler')} ({digest.hexdigest()[:6]})"

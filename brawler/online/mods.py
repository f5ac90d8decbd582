"""The host's rules and art, as plain data. A guest checks them as it would any file."""

import re
import zlib
from hashlib import sha256
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from brawler.datafile.assets import MOST_FILES, Assets
from brawler.datafile.node import Node
from brawler.datafile.problem import Place
from brawler.datafile.tree_builder import DEEPEST_NESTING
from brawler.online.messages import inflate
from brawler.relay.limits import LONGEST_PARCEL

_FOLDER = r"(?!(con|prn|aux|nul|com\d|lpt\d)[./])[a-z0-9_]{1,60}"
"""Windows takes a few names for devices."""
_ART_NAME = re.compile(
    rf"^({_FOLDER}/){{0,3}}{_FOLDER}(\.[a-z0-9_]{{1,60}}){{0,2}}\.(svg|png|yaml|wav|ogg|flac|mp3)\Z"
)
_Art = Annotated[
    dict[Annotated[str, Meta(pattern=_ART_NAME.pattern)], bytes], Meta(max_length=MOST_FILES)
]
_PLACE = Place("the host's rules")
_MOST_RULE_BYTES, _MOST_VALUES, _MOST_ART_BYTES = 6_000_000, 200_000, LONGEST_PARCEL - 100_000


def pack_rules(files: Node) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(files.plain(nulls=True)))


def digest_of(parcel: bytes) -> str:
    return sha256(parcel).hexdigest()[:16]


def unpack_rules(parcel: bytes) -> Node:
    """Raises ValueError unless it is a tree that files could have held."""
    try:
        plain = msgspec.msgpack.decode(inflate(parcel, _MOST_RULE_BYTES), type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(error) from None
    level: list[object] = [plain]
    values = 0
    for _ in range(DEEPEST_NESTING + 3):
        if (values := values + len(level)) > _MOST_VALUES:
            raise ValueError("it is too large")
        level = [inner for value in level for inner in _inside(value)]
    if level:
        raise ValueError("it is nested too deep")
    return Node.of(plain, _PLACE)


def pack_art(assets: Assets) -> tuple[bytes, int]:
    """All that does not ship, the smallest first, and how many files there was no room for."""
    paths = {it.name: it.path for it in assets.files if it.layer and _ART_NAME.match(it.name)}
    art, room = dict[str, bytes](), _MOST_ART_BYTES
    sizes = {name: path.stat().st_size for name, path in paths.items() if path.is_file()}
    for name in sorted(sizes, key=sizes.__getitem__):
        if (room := room - sizes[name] - len(name) - 10) >= 0:
            art[name] = paths[name].read_bytes()
    return zlib.compress(msgspec.msgpack.encode(art), 1), len(paths) - len(art)


def unpack_art(parcel: bytes) -> dict[str, bytes]:
    """By name, as in `things/pine.svg`. Raises ValueError if any is not safe as a path."""
    try:
        art: dict[str, bytes] = msgspec.msgpack.decode(inflate(parcel, LONGEST_PARCEL), type=_Art)
    except msgspec.DecodeError as error:
        raise ValueError(error) from None
    return art


def _inside(value: object) -> list[object]:
    if isinstance(value, dict) and all(isinstance(key, str) for key in value):
        return [*value, *value.values()]
    if isinstance(value, list):
        return value
    if value is None or (isinstance(value, str) and "\0" not in value):
        return []
    raise ValueError("it holds something that is not text")

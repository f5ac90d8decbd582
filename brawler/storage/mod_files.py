"""Packs, adds, orders and removes mods. Only data is ever copied, and only to where it belongs."""

import io
import json
import os
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple

from brawler.datafile.mods import (
    MANIFEST,
    ORDER_FILE,
    Mod,
    installed_mods,
    mods_folder,
    read_manifest,
)
from brawler.datafile.problem import printable
from brawler.storage.files import write_whole

MOST_FILES, MOST_BYTES, _DEEPEST = 5000, 100_000_000, 8
_DATA = (".yaml", ".yml", ".svg", ".png", ".wav", ".ogg", ".flac", ".mp3", ".txt", ".md")
_OWN_FOLDERS = ("assets", "arenas", "playlists", "regions")
_PASSED_OVER = (".", "~", "#", "__MACOSX", "schemas")
_UNSAFE = re.compile(
    r'[<>:"|?*\x00-\x1f]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE
)
"""In a part of a path, on any system."""

Files = dict[PurePosixPath, bytes]


class ModError(Exception):
    def __init__(self, words: str) -> None:
        super().__init__(printable(words))


class Contents(NamedTuple):
    files: Files
    left_out: list[str]
    """Whatever is not data."""


def read_mod(source: Path) -> Contents:
    """A folder or a zip. Raises ModError."""
    files, left_out, room = Files(), [], MOST_BYTES
    with _explained(f"{source.name} cannot be read"):
        for number, (name, opened) in enumerate(
            _in_folder(source) if source.is_dir() else _in_zip(source)
        ):
            if number >= MOST_FILES:
                raise ModError(f"{source.name} holds over {MOST_FILES:,} files.")
            if name.suffix.lower() not in _DATA:
                left_out.append(str(name))
                continue
            with opened() as file:
                files[name] = file.read(room + 1)
            if (room := room - len(files[name])) < 0:
                raise ModError(f"{source.name} unpacks to over {MOST_BYTES // 1_000_000} MB.")
    if all(name.suffix.lower() in (".txt", ".md") for name in files):
        raise ModError(f"{source.name} holds no rules, art or sound.")
    return Contents(_unwrapped(files), left_out)


def write_zip(files: Files, out: Path) -> None:
    """Without a manifest, it gets one with the file's name. Raises ModError."""
    if not any(str(name).lower() in (MANIFEST, "mod.yml") for name in files):
        text = f"id: {id_from(out.stem)}\nname: {json.dumps(out.stem[:60])}\n"
        files = files | {PurePosixPath(MANIFEST): text.encode()}
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(str(name)), files[name], zipfile.ZIP_DEFLATED)
    with _explained(f"{out} cannot be written"):
        write_whole(out, data.getvalue())


def add_mod(source: Path) -> tuple[str, list[str]]:
    """Switches it on. Returns its id, and what was left out. Raises ModError or DataError."""
    files, left_out = read_mod(source)
    with _explained("The mod cannot be added"):
        mods_folder().mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".adding", dir=mods_folder()) as draft:
            for name, data in files.items():
                (path := Path(draft, "mod", name)).parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
            named = source.resolve().name if source.is_dir() else source.stem
            mod_id = id_from(read_manifest(Path(draft, "mod")).id or named)
            switches = {mod.id: mod.is_on for mod in installed_mods()} | {mod_id: True}
            if (place := mods_folder() / mod_id).exists():
                _put_away(place)
            Path(draft, "mod").rename(place)
        _write_switches(switches)
    return mod_id, left_out


def remove_mod(mod: Mod) -> Path:
    """Returns where it is kept. Raises ModError."""
    with _explained("The mod cannot be removed"):
        return _put_away(mod.folder)


def arrange_mods(mods: Sequence[Mod]) -> None:
    """Raises ModError."""
    with _explained("The mods' order cannot be saved"):
        _write_switches({mod.id: mod.is_on for mod in mods})


def id_from(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    words = "_".join(re.findall("[a-z0-9]+", plain))[:40] or f"{zlib.crc32(os.fsencode(name)):x}"
    return words if words[0].isalpha() and not _UNSAFE.search(words) else f"mod_{words}"


def _write_switches(switches: dict[str, bool]) -> None:
    write_whole(mods_folder() / ORDER_FILE, json.dumps(switches, indent=1).encode())


def _put_away(folder: Path) -> Path:
    """It may have been edited where it lay, so it is not deleted."""
    (shelf := mods_folder() / "_removed").mkdir(exist_ok=True)
    places = (shelf / f"{folder.name}-{number}" for number in count(1))
    return folder.rename(next(place for place in places if not place.exists()))


def _in_folder(folder: Path) -> Iterator[tuple[PurePosixPath, Callable[[], IO[bytes]]]]:
    """A link is not followed, since it could put any of the user's files into a zip."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith(_PASSED_OVER))
        for path in (Path(parent, name) for name in sorted(names)):
            if path.is_file() and not path.is_symlink() and not path.name.startswith(_PASSED_OVER):
                yield _safe(path.relative_to(folder).as_posix()), partial(_open, path)


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _in_zip(path: Path) -> Iterator[tuple[PurePosixPath, Callable[[], IO[bytes]]]]:
    with zipfile.ZipFile(path) as archive:
        for entry in archive.infolist():
            name = entry.filename.replace("\\", "/").removeprefix("./")
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ModError(f"{path.name} is packed in an unusual way. Use a plain zip.")
            is_hidden = any(it != ".." and it.startswith(_PASSED_OVER) for it in name.split("/"))
            if name and not (name.endswith("/") or is_hidden):
                yield _safe(name), partial(archive.open, entry)


def _safe(name: str) -> PurePosixPath:
    parts = name.split("/")
    if len(parts) > _DEEPEST or any(not it or "\\" in it or _UNSAFE.search(it) for it in parts):
        raise ModError(f"'{name[:100]}' is not a name that a mod's file may have.")
    return PurePosixPath(name)


def _unwrapped(files: Files) -> Files:
    """People zip the folder as often as what is in it."""
    while len(tops := {name.parts[0] for name in files}) == 1:
        if tops.pop().lower() in _OWN_FOLDERS or any(len(name.parts) == 1 for name in files):
            break
        files = {PurePosixPath(*name.parts[1:]): data for name, data in files.items()}
    return files


@contextmanager
def _explained(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ModError(f"{what}: {error.strerror or error}.") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise ModError(f"{what}: it is no zip, or is damaged or locked.") from None

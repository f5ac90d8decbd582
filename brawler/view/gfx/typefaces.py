"""Which typeface draws each letter: the game's own, two that come with it, then the system's."""

import unicodedata
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple

import font_fredoka_one
import font_source_sans_pro
import noto_cjk_sans_jp_bold
import pygame
import pygame.freetype

MAIN: str = font_fredoka_one.font_files["FredokaOne"]
_EUROPEAN: str = font_source_sans_pro.font_files_ttf["SourceSansProBlack"]
_EAST_ASIAN = str(noto_cjk_sans_jp_bold.FONT_PATH)
_SHIPPED = MAIN, _EUROPEAN, _EAST_ASIAN
ENLARGED = {_EUROPEAN: 1.08}
"""So that its capitals are as tall as the main one's."""
_SHAPED = {
    "arabic": "Arab",
    "hebrew": "Hebr",
    "devanagari": "Deva",
    "bengali": "Beng",
    "tamil": "Taml",
    "telugu": "Telu",
    "thai": "Thai",
}
"""The scripts whose letters join or change places, and the codes by which SDL knows them."""
RIGHT_TO_LEFT = ("Arab", "Hebr")
_SYSTEM_FAMILIES = (
    *("segoeui", "nirmalaui", "leelawadeeui", "ebrima", "segoeuisymbol"),  # Windows
    *("geezapro", "thonburi", "arialunicodems"),  # macOS
    *(f"notosans{script}" for script in ("", *_SHAPED, "armenian", "georgian", "ethiopic")),
    *("dejavusans", "freesans"),
)


class Run(NamedTuple):
    """Letters in a row that one typeface draws."""

    typeface: str
    text: str
    script: str = ""


class _SystemTypefaces:
    """Listing them can take a second, so it is done only when wanted, and off the main thread."""

    def __init__(self) -> None:
        self.found: tuple[str, ...] = ()
        self._search: Future[None] | None = None

    def look(self) -> Future[None]:
        self._search = self._search or ThreadPoolExecutor(1).submit(self._find)
        return self._search

    def _find(self) -> None:
        paths = []
        for path in filter(
            None, (pygame.font.match_font(it, bold=True) for it in _SYSTEM_FAMILIES)
        ):
            with suppress(OSError, pygame.error):
                _face(path)
                paths.append(path)
        self.found = tuple(dict.fromkeys(paths))


system_typefaces = _SystemTypefaces()


def can_draw(letter: str) -> bool:
    """It may wait for the system's typefaces, unless they were looked for ahead."""
    if _first_with(letter, _SHIPPED):
        return True
    system_typefaces.look().result()
    return _first_with(letter, system_typefaces.found) is not None


@lru_cache(maxsize=1500)
def runs_of(text: str, system: tuple[str, ...]) -> tuple[Run, ...]:
    """A letter that no typeface has is drawn as a crossed box."""
    if text.isascii():
        return (Run(MAIN, text),)
    runs: list[Run] = []
    for letter in unicodedata.normalize("NFC", text):
        if (typeface := _first_with(letter, (*_SHIPPED, *system))) is None:
            system_typefaces.look()
        script = _SHAPED.get(unicodedata.name(letter, "").partition(" ")[0].lower(), "")
        run = Run(typeface or _EAST_ASIAN, letter, script)
        if runs and _continues(runs[-1], run):
            runs[-1] = runs[-1]._replace(text=runs[-1].text + letter)
        else:
            runs.append(run)
    return tuple(runs)


def _continues(run: Run, letter: Run) -> bool:
    """A mark stays with its letter, and words that run from the right stay in their order."""
    if unicodedata.combining(letter.text) or (run.script in RIGHT_TO_LEFT and letter.text == " "):
        return _first_with(letter.text, (run.typeface,)) is not None
    return (run.typeface, run.script) == (letter.typeface, letter.script)


def _first_with(letter: str, typefaces: tuple[str, ...]) -> str | None:
    return next((path for path in typefaces if _face(path).get_metrics(letter)[0]), None)


@cache
def _face(path: str) -> pygame.freetype.Font:
    """Only asked what it has, which `pygame.Font` cannot say."""
    pygame.freetype.init()
    return pygame.freetype.Font(path, 16)

"""The icon and the version that Windows shows for the programs."""

from pathlib import Path

import pygame
from PIL import Image, ImageOps
from PyInstaller.utils.win32 import versioninfo as info

from brawler.app.shell.window import ICON
from brawler.cli.graphics import make_renderer

_SIDE, _US_ENGLISH, _UNICODE = 256, 0x409, 1200


def icon_file(folder: Path) -> str:
    face = make_renderer(None).library.sprite(ICON._replace(size=6)).image
    picture = Image.frombytes("RGBa", face.size, pygame.image.tobytes(face, "RGBA"))
    ImageOps.pad(picture.convert("RGBA"), (_SIDE, _SIDE)).save(path := folder / "brawler.ico")
    return str(path)


def version_info(version: str, program: str) -> info.VSVersionInfo:
    numbers = (*map(int, version.split(".")[:3]), 0)
    words = dict.fromkeys(("ProductName", "FileDescription"), "Brawler")
    words |= dict.fromkeys(("ProductVersion", "FileVersion"), version)
    words["OriginalFilename"] = f"{program}.exe"
    strings = [info.StringStruct(*pair) for pair in words.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [
            info.StringFileInfo([info.StringTable(f"{_US_ENGLISH:04X}{_UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [_US_ENGLISH, _UNICODE])]),
        ],
    )

"""Writes a mod's files, and shows what `check`, the game and the mixer make of them."""

from io import BytesIO

import numpy as np
import pygame
import soundfile
from PIL import Image

from brawler.cli.check import check
from brawler.cli.graphics import make_renderer
from brawler.datafile.problem import DataError
from brawler.view.sprites.skeleton import SpriteKey

GREEN = "#12ab34"
SQUARE = f'<rect width="40" height="40" fill="{GREEN}"/>'
ACID = {
    "terrain.yaml": "grounds: {acid: {look: acid, statuses: {burning: 5}}}",
    "arenas/pit.yaml": """name: Pit
theme: dusk
floor: grass
legend: {"!": {ground: acid}}
map: |
  S..............S
  ......!!!!......
  ......!!!!......
  S..............S
""",
}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def svg(inside=SQUARE, root='viewBox="0 0 40 40"', before=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"{before}<svg {spaces} {root}>\n{inside}</svg>"


def png(width, height, mode="RGBA"):
    file = BytesIO()
    Image.new("RGB", (width, height), GREEN).convert(mode, palette=1).save(file, "PNG")
    return file.getvalue()


def recording(seconds, kind="WAV", rate=8000, channels=1, subtype=None):
    file, tone = BytesIO(), np.sin(np.arange(int(seconds * rate)) * 0.3) * 0.1
    soundfile.write(file, np.tile(tone[:, None], channels), rate, subtype, format=kind)
    return file.getvalue()


def problems_of(folder):
    """The lines that `brawler check` prints, without the folder."""
    try:
        check([folder])
    except DataError as error:
        return [
            str(each).replace("\\", "/").split(f"{folder.name}/", 1)[-1] for each in error.problems
        ]
    return []


def drawn(folder, look):
    """Its sprite, and the notices that drawing it brought."""
    library = make_renderer(folder).library
    return library.sprite(SpriteKey(look)), " ".join(library.problems)


def area(sprite, colour=GREEN):
    return pygame.mask.from_threshold(sprite.image, colour, (3, 3, 3, 255)).count()

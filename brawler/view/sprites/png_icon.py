"""An icon that was saved as a PNG."""

from pathlib import Path

import pygame

from brawler.datafile.problem import Place, refusal
from brawler.view.sprites.svg_model import ICON_SIDE, SvgModel

MOST_BYTES, WIDEST = 8_000_000, 4096
_KEPT_SIDE = 384
"""Pixels: the largest that an icon is drawn, on a 4K screen."""


def read_png(path: Path) -> SvgModel:
    """Raises DataError. Its size is checked before any pixel is unpacked."""
    from PIL.PngImagePlugin import PngImageFile  # Pillow would slow the launch.

    try:
        if not path.is_file() or path.stat().st_size > MOST_BYTES:
            raise refusal(str(path), 1, f"an icon must be a file of up to {MOST_BYTES / 1e6:g} MB.")
        with PngImageFile(path) as file:
            if max(file.size) > WIDEST:
                cause = (
                    f"it is {file.width} by {file.height} pixels. Shrink it to {WIDEST} or less."
                )
                raise refusal(str(path), 1, cause)
            image = file.convert("RGBA")
    except (OSError, SyntaxError, ValueError) as error:
        raise refusal(str(path), 1, f"this is not a sound PNG: {error}.") from None
    image.thumbnail((_KEPT_SIDE, _KEPT_SIDE))
    model = SvgModel(Place(str(path)))
    model.picture = pygame.image.frombytes(image.tobytes(), image.size, "RGBA")
    width, height = (side * ICON_SIDE / max(image.size) for side in image.size)
    model.box = -width / 2, -height / 2, width, height
    return model

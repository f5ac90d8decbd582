"""Loads pygame, which only the commands that draw should wait for."""

import sys
from typing import TYPE_CHECKING

from brawler.cli.options import BadInputError, RendererName
from brawler.datafile.assets import Assets
from brawler.datafile.folders import ExtraFolders, asset_folders
from brawler.rules.loading.mod_check import mod_folders
from brawler.rules.root import Rules

if TYPE_CHECKING:
    from brawler.view.backends.gl import GlBackend
    from brawler.view.renderer import Renderer

_WRONG_PYGAME = """\
Brawler needs pygame-ce, but plain pygame is installed in its place, or over it. To fix it:
    pip uninstall -y pygame pygame-ce
    pip install pygame-ce"""


def require_pygame_ce() -> None:
    try:
        import pygame
    except ImportError:
        sys.exit(_WRONG_PYGAME)
    if not getattr(pygame, "IS_CE", False):
        sys.exit(_WRONG_PYGAME)


def make_renderer(config: ExtraFolders, lines: int = 720, *, lazily: bool = False) -> "Renderer":
    require_pygame_ce()
    from brawler.view.renderer import Renderer
    from brawler.view.sprites.schemas import ArtData, read_recipes

    assets = Assets(asset_folders(config, mod_folders()))
    return Renderer(assets, ArtData(assets) if lazily else read_recipes(assets), lines)


def print_art_problems(assets: Assets, rules: Rules) -> None:
    """For a command with no window to say why it drew a stand-in."""
    from brawler.lint.asset_check import check_names

    check_names(assets, rules.source)
    for problem in sorted(assets.problems):
        print(problem, file=sys.stderr)


def headless_backend(name: RendererName) -> "GlBackend | None":
    """GL with no window, or None for software."""
    if name is RendererName.SOFTWARE:
        return None
    from brawler.view.backends.backend import NoGlError
    from brawler.view.backends.gl import GlBackend

    try:
        backend = GlBackend(headless=True)
    except NoGlError as error:
        if name is RendererName.GL:
            raise BadInputError(
                f"OpenGL cannot be used: {error}. Try --renderer software."
            ) from None
        return None
    return backend if name is RendererName.GL or backend.has_hardware else None

"""The few calls of SDL's that pygame does not pass on."""

import ctypes
import sys
from functools import cache
from pathlib import Path

import pygame


@cache
def _library() -> ctypes.CDLL:
    """The copy that pygame has loaded, because any other would have pads of its own."""
    if sys.platform == "win32":
        library = ctypes.CDLL(str(Path(pygame.__file__).with_name("SDL2.dll")))
    else:  # A look-up in an extension module also searches what it links to.
        library = ctypes.CDLL(pygame.joystick.__file__)
    library.SDL_GameControllerFromInstanceID.restype = ctypes.c_void_p
    library.SDL_GetWindowFromID.restype = ctypes.c_void_p
    library.SDL_GetPlatform.restype = ctypes.c_char_p
    library.SDL_JoystickNameForIndex.restype = ctypes.c_char_p
    return library


def set_hint(name: str, value: str) -> None:
    """Unlike an environment variable, it reaches pads that are open already."""
    _library().SDL_SetHint(name.encode(), value.encode())


def add_mapping(line: str) -> bool:
    return bool(_library().SDL_GameControllerAddMapping(line.encode()) >= 0)


def name_at(index: int) -> str:
    """A device may report any bytes, or none, and pygame raises on those that are not UTF-8."""
    name: bytes = _library().SDL_JoystickNameForIndex(index) or b""
    return name.decode(errors="ignore")


def wait_for_vsync() -> None:
    """For the current GL context. A driver may refuse."""
    _library().SDL_GL_SetSwapInterval(1)


def reset_gl_attributes() -> None:
    _library().SDL_GL_ResetAttributes()


def drawable_size(window: pygame.Window) -> tuple[int, int]:
    """A GL window's pixels, of which a scaled desktop has more than its size."""
    width, height = ctypes.c_int(), ctypes.c_int()
    handle = ctypes.c_void_p(_library().SDL_GetWindowFromID(window.id))
    _library().SDL_GL_GetDrawableSize(handle, ctypes.byref(width), ctypes.byref(height))
    return width.value, height.value


def platform() -> str:
    """As mappings spell it."""
    name: bytes = _library().SDL_GetPlatform()
    return name.decode()


def has_button(instance_id: int, button: int) -> bool:
    return bool(_library().SDL_GameControllerHasButton(_opened(instance_id), button))


def has_axis(instance_id: int, axis: int) -> bool:
    return bool(_library().SDL_GameControllerHasAxis(_opened(instance_id), axis))


def _opened(instance_id: int) -> ctypes.c_void_p:
    return ctypes.c_void_p(_library().SDL_GameControllerFromInstanceID(instance_id))

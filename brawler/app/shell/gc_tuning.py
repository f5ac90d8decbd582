"""Keeps the garbage collector out of the frames, and the heap from swelling over an evening."""

import ctypes
import gc
import platform

_MOST_UNTIDY, _TIDYINGS = 10_000, 60
_M_MMAP_THRESHOLD, _BIG_BLOCK = -3, 1 << 20
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def give_back_big_blocks() -> None:
    """Left alone, glibc carves freed canvases and tunes into sprites, and holds 35 MB more."""
    if _GLIBC:
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, _BIG_BLOCK)


def sweep_memory() -> None:
    """Between matches. What is left is set aside, so that no collection in play is a long one."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    gc.set_threshold(_MOST_UNTIDY)
    if _GLIBC:  # Or it keeps for ever what a close-up needed for two seconds.
        _GLIBC.malloc_trim(0)


def tidy_memory() -> None:
    """In spare time, and a little at once, so that the collector need never start by itself."""
    gc.collect(0 if gc.get_count()[1] < _TIDYINGS else 1)

"""A release's files, for the tools that measure against one."""

import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
FIRST_RELEASE = "58d460a"
HEADLESS = {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
}


@contextmanager
def checked_out(commit: str = FIRST_RELEASE) -> Iterator[Path]:
    """A temporary folder, with the commit's files in `release`."""
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(Path(folder, "release"), filter="data")
        yield Path(folder)

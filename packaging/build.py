"""Builds the game for this system, into dist/SYSTEM/brawler and an archive beside that.

pip install . pyinstaller && python packaging/build.py
"""

import platform
import shutil
from importlib.metadata import version
from pathlib import Path

import PyInstaller.__main__

ROOT = Path(__file__).resolve().parents[1]


def main() -> None:
    system = platform.system().lower()
    out, work = ROOT / "dist" / system, ROOT / "build" / system
    places = ["--distpath", str(out), "--workpath", str(work)]
    spec = ROOT / "packaging" / "brawler.spec"
    PyInstaller.__main__.run(["--noconfirm", "--log-level", "WARN", *places, str(spec)])
    name = out.parent / f"Brawler-{version('brawler')}-{system}"
    kind = "zip" if system == "windows" else "gztar"  # A zip would lose links and modes.
    print(shutil.make_archive(str(name), kind, out, "brawler"))


if __name__ == "__main__":
    main()

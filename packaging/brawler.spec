# Builds dist/brawler, a folder that runs without Python. packaging/build.py also zips it.
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

root = Path(SPECPATH).parent
sys.path.insert(0, SPECPATH)
own = (it.relative_to(root) for it in (root / "brawler").rglob("*") if it.is_file())
analysis = Analysis(
    [str(root / "brawler" / "__main__.py")],
    pathex=[str(root)],
    datas=[
        *((str(root / name), f"brawler/shipped/{name}") for name in ("assets", "config")),
        # With the source: a room's version, the schemas' notes and the migrations are read from it.
        *((str(root / it), str(it.parent)) for it in own if it.suffix != ".pyc"),
        *collect_data_files("font_fredoka_one"),
        *collect_data_files("font_source_sans_pro", includes=["**/*-Black.ttf", "**/LICENSE.txt"]),
        *collect_data_files("noto_cjk_sans_jp_bold"),
        *copy_metadata("brawler", recursive=True),  # With the libraries' licences.
    ],
    hiddenimports=["_cffi_backend", "_ruamel_yaml", *collect_submodules("glcontext")],
    excludes=["tkinter", "mypy", "pytest", "hypothesis", "IPython"],
)
code = PYZ(analysis.pure), analysis.scripts
if sys.platform == "win32":
    from windows_resources import icon_file, version_info

    shared = {"exclude_binaries": True, "icon": icon_file(Path(workpath))}
    programs = [
        EXE(*code, name=name, console=console, version=version_info(version("brawler"), name), **shared)
        for name, console in (("Brawler", False), ("brawler-console", True))
    ]
else:
    programs = [EXE(*code, exclude_binaries=True, name="brawler")]
COLLECT(*programs, analysis.binaries, analysis.datas, name="brawler")

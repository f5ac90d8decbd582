# Builds dist/brawler, a folder that runs without Python:  pyinstaller packaging/brawler.spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

root = Path(SPECPATH).parent
shipped = [(str(root / name), f"brawler/shipped/{name}") for name in ("assets", "config")]
shaders = str(root / "brawler/view/backends/shaders"), "brawler/view/backends/shaders"
page = str(root / "brawler/phones/page"), "brawler/phones/page"
typefaces = [
    *collect_data_files("font_fredoka_one"),
    *collect_data_files("font_source_sans_pro", includes=["**/*-Black.ttf", "**/LICENSE.txt"]),
    *collect_data_files("noto_cjk_sans_jp_bold"),
    *copy_metadata("noto-cjk-sans-jp-bold"),
]
analysis = Analysis(
    [str(root / "brawler" / "__main__.py")],
    pathex=[str(root)],
    datas=[*shipped, shaders, page, *typefaces, *copy_metadata("brawler")],
    hiddenimports=["_cffi_backend", "_ruamel_yaml", *collect_submodules("glcontext")],
    excludes=["tkinter"],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="brawler")
COLLECT(program, analysis.binaries, analysis.datas, name="brawler")

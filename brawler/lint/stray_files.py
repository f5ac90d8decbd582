"""Files that someone meant as assets, under names that the game does not read."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from brawler.audio.schemas import SUFFIXES
from brawler.datafile.assets import Assets
from brawler.datafile.folders import user_folder
from brawler.datafile.problem import Place, Problem, nearest

_TERRAIN = ("edges", "ground", "scenery", "tiles")
_DRAWINGS = ("effects", "fighters", "marks", "things", "ui", "weather", *_TERRAIN)
_READ: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(_DRAWINGS, (".svg",)),
    **dict.fromkeys(("cues", "hud", "rigs", "themes"), (".yaml",)),
    **dict.fromkeys(("sounds", "music", "ambience"), (*SUFFIXES, ".yaml")),
    "icons": (".svg", ".png"),
    "hats": (".svg", ".yaml"),
}
_MISTAKEN = {".svgz", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp"} | {
    *(".m4a", ".aac", ".wma", ".opus", ".aiff", ".mid")
}
_USUAL = {".svg", ".yaml", ".yml", *SUFFIXES}


def stray_files(assets: Assets) -> Iterator[Problem]:
    """Notes, licences and editors' own formats may lie among the assets, and are passed over."""
    own = [file for file in assets.files if file.layer]
    in_use = {file.name.rpartition(".")[0] for file in own if _is_read(file.name)}
    for file in own:
        name = PurePosixPath(file.name)
        endings = set(name.suffixes) if name.suffix == ".txt" else {name.suffix}
        # What an asset was made from may lie beside it.
        is_source = str(name.with_suffix("")) in in_use
        if endings & (_USUAL | _MISTAKEN) and not is_source and (cause := _advice(name)):
            yield Problem(Place(str(file.path)), f"this file is not read. {cause}")


def stray_folders(assets: Assets) -> Iterator[Problem]:
    read = [folder.absolute() for folder in assets.folders]
    places = [(user_folder() / "assets", user_folder() / "config")]
    for config in (folder.parent for folder in assets.folders[1:]):
        places.append((config / "config" / "assets", config))
        places += [(config / name, config / "assets") for name in _READ]
    for folder, home in places:
        if folder.absolute() not in read and any(_is_art(path) for path in folder.glob("*")):
            yield Problem(Place(str(folder)), f"is not read from here. Move it into {home}.")


def _is_art(path: Path) -> bool:
    return path.name.lower() in _READ or path.suffix.lower() in _USUAL


def _is_read(name: str) -> bool:
    return name == "players.yaml" or name.endswith(_READ.get(name.partition("/")[0], ()))


def _advice(name: PurePosixPath) -> str | None:
    folder = name.parts[0]
    if name.suffix == ".txt":
        return "Take the '.txt' off its name."
    if folder in _READ:
        return f"{folder}/ holds {', '.join(_READ[folder])} files."
    if len(name.parts) > 1:
        near = nearest(folder, _READ)
        return f"Did you mean the folder '{near}'?" if near else None
    if name.suffix == ".yaml":
        homes = [top for top in _READ if ".yaml" in _READ[top]]
        near = nearest(name.stem, ["players", *homes])
        if near == "players":
            return "Did you mean 'players.yaml'?"
        return f"Put it in the folder {near or ' or '.join(homes)}."
    if name.suffix in _USUAL:
        return f"Put it in the folder {' or '.join(t for t in _READ if name.suffix in _READ[t])}."
    return None

"""Whether a look that a file names has a drawing, and what was meant if it has none."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from brawler.datafile.assets import Assets
from brawler.datafile.node import Node, snake_case
from brawler.datafile.problem import Place, Problem, suggest
from brawler.view.sprites.models import suffixes_of


def id_in(node: Node | None) -> str | None:
    """None for what is not text, which is its schema's to refuse."""
    return snake_case(node.value) if node and isinstance(node.value, str) else None


def below(node: Node, *path: str) -> Iterator[tuple[str, Node]]:
    """The key and value of each entry at a path, in which `*` is any key."""
    step, *rest = path
    for key in node.branches if step == "*" else (step,):
        if (entry := node.branches.get(key)) and entry.value is not None:
            yield from below(entry, *rest) if rest else [(key, entry)]


def missing_art(assets: Assets, place: Place, name: str | None, *folders: str) -> Iterator[Problem]:
    """Nothing, if one of the folders has it. The first is where it belongs."""
    looks = [f"{folder}/{name}" for folder in folders]
    if name is None or any(assets.find(look, *suffixes_of(look)) for look in looks):
        return
    names, stem = assets.stems(folders[0], *suffixes_of(looks[0])), PurePosixPath(name).stem
    namesakes = (file for file in assets.files if PurePosixPath(file.name).stem == stem)
    if stem in names:
        cause = f"write '{name}' without a folder or an ending. Did you mean '{stem}'?"
    elif astray := next((file for file in namesakes if file.layer), None):
        cause = f"there is no assets/{looks[0]}.svg. Did you mean {astray.name} to be it?"
    else:
        cause = f"there is no assets/{looks[0]}.svg. {suggest(name, names)}"
    yield Problem(place, cause)

"""`brawler config`"""

import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import LiteralScalarString

from brawler.cli.options import BadInputError, ConfigDir, Json
from brawler.datafile.folders import own_config_folder, shipped
from brawler.datafile.node import snake_case
from brawler.datafile.problem import printable, suggest
from brawler.rules.loading.editor_schemas import editor_schemas
from brawler.rules.loading.export import as_files
from brawler.rules.loading.files import rule_files
from brawler.rules.loading.loader import load_rules

app = typer.Typer(help="Look at the rules, or start to change them.", no_args_is_help=True)
_ADVICE = "# To change a value, take the '# ' off its line and off the headings above it."


@app.command()
def init(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="By default, your own.")
    ] = None,
    looks: Annotated[
        list[str] | None,
        typer.Option("--look", metavar="NAME", help="Copy out only this art, such as samurai."),
    ] = None,
) -> None:
    """Write copies of the rules to edit, with every value commented out. Nothing is overwritten."""
    folder = folder or own_config_folder()
    if looks:
        _copy_looks(looks, folder / "assets")
        return
    present = {keys for keys, _ in rule_files(folder)}
    files = {
        f"schemas/{name}.json": json.dumps(schema, indent=1)
        for name, schema in editor_schemas().items()
    }
    kept = 0
    for keys, source in rule_files(shipped("config")):
        if keys in present:
            kept += 1
            continue
        header = f"# yaml-language-server: $schema={'../' * (len(keys) - 1)}schemas/{keys[0]}.json"
        lines = (f"# {line}".rstrip() for line in source.read_text(encoding="utf-8").splitlines())
        files[f"{'/'.join(keys)}.yaml"] = "\n".join((header, _ADVICE, "", *lines, ""))
    try:
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError), (folder / name).open("x", encoding="utf-8") as file:
                file.write(text)
    except OSError as error:
        raise BadInputError(f"Cannot write to {folder}: {error.strerror}.") from None
    print(printable(f"The rules to edit are in {folder}. Files that were there already: {kept}."))


def _copy_looks(names: list[str], folder: Path) -> None:
    """A name without its folder will do, where only one look has it."""
    art = shipped("assets")
    looks = {
        path.relative_to(art).with_suffix("").as_posix(): path
        for path in sorted(art.rglob("*.svg"))
    }
    for name in (snake_case(it).removesuffix(".svg") for it in names):
        found = [look for look in looks if name in (look, look.partition("/")[2])]
        if len(found) != 1:
            hint = f"Name one of: {', '.join(found)}." if found else suggest(name, looks)
            raise BadInputError(f"'{name}' is not one shipped look. {hint}")
        path = folder / f"{found[0]}.svg"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError), path.open("xb") as file:
                file.write(looks[found[0]].read_bytes())
        except OSError as error:
            raise BadInputError(f"Cannot write to {folder}: {error.strerror}.") from None
        print(printable(f"The look to edit is {path}"))


@app.command()
def schema() -> None:
    """Print a JSON Schema for each rule file, by its name."""
    print(json.dumps(editor_schemas(), indent=1))


@app.command()
def show(config: ConfigDir = None, in_json: Json = False) -> None:
    """Print the rules in force, after every layer is merged."""
    rules = load_rules(config)
    if in_json:
        print(json.dumps(as_files(rules, in_full=True), indent=2))
        return
    tree = as_files(rules, in_full=False)
    village, regions = tree["village"], tree["regions"].values()
    others = village["arena"], *village.get("maps", {}).values(), *(it["arena"] for it in regions)
    for arena in (*tree["arenas"].values(), *others):
        if all(row.isprintable() for row in arena["map"].split("\n")):
            arena["map"] = LiteralScalarString(arena["map"])
    YAML().dump(tree, sys.stdout)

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
from brawler.datafile.folders import config_folders, shipped
from brawler.datafile.problem import printable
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
) -> None:
    """Write copies of the rules to edit, with every value commented out. Nothing is overwritten."""
    folder = folder or config_folders()[1]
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

"""`brawler config`"""

import json
import sys

import typer
from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import LiteralScalarString

from brawler.cli.options import ConfigDir, Json
from brawler.rules.loader import load_rules

app = typer.Typer(help="Look at the rules.", no_args_is_help=True)


@app.command()
def show(config: ConfigDir = None, in_json: Json = False) -> None:
    """Print the rules in force, after every layer is merged."""
    rules = load_rules(config)
    if in_json:
        print(json.dumps(rules.model_dump(mode="json"), indent=2))
        return
    tree = rules.model_dump(mode="json", exclude_unset=True)
    for arena in tree["arenas"].values():
        if all(row.isprintable() for row in arena["map"].split("\n")):
            arena["map"] = LiteralScalarString(arena["map"])
    YAML().dump(tree, sys.stdout)

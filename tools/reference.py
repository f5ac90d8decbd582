"""Writes docs/making/reference.md from the schemas and events: `python tools/reference.py`."""

import ast
import inspect
from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path

from brawler.audio.ambience import Ambience
from brawler.audio.schemas import Sound, Tune
from brawler.datafile.mods import Manifest
from brawler.datafile.schema import Id, Record
from brawler.protocol.events.base import EntityEvent, Event
from brawler.rules.loading.editor_schemas import (
    Schema,
    described_schema,
    record_name,
    schema_with_notes,
)
from brawler.rules.loading.schema_check import EXTENDABLE
from brawler.view.recipes.cues import Cue
from brawler.view.recipes.hats import Hat
from brawler.view.recipes.hud import HudStyles
from brawler.view.recipes.rigs import Rig
from brawler.view.recipes.themes import Theme

_HEAD = """\
# Reference of keys and events

Generated from the schemas by `python tools/reference.py`. A key with no default is required.
The [rules](#rules) come first, then the [assets](#assets), and then the [events](#events).

| Key | In | Does |
| --- | --- | --- |
| `extends` | Any entry of a file that is marked below | Starts from the entry that it names, \
after all [layers](config.md) have merged |
| `format` | Any rule file | Its version, which is 1 |

## Rules
"""
_EVENTS = """
## Events

Each is a line of [the trace](../commands.md#--trace-file) and a count in `simulate --json`, and
brings the cue and the sound of its name. `who` is the fighter or thing that it is about.
[Triggers](composing.md#triggers) have events of their own.

| Event | Fields | When |
| --- | --- | --- |"""
_ASSETS = " in assets"


class AssetFolders(Record):
    themes: dict[Id, Theme]
    rigs: dict[Id, Rig]
    cues: dict[str, Cue]
    hud: HudStyles
    hats: dict[Id, Hat]
    sounds: dict[str, Sound]
    music: dict[Id, Tune]
    ambience: dict[Id, Ambience]
    mod: Manifest


def reference_page() -> str:
    rules = described_schema()
    assets = schema_with_notes(
        AssetFolders, ("brawler.view", "brawler.audio", "brawler.datafile.mods")
    )
    lines = [_HEAD, "| File | Holds | `extends` |", "| --- | --- | --- |"]
    for name, schema in rules["properties"].items():
        lines.append(f"| `{name}` | {_kind(schema, '')} | {'yes' * (name in EXTENDABLE)} |")
    lines += [*_records(rules, ""), "", "## Assets", ""]
    lines += ["| Folder of YAML files | Holds | `extends` |", "| --- | --- | --- |"]
    for name, schema in assets["properties"].items():
        place = "A mod's `mod.yaml`" if name == "mod" else f"`assets/{name}/`"
        lines.append(f"| {place} | {_kind(schema, _ASSETS)} | {'yes' * ('$ref' not in schema)} |")
    return "\n".join([*lines, *_records(assets, _ASSETS), _EVENTS, *_events()]) + "\n"


def _records(whole: Schema, suffix: str) -> Iterator[str]:
    for name, record in whole["$defs"].items():
        yield f"\n### {name}{suffix}\n"
        if "description" in record:
            yield f"{record['description']}\n"
        yield "| Key | Value | Default | Notes |\n| --- | --- | --- | --- |"
        for key, schema in record["properties"].items():
            notes = " ".join(schema.get("description", "").split())
            yield f"| `{key}` | {_kind(schema, suffix)} | {_default(schema)} | {notes} |"


def _events() -> Iterator[str]:
    for kind, event in sorted(Event.members.items()):
        if event not in (Event, EntityEvent) and event.__module__.startswith("brawler."):
            assert issubclass(event, Event)
            (definition,) = ast.parse(inspect.getsource(event)).body
            assert isinstance(definition, ast.ClassDef)
            when = " ".join((ast.get_docstring(definition) or "").split())
            yield f"| `{kind}` | {', '.join(f'`{it.name}`' for it in fields(event))} | {when} |"


def _kind(schema: Schema, suffix: str) -> str:
    if "anyOf" in schema:
        kinds = (_kind(it, suffix) for it in schema["anyOf"] if it.get("type") != "null")
        return " or ".join(dict.fromkeys(kinds))
    if "$ref" in schema:
        name = record_name(schema)
        return f"[{name}](#{(name + suffix).lower().replace(' ', '-')})"
    if choices := schema.get("enum") or ("const" in schema and [schema["const"]]):
        return " or ".join(f"`{choice}`" for choice in choices)
    if "minimum" in schema:
        return f"{schema['minimum']:g} to {schema['maximum']:g} {schema.get('unit', '')}".strip()
    if "prefixItems" in schema:
        return f"[{', '.join(_kind(it, suffix) for it in schema['prefixItems'])}]"
    if schema["type"] == "array":
        return f"a list of {_kind(schema['items'], suffix)}"
    if schema.get("additionalProperties") is True:
        return "files, each with the keys to change"
    if schema["type"] == "object":
        return f"ids, each with {_kind(schema['additionalProperties'], suffix)}"
    return {"boolean": "true or false", "string": "text"}.get(schema["type"], "a number")


def _default(schema: Schema) -> str:
    if "default" not in schema:
        return ""
    default = schema["default"]
    is_none = default in (None, "") or isinstance(default, dict | list)
    return "none" if is_none else f"`{str(default).lower()}`"


if __name__ == "__main__":
    page = Path(__file__).resolve().parents[1] / "docs" / "making" / "reference.md"
    page.write_text(reference_page(), encoding="utf-8")

"""The schemas of the rule files, as JSON Schemas for editors."""

import ast
import inspect
import sys
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic import create_model

from brawler.datafile.schema import Record
from brawler.rules.loading.files import modes_with_files
from brawler.rules.loading.layers import FORMAT
from brawler.rules.loading.schema_check import EXTENDABLE
from brawler.rules.modes import MODE_SCHEMAS
from brawler.rules.root import Rules

Schema = dict[str, Any]
_NULL = {"type": "null"}
_EXTENDS = {"type": "string", "description": "Start from this entry."}


def editor_schemas() -> dict[str, Schema]:
    """By file name; `arenas` and `regions` are for each file there. Any key may be left out."""
    whole = described_schema()
    for record in whole["$defs"].values():
        record.pop("required", None)
        record["properties"] = {
            key: _nullable(value) for key, value in record["properties"].items()
        }
    schemas = {}
    for name, schema in whole["properties"].items():
        if name == "modes":
            schema = whole["$defs"][record_name(schema)]
            kinds = [each["anyOf"][0] for each in schema["properties"].values()]
            for kind in kinds:
                whole["$defs"][record_name(kind)]["properties"]["extends"] = _EXTENDS
            schema = schema | {"additionalProperties": {"anyOf": [*kinds, _NULL]}}
        elif name in EXTENDABLE:
            entry = whole["$defs"][record_name(schema["additionalProperties"])]
            entry["properties"]["extends"] = _EXTENDS
            schema = (
                entry
                if name in ("arenas", "regions")
                else schema | {"additionalProperties": _nullable(schema["additionalProperties"])}
            )
        elif "$ref" in schema:
            schema = whole["$defs"][record_name(schema)]
        properties = schema.get("properties", {}) | {"format": {"const": FORMAT}}
        schemas[name] = schema | {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "type": ["object", "null"],
            "properties": properties,
            "$defs": whole["$defs"],
        }
    return schemas


def described_schema() -> Schema:
    modes: dict[str, Any] = {kind: (schema, ...) for kind, schema in MODE_SCHEMAS.items()}
    files: dict[str, Any] = {kind: modes[kind] for kind in modes_with_files()}
    files["modes"] = create_model("Modes", __base__=Record, **modes), ...
    whole = create_model("Files", __base__=Rules, **files)
    return schema_with_notes(whole, ("brawler.rules", "brawler.modes"))


def schema_with_notes(model: type[Record], packages: tuple[str, ...]) -> Schema:
    """pydantic can read attribute docstrings itself, but would do so at every launch."""
    whole = model.model_json_schema()
    for record in (it for it in _records(Record) if it.__module__.startswith(packages)):
        if described := whole["$defs"].get(record.__name__):
            for base in reversed(record.__mro__):
                for key, note in _notes(base) if base.__module__.startswith(packages) else ():
                    described["properties"].get(key, {})["description"] = note
    return whole


def _records(base: type[Record]) -> Iterator[type[Record]]:
    for record in base.__subclasses__():
        yield record
        yield from _records(record)


@cache
def _classes_in(module: str) -> dict[str, ast.ClassDef]:
    try:
        body = ast.parse(inspect.getsource(sys.modules[module])).body
    except OSError:  # A frozen build has no source.
        return {}
    return {it.name: it for it in body if isinstance(it, ast.ClassDef)}


def _notes(record: type) -> Iterator[tuple[str, str]]:
    definition = _classes_in(record.__module__).get(record.__name__)
    for field, after in pairwise(definition.body if definition else ()):
        match field, after:
            case ast.AnnAssign(target=ast.Name(id=key)), ast.Expr(
                value=ast.Constant(value=str(note))
            ):
                yield key, note


def _nullable(schema: Schema) -> Schema:
    notes = (schema.get("description"), f"({schema['unit']})" if schema.get("unit") else None)
    return {"anyOf": [schema, _NULL], "description": " ".join(filter(None, notes))}


def record_name(schema: Schema) -> str:
    return str(schema["$ref"]).rpartition("/")[2]

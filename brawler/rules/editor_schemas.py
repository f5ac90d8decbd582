"""The schemas of the rule files, as JSON Schemas for editors."""

import ast
import inspect
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from brawler.datafile.schema import Record
from brawler.rules.layers import FORMAT
from brawler.rules.loader import EXTENDABLE
from brawler.rules.root import Rules

Schema = dict[str, Any]
_NULL = {"type": "null"}


def editor_schemas() -> dict[str, Schema]:
    """By file name; `arenas` is for each file in arenas/. Any key may be left out, or be null."""
    whole = described_schema()
    for record in whole["$defs"].values():
        record.pop("required", None)
        record["properties"] = {
            key: _nullable(value) for key, value in record["properties"].items()
        }
    schemas = {}
    for name, schema in whole["properties"].items():
        schema = {key: value for key, value in schema.items() if key != "minProperties"}
        if name in EXTENDABLE:
            entry = whole["$defs"][record_name(schema["additionalProperties"])]
            entry["properties"]["extends"] = {
                "type": "string",
                "description": "Start from this entry.",
            }
            schema = (
                entry
                if name == "arenas"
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
    """pydantic can read attribute docstrings itself, but would do so at every launch."""
    whole = Rules.model_json_schema()
    for record in _records(Record):
        if record.__module__.startswith("brawler.rules") and record.__name__ in whole["$defs"]:
            for key, note in _notes(record):
                whole["$defs"][record.__name__]["properties"][key]["description"] = note
    return whole


def _records(base: type[Record]) -> Iterator[type[Record]]:
    for record in base.__subclasses__():
        yield record
        yield from _records(record)


def _notes(record: type[Record]) -> Iterator[tuple[str, str]]:
    try:
        (definition,) = ast.parse(inspect.getsource(record)).body
    except OSError:  # A frozen build has no source.
        return
    for field, after in pairwise(ast.iter_child_nodes(definition)):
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

"""Checks a `Node` tree against a schema, and words each failure for the file's author."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from brawler.datafile.node import Node
from brawler.datafile.problem import DataError, Problem, suggest
from brawler.datafile.schema import Record

Schema = TypeVar("Schema", bound=BaseModel)

_EXPECTED = {
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "string_type": "text",
    "tuple_type": "a list, like [a, b]",
    "dict_type": "indented 'key: value' lines",
    "model_type": "indented 'key: value' lines",
}


def validate(
    tree: Node,
    schema: type[Schema],
    catalogues: Mapping[str, Collection[str]] | None = None,
    ready: Mapping[str, object] | None = None,
) -> Schema:
    """Raises DataError with every problem.

    `catalogues` holds the ids that `one_of` accepts, and `ready` any keys that are built already.
    """
    try:
        if not ready:
            return schema.model_validate(tree.plain(), context=catalogues)
        rest = {key: node.plain() for key, node in tree.entries.items() if key not in ready}
        return schema.model_validate({**ready, **rest}, context=catalogues)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
        raise DataError(_problem(error, tree, schema) for error in errors) from None


def _problem(error: ErrorDetails, tree: Node, schema: type[BaseModel]) -> Problem:
    path = [step for step in error["loc"] if step != "[key]"]
    subject = ".".join(map(str, path)) or "the file"
    return Problem(tree.place_of(path), f"{subject}: {_cause(error, path, schema, tree)}")


def _cause(
    error: ErrorDetails, path: Sequence[str | int], schema: type[BaseModel], tree: Node
) -> str:
    kind, given = error["type"], error["input"]
    if kind == "value_error":
        return str(error["ctx"]["error"])
    if kind == "missing":
        return "is missing. Add it."
    if kind == "extra_forbidden":
        return f"unknown key. {suggest(str(path[-1]), _keys_at(schema, path[:-1], tree))}"
    if kind == "literal_error":
        return f"must be {error['ctx']['expected']}."
    if kind in _EXPECTED:
        if isinstance(given, str) and (slip := re.match(r"([\w -]+):(\S+)", given)):
            return f"no space after the colon. Write '{slip[1]}: {slip[2]}'."
        return f"needs {_EXPECTED[kind]}."
    return f"{error['msg']}."


def _keys_at(schema: type[BaseModel], path: Sequence[str | int], tree: Node) -> list[str]:
    """The keys of the record at `path`."""
    depth = 0
    while depth < len(path):
        field = schema.model_fields.get(str(path[depth]))
        # A record that takes any key holds more of its own kind there.
        schema, containers = next(_records_in(field.annotation, 0)) if field else (schema, 0)
        depth += 1 + containers
        if issubclass(schema, Record):
            schema = schema.schema_for(tree.at(path[:depth]).plain())
    return list(schema.model_fields)


def _records_in(annotation: object, containers: int) -> Iterator[tuple[type[BaseModel], int]]:
    """Each record type inside an annotation, with the number of dicts and tuples round it."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation, containers
    nested = getattr(annotation, "__origin__", None) in (dict, tuple)
    for argument in get_args(annotation):
        yield from _records_in(argument, containers + nested)

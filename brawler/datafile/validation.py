"""Checks a `Node` tree against a schema, and words each failure for the file's author."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from brawler.datafile.node import Node
from brawler.datafile.problem import MOST_PROBLEMS, DataError, Problem, nearest, suggest
from brawler.datafile.schema import Record

Schema = TypeVar("Schema", bound=BaseModel)
Path = tuple[str | int, ...]
OldKeys = Callable[[tuple[str, ...]], Sequence[str]]
"""From the keys of a mapping, as they were written, to any former keys that it may hold."""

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
    part: Node | None = None,
    old_keys: OldKeys = lambda _: (),
) -> Schema:
    """Raises DataError with every problem.

    `catalogues` holds the ids that `one_of` accepts, and `part` is a pruned tree to check instead.
    """
    try:
        return schema.model_validate((part or tree).plain(), context=catalogues)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)[: MOST_PROBLEMS + 1]
    problems, missing = [], defaultdict[Path, list[str]](list)
    for error in errors:
        path = tuple(step for step in error["loc"] if step != "[key]")
        if error["type"] == "missing":
            missing[path[:-1]].append(str(path[-1]))
        elif error["type"] == "extra_forbidden":
            hint = _likely_key(tree, schema, path, old_keys)
            problems.append(problem_at(tree, path, f"unknown key. {hint}"))
        else:
            problems.append(problem_at(tree, path, _cause(error)))
    for path, keys in missing.items():
        problems += _incomplete(tree, schema, path, keys)
    raise DataError(problems)


def problem_at(tree: Node, path: Sequence[str | int], cause: str) -> Problem:
    """Named by the keys that its author wrote, though it has since moved or been inherited."""
    node, depth = tree.at(path), len(path)
    while depth and tree.at(path[: depth - 1]) is node:
        depth -= 1
    written = (*node.place.keys, *path[depth:]) if node.place.keys else path
    return Problem(node.place, f"{'.'.join(map(str, written)) or 'the file'}: {cause}")


def _likely_key(tree: Node, schema: type[BaseModel], path: Path, old_keys: OldKeys) -> str:
    keys, name = _keys_at(schema, path[:-1], tree), str(path[-1])
    meant = nearest(name, [*old_keys(tree.at(path).place.keys[:-1]), *keys])
    return suggest(name, [meant] if meant else keys)


def _incomplete(tree: Node, schema: type[BaseModel], path: Path, keys: list[str]) -> list[Problem]:
    """A change to an entry whose id is misspelt looks like a new entry that lacks the rest."""
    if path and len(keys) > 1 and path[-1] not in _keys_at(schema, path[:-1], tree):
        file, others = tree.place_of(path).file, tree.at(path[:-1]).branches
        elsewhere = (name for name, node in others.items() if node.place.file != file)
        if meant := nearest(str(path[-1]), elsewhere):
            cause = f"Did you mean '{meant}'? As a new entry, it also needs: {', '.join(keys)}."
            return [problem_at(tree, path, cause)]
    return [problem_at(tree, (*path, key), "is missing. Add it.") for key in keys]


def _cause(error: ErrorDetails) -> str:
    kind, given = error["type"], error["input"]
    if kind == "value_error":
        return str(error["ctx"]["error"])
    if kind == "too_long":
        return f"holds too many. The most is {error['ctx']['max_length']}."
    if kind == "literal_error":
        return f"must be {error['ctx']['expected']}."
    if kind in _EXPECTED:
        if isinstance(given, str) and (slip := re.match(r"([\w -]+):(\S+)", given[:500])):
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
            kind = tree.at(path[:depth]).entry("kind")
            schema = schema.schema_for({"kind": kind and kind.value})
    return list(schema.model_fields)


def _records_in(annotation: object, containers: int) -> Iterator[tuple[type[BaseModel], int]]:
    """Each record type inside an annotation, with the number of dicts and tuples round it."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation, containers
    nested = getattr(annotation, "__origin__", None) in (dict, tuple)
    for argument in get_args(annotation):
        yield from _records_in(argument, containers + nested)

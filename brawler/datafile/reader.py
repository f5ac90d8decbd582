"""From a YAML file, as people save and type it, to a `Node` tree."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from brawler.datafile.folders import shipped
from brawler.datafile.node import Node
from brawler.datafile.problem import DataError, refusal
from brawler.datafile.text import read_text
from brawler.datafile.tree_builder import NOT_TEXT, Keys, TreeBuilder

_SHIPPED = shipped("config"), shipped("assets")


def read_yaml(path: Path, keys: Keys | None = None) -> Node:
    """Raises DataError if the file cannot be read or is not sound YAML.

    Given the `keys` that the whole file stands under, each value's place records its own.
    """
    quick = any(map(path.is_relative_to, _SHIPPED))
    return parse_yaml(read_text(path), str(path), keys, quick=quick)


@lru_cache(maxsize=512)
def parse_yaml(text: str, file: str, keys: Keys | None = None, *, quick: bool = False) -> Node:
    """Kept, so that a reload parses only the file that changed.

    The `quick` parser is libyaml, which halves the launch. It reads a few corners as YAML 1.1 does
    and explains faults less well, so it is for the shipped files, until one has a fault.
    """
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # It comes with text pasted from the web.
    if quick:
        with suppress(Exception):
            return TreeBuilder(text, file, pure=False).document(keys)
    builder = TreeBuilder(text, file, pure=True)
    try:
        return builder.document(keys)
    except DataError:
        raise
    except MarkedYAMLError as error:
        raise builder.syntax_error(error) from None
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise refusal(file, line, NOT_TEXT) from None
    except Exception as error:  # The parser asserts a version, and calls chr() on any escape.
        raise builder.other_error(error) from None

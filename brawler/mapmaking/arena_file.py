"""An arena, as the YAML that a person would have written."""

import io

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from brawler.rules.maps.arenas import Arena


def arena_text(arena: Arena) -> str:
    keys = arena.model_dump(mode="json", exclude_defaults=True)
    legend = {
        DoubleQuotedScalarString(it): _on_one_line(tile)
        for it, tile in keys.pop("legend", {}).items()
    }
    document = {key: _on_one_line(value) for key, value in keys.items() if key != "map"}
    document |= {"legend": legend} if legend else {}
    yaml = YAML()
    yaml.width = 1000
    yaml.dump(document | {"map": LiteralScalarString(arena.map)}, text := io.StringIO())
    return text.getvalue()


def _on_one_line(value: object) -> object:
    if not isinstance(value, dict | list):
        return value
    flowing = CommentedMap(value) if isinstance(value, dict) else CommentedSeq(value)
    flowing.fa.set_flow_style()
    return flowing

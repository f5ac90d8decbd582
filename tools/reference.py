"""Regenerates docs/reference.md from the schemas: `python tools/reference.py`."""

from pathlib import Path

from brawler.rules.loading.editor_schemas import Schema, described_schema, record_name


def reference_page() -> str:
    whole = described_schema()
    lines = [
        "# Reference of keys",
        "",
        "Generated from the schemas by `python tools/reference.py`.",
        "A key with no default is required.",
        "",
        "| File | Holds |",
        "| --- | --- |",
        *(f"| `{name}` | {_kind(schema)} |" for name, schema in whole["properties"].items()),
    ]
    for name, record in whole["$defs"].items():
        lines += [
            "",
            f"## {name}",
            "",
            *([record["description"], ""] if "description" in record else []),
        ]
        lines += ["| Key | Value | Default | Notes |", "| --- | --- | --- | --- |"]
        for key, schema in record["properties"].items():
            notes = " ".join(schema.get("description", "").split())
            lines.append(f"| `{key}` | {_kind(schema)} | {_default(schema)} | {notes} |")
    return "\n".join(lines) + "\n"


def _kind(schema: Schema) -> str:
    if "anyOf" in schema:
        return _kind(schema["anyOf"][0])
    if "$ref" in schema:
        return f"[{record_name(schema)}](#{record_name(schema).lower()})"
    if "enum" in schema:
        return " or ".join(f"`{choice}`" for choice in schema["enum"])
    if "minimum" in schema:
        return f"{schema['minimum']:g} to {schema['maximum']:g} {schema['unit']}".strip()
    if schema["type"] == "array":
        return f"a list of {_kind(schema['items'])}"
    if schema.get("additionalProperties") is True:
        return "files, each with the keys to change"
    if schema["type"] == "object":
        return f"ids, each with {_kind(schema['additionalProperties'])}"
    return "true or false" if schema["type"] == "boolean" else "text"


def _default(schema: Schema) -> str:
    if "default" not in schema:
        return ""
    default = schema["default"]
    return (
        "none"
        if default in (None, "") or isinstance(default, dict | list)
        else f"`{str(default).lower()}`"
    )


if __name__ == "__main__":
    page = Path(__file__).resolve().parents[1] / "docs" / "reference.md"
    page.write_text(reference_page(), encoding="utf-8")

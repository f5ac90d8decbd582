"""The schemas of the YAML files in assets/ that the view reads. docs/making/art.md has the keys."""

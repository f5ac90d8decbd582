"""The schemas of the YAML files in assets/ that the view reads. docs/art.md describes them."""

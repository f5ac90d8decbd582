"""A YAML file plus a schema, to values or to errors with file and line."""

"""Bytes and copies of plain data, from its type annotations."""

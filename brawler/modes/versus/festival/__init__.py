"""The players hide among identical dancers."""

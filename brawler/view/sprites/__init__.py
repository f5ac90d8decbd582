"""From SVG models and rigs to cached sprites."""

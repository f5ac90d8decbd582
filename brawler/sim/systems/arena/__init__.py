"""The systems that work the arena itself: its drops, tiles, rafts and portals."""

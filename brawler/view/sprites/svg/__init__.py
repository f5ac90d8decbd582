"""SVG as editors save it, to the few plain shapes that the rasteriser can be trusted with."""

# The highest of many rice terraces, in a summer shower.
rain:
  extends: dusk
  backdrop: {maple: null, willow: {per_tile: 0.05}}
  grade: {saturation: 0.98, contrast: 1.12, shadows: "#040c14", highlights: "#eef6ff"}
  floor: "#80c464"
  vignette: "#e8f4fc"
  light: "#f4faff"
  weather: {petal: null, raindrop: {count: 40, x: -160, y: 760}}
  haze: "#2c6c94"
  framing: {above: 110, below: 80}
  sky:
    - {y: 0, colour: "#6890c8"}
    - {y: 150, colour: "#e0f4f4"}
    - {y: 330, colour: "#68b0bc"}
    - {y: 720, colour: "#20548c"}
  scenery:
    - {look: rainbow, x: 930, y: 210}
    - {look: peaks, y: 160, size: 0.75, tint: "#84acd0"}
    - {look: terraces, y: 185, size: 0.6, tint: "#78b4b0", haze: 0.1}
    - {look: terraces, y: 290, size: 0.8, tint: "#58a49c", haze: 0.2}
    - {look: terraces, y: 600, size: 1.1, tint: "#3c8c90", haze: 0.35}
    - {look: terraces, y: 700, size: 1.3, tint: "#2c7484", haze: 0.4, fills: true}
  edges: {cliff: {tints: ["#a88860"], ease: 1.8}}
  grounds:
    grass:
      patches: ["#78bc60", "#8ccc6c", "#84c868"]
      scatter: {puddle: {per_tile: 0.035, tint: "#98ccd0"}}
    path:
      coats:
        - {colour: "#6cac5c", grow: 8, wobble: 4}
        - {colour: "#c4a470", grow: 3, wobble: 4}
        - {colour: "#dcc08c", grow: -5, wobble: 5}
    wall: {stamp: thatch, tint: "#d0b060"}

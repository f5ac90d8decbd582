# A castle yard under snow, high over its town.
snow:
  extends: dusk
  backdrop: {pine: null, maple: null, snow_pine: {per_tile: 0.14}}
  grade: {saturation: 1.1, shadows: "#060c1e", highlights: "#f8fcff"}
  floor: "#dce6f8"
  vignette: "#f0f0ff"
  emblem: {crest: "#f4e4c4"}
  fringe: {bush: {per_tile: 0.75, tint: "#eef2fc"}, fern: null}
  weather: {petal: null, snowflake: {count: 40, x: -16, y: 52, sway: 14}}
  haze: "#384ca4"
  edge: masonry
  framing: {above: 100, below: 90, beside: 40}
  sky:
    - {y: 0, colour: "#58a0f0"}
    - {y: 140, colour: "#ffe8d8"}
    - {y: 300, colour: "#8c9ce0"}
    - {y: 720, colour: "#242c80"}
  scenery:
    - {look: peaks, y: 150, tint: "#90a4e8"}
    - {look: keep, x: 640, y: 160, size: 0.8, tint: "#4c5890"}
    - {look: firs, y: 230, tint: "#7c8cd4"}
    - {look: town, y: 330, size: 0.7, tint: "#6470c0", haze: 0.25}
    - {look: town, y: 480, size: 0.9, tint: "#4c54a8", haze: 0.2}
    - {look: town, y: 640, size: 1.15, tint: "#383c90", haze: 0.1, fills: true}
  edges: {cliff: {tints: ["#8c90b4"]}, masonry: {tints: ["#8c88b0"]}}
  grounds:
    grass:
      patches: ["#d0dcf4", "#e8f0fc", "#e0eafa"]
      scatter:
        tuft: {per_tile: 0.1, tint: "#8898c0"}
        clover: {per_tile: 0.08, tint: "#c8d4f0"}
        flowers: null
        nook: null
        drift: {per_tile: 0.3, tint: "#b4c4e8"}
    path:
      joins: [paving]
      coats:
        - {colour: "#f8fbff", grow: 9, wobble: 5}
        - {colour: "#b4b4d0", grow: 3, wobble: 4}
        - {colour: "#aca4bc", grow: -7, wobble: 5}
      scatter: {pebbles: {tint: "#9c98b4"}}
    paving: {tint: "#9ca4c4"}
    wall: {tint: "#4c5890"}

# A castle yard under snow.
snow:
  extends: dusk
  backdrop: {pine: null, maple: null, snow_pine: {per_tile: 0.14}}
  grade: {saturation: 1.1, shadows: "#060c1e", highlights: "#f8fcff"}
  floor: "#dce6f8"
  vignette: "#c8ccf0"
  emblem: {crest: "#f4e4c4"}
  fringe: {bush: {per_tile: 0.75, tint: "#eef2fc"}, fern: null}
  weather: {petal: null, snowflake: {count: 40, x: -16, y: 52, sway: 14}}
  haze: "#4c68b8"
  sky: [{y: 0, colour: "#78a8f0"}, {y: 150, colour: "#e8f0ff"}, {y: 720, colour: "#283c8c"}]
  scenery:
    - {look: peaks, y: 145, size: 0.75, tint: "#8ca4e0"}
    - {look: clouds, y: 170, size: 0.6, tint: "#b8ccf4"}
    - {look: clouds, y: 300, size: 1.2, tint: "#5c7cc8", haze: 0.35, fills: true}
  edges: {cliff: {tints: ["#8c90b4"]}}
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

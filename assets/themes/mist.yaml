# A bamboo grove on a misty morning.
mist:
  extends: dusk
  backdrop: {pine: null, maple: null, tall_bamboo: {per_tile: 0.5}}
  grade: {saturation: 1.04, shadows: "#04120f", highlights: "#f4fff4"}
  floor: "#5ca884"
  vignette: "#c4e4e0"
  emblem: {stones: "#d8dcc0"}
  fringe: {bush: {tint: "#409070"}, fern: {per_tile: 0.9, tint: "#78c080"}}
  weather: {petal: {count: 20, x: -30, y: 34, tint: "#c4ec90"}}
  haze: "#4c88a8"
  sky: [{y: 0, colour: "#98dcdc"}, {y: 150, colour: "#f0fcf0"}, {y: 720, colour: "#28588c"}]
  scenery:
    - {look: peaks, y: 145, size: 0.75, tint: "#88bcc4"}
    - {look: clouds, y: 170, size: 0.6, tint: "#dcf4ec"}
    - {look: clouds, y: 300, size: 1.2, tint: "#5c98b8", haze: 0.35, fills: true}
  grounds:
    grass:
      patches: ["#54a080", "#68b28a", "#60ac84"]
      scatter:
        tuft: {tint: "#88cc98"}
        clover: {per_tile: 0.2, tint: "#4c9478"}
        flowers: {per_tile: 0.02}
        fallen: {per_tile: 0.5, tint: "#b4d484"}
    path:
      coats:
        - {colour: "#50987c", grow: 7, wobble: 5}
        - {colour: "#a8b884", grow: 2, wobble: 5}
        - {colour: "#c0c898", grow: -10, wobble: 7}
      scatter: {pebbles: {tint: "#a4b088"}}
    wall: {stamp: palisade, tint: "#9cc05c"}

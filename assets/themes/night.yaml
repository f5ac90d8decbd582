# A temple garden by moonlight.
night:
  extends: dusk
  backdrop: {pine: {per_tile: 0.04}, maple: null, cherry: {per_tile: 0.08}}
  grade: {saturation: 1.08, contrast: 1.06, shadows: "#06061c", highlights: "#f6f2ff"}
  floor: "#5870ac"
  vignette: "#b0a8e0"
  light: "#f0f0ff"
  emblem: {swirl: "#f0e4d0"}
  fringe: {bush: {tint: "#46609c"}, fern: {tint: "#7094c8"}}
  weather:
    petal: {count: 12, tint: "#ffd0e4"}
    firefly: {count: 16, x: 6, y: -4, sway: 46}
  haze: "#4048a8"
  sky: [{y: 0, colour: "#282c88"}, {y: 150, colour: "#7a86dc"}, {y: 720, colour: "#181c60"}]
  scenery:
    - {look: stars, y: -10}
    - {look: moon, x: 960, y: 90, size: 0.7}
    - {look: peaks, y: 150, size: 0.8, tint: "#4a54b0"}
    - {look: clouds, y: 260, tint: "#3c44a0", haze: 0.5, fills: true}
  edges: {cliff: {tints: ["#7c74ac"]}}
  grounds:
    grass:
      patches: ["#5268a6", "#627cb4", "#5a76ae"]
      scatter:
        tuft: {tint: "#80a0d0"}
        clover: {tint: "#4c62a0"}
        flowers: {tint: "#e4e8ff"}
        fallen: {per_tile: 0.35, tint: "#e0b4d8"}
        nook: {tint: "#80a0d0"}
    paving: {tint: "#a4a8d0"}
    wall: {stamp: cloister, tint: "#5c5498"}
    path:
      coats:
        - {colour: "#4c62a0", grow: 7, wobble: 4}
        - {colour: "#9c9cc8", grow: 2, wobble: 3}
      scatter: {pebbles: {tint: "#8888b8"}}

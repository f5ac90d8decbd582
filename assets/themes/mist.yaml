# A bamboo grove on a pillar of rock, in the morning mist.
mist:
  extends: dusk
  backdrop: {pine: null, maple: null, tall_bamboo: {per_tile: 0.5}}
  grade: {saturation: 1.04, shadows: "#04120f", highlights: "#f4fff4"}
  floor: "#84c888"
  vignette: "#f0fcf4"
  emblem: {stones: "#d8dcc0"}
  fringe: {bush: {tint: "#409070"}, fern: {per_tile: 0.9, tint: "#78c080"}}
  weather: {petal: {count: 20, x: -30, y: 34, tint: "#c4ec90"}}
  haze: "#2c7c9c"
  framing: {above: 96, below: 84, beside: 50}
  sky:
    - {y: 0, colour: "#a0e8e0"}
    - {y: 130, colour: "#fffce0"}
    - {y: 330, colour: "#a0d8dc"}
    - {y: 720, colour: "#205c94"}
  scenery:
    - {look: glow, x: 250, y: 100, size: 1.6, tint: "#fffbd0"}
    - {look: karst, y: 190, size: 0.75, tint: "#98ccc8"}
    - {look: mist_bars, y: 170, size: 0.8, tint: "#ffffff"}
    - {look: karst, y: 400, size: 1.1, tint: "#5ca4b4"}
    - {look: mist_bars, y: 400, tint: "#e0f8f4"}
    - {look: karst, y: 700, size: 1.4, tint: "#2c7094"}
    - {look: mist_bars, y: 700, size: 1.2, tint: "#90ccdc", front: true}
  life: {crane: {count: 2, size: 0.5}}
  edges: {cliff: {tints: ["#8ca0a8"], ease: 1.3}}
  grounds:
    grass:
      patches: ["#7cc084", "#90d090", "#88cc88"]
      scatter:
        tuft: {tint: "#b0e4a4"}
        clover: {per_tile: 0.2, tint: "#68b07c"}
        flowers: {per_tile: 0.02}
        fallen: {per_tile: 0.5, tint: "#d8ec98"}
    path:
      coats:
        - {colour: "#70b47c", grow: 7, wobble: 5}
        - {colour: "#d0cc90", grow: 2, wobble: 5}
        - {colour: "#e8e0ac", grow: -10, wobble: 7}
      scatter: {pebbles: {tint: "#c8c498"}}
    wall: {stamp: palisade, tint: "#9cc05c"}

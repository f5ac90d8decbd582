# A river meadow in the evening. Every other theme extends it, and base.yaml holds the rest of it.
dusk:
  floor: "#6aa458"
  vignette: "#dcc4d0"
  fringe:
    bush: {per_tile: 0.5, tint: "#4a8c50"}
    fern: {per_tile: 0.5, tint: "#7cb85c"}
  backdrop:
    pine: {per_tile: 0.1}
    maple: {per_tile: 0.04}
    rock: {per_tile: 0.03}
  grade: {saturation: 1.06, contrast: 1.04, shadows: "#0c0616", highlights: "#fff6ea"}
  weather:
    petal: {count: 14, x: 38, y: 26, sway: 22, tint: "#f0803c"}
  grounds:
    grass:
      patches: ["#629c54", "#76ae5c", "#6ea85a"]
      scatter:
        tuft: {per_tile: 0.55, tint: "#92c46c"}
        clover: {per_tile: 0.12, tint: "#5a9450"}
        flowers: {per_tile: 0.07, tint: "#fff0d0"}
        pebbles: {per_tile: 0.03, tint: "#a8acb0"}
        nook: {per_tile: 0.035, tint: "#92c46c"}
    path:
      joins: [planks, log]
      coats:
        - {colour: "#1a1626", grow: 7, wobble: 4, opacity: 0.12}
        - {colour: "#bc9c6c", grow: 3, wobble: 3}
        - {colour: "#d4b884", grow: -3, wobble: 3}
        - {colour: "#dcc290", grow: -17, wobble: 7}
      scatter:
        pebbles: {per_tile: 0.5, tint: "#bca478"}
    water:
      liquid: true
      joins: [planks, log, wall, boards, tatami, roof]
      coats:
        - {colour: "#1a1626", grow: 15, wobble: 4, opacity: 0.12}
        - {colour: "#d8c088", grow: 9, wobble: 3}
        - {colour: "#1a1626", grow: 2.5, wobble: 0}
        - {colour: "#f0fcfc", grow: 0, wobble: 0}
        - {colour: "#88d8dc", grow: -4, wobble: 2}
        - {colour: "#70ccdc", grow: -17, wobble: 4}
        - {colour: "#60c0d8", grow: -36, wobble: 6}
      scatter:
        lily: {per_tile: 0.16, tint: "#58b060"}
      stirs:
        wave: {per_tile: 0.6, tint: "#f0fcff"}
    paddy:
      liquid: true
      joins: [log]
      coats:
        - {colour: "#b09c68", grow: 9, wobble: 2}
        - {colour: "#1a1626", grow: 2, wobble: 0}
        - {colour: "#dcf4e4", grow: 0, wobble: 0}
        - {colour: "#88c4b0", grow: -3, wobble: 1}
        - {colour: "#7cbcb0", grow: -22, wobble: 6}
      scatter:
        rice: {per_tile: 2.6, tint: "#5ca848"}
      stirs:
        wave: {per_tile: 0.15, tint: "#e4f8f0"}
    paving: {stamp: paving, tint: "#b4acb8"}
    log: {stamp: log, tint: "#a87044"}
    planks: {stamp: planks, tint: "#cc9058"}
    wall: {stamp: wall, tint: "#6068a0"}
    thicket: {level: wall, stamp: hedge, tint: "#3c8858"}
    crag: {level: wall, stamp: crag, tint: "#8880a8"}

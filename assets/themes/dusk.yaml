# docs/art.md describes every key. Grounds are painted in this order.
dusk:
  floor: "#4a6650"
  vignette: "#7d78b4"
  fringe:
    bush: {per_tile: 0.5, tint: "#3a5c4a"}
    fern: {per_tile: 0.5, tint: "#5c8558"}
  backdrop:
    pine: {per_tile: 0.1}
    maple: {per_tile: 0.04}
    rock: {per_tile: 0.03}
  grade: {saturation: 1.18, contrast: 1.08, shadows: "#0c0616", highlights: "#fff6ea"}
  weather:
    petal: {count: 14, x: 38, y: 26, sway: 22, tint: "#c9703f"}
  grounds:
    grass:
      patches: ["#44604e", "#527054", "#4d6a51"]
      scatter:
        tuft: {per_tile: 0.55, tint: "#658560"}
        clover: {per_tile: 0.12, tint: "#3c574a"}
        flowers: {per_tile: 0.07, tint: "#cfc7ac"}
        pebbles: {per_tile: 0.03, tint: "#7c8085"}
        nook: {per_tile: 0.035, tint: "#658560"}
    path:
      joins: [planks, log]
      coats:
        - {colour: "#3f5647", grow: 7, wobble: 4}
        - {colour: "#7d6f5e", grow: 3, wobble: 3}
        - {colour: "#94826a", grow: -3, wobble: 3}
        - {colour: "#9e8b70", grow: -17, wobble: 7}
      scatter:
        pebbles: {per_tile: 0.5, tint: "#857763"}
    water:
      liquid: true
      joins: [planks, log, wall]
      coats:
        - {colour: "#3b5246", grow: 15, wobble: 4}
        - {colour: "#857762", grow: 9, wobble: 3}
        - {colour: "#1a1626", grow: 2.5, wobble: 0}
        - {colour: "#b5d6dc", grow: 0, wobble: 0}
        - {colour: "#4b86a6", grow: -4, wobble: 2}
        - {colour: "#3a6f9c", grow: -17, wobble: 4}
        - {colour: "#305c8e", grow: -36, wobble: 6}
      scatter:
        lily: {per_tile: 0.16, tint: "#5f9468"}
      stirs:
        wave: {per_tile: 0.6, tint: "#a9cfe0"}
    paddy:
      liquid: true
      joins: [log]
      coats:
        - {colour: "#6f6650", grow: 9, wobble: 2}
        - {colour: "#1a1626", grow: 2, wobble: 0}
        - {colour: "#9dbdb2", grow: 0, wobble: 0}
        - {colour: "#5f8a86", grow: -3, wobble: 1}
        - {colour: "#527c7e", grow: -22, wobble: 6}
      scatter:
        rice: {per_tile: 2.6, tint: "#a3c276"}
      stirs:
        wave: {per_tile: 0.15, tint: "#a9c9c4"}
    paving: {stamp: paving, tint: "#7c7890"}
    log: {stamp: log, tint: "#8f5f3c"}
    planks: {stamp: planks, tint: "#a9764e"}
    wall: {stamp: wall, tint: "#58567e"}

# A ridge of fallen needles, shored up with logs, high over a green forest.
cedar:
  extends: dusk
  floor: "#dca468"
  vignette: "#ffffff"
  haze: "#1c6858"
  edge: cribbing
  framing: {above: 100, below: 76, beside: 70}
  weather: {petal: {count: 8, tint: "#a8d060"}}
  sky:
    - {y: 0, colour: "#b8ecd8"}
    - {y: 110, colour: "#fffcd8"}
    - {y: 300, colour: "#90d4ac"}
    - {y: 720, colour: "#185c58"}
  scenery:
    - {look: hills, y: 100, tint: "#b0dcc0"}
    - {look: forest, y: 140, size: 0.45, tint: "#80c8a8"}
    - {look: forest, y: 205, size: 0.65, tint: "#58b094"}
    - {look: forest, y: 290, size: 0.85, tint: "#3c9880"}
    - {look: forest, y: 390, tint: "#2c8470"}
    - {look: lumber_camp, x: 62, y: 270, size: 0.8, tint: "#b09078"}
    - {look: forest, y: 490, size: 1.15, tint: "#207464"}
    - {look: lumber_camp, x: 1224, y: 470, size: 0.8, tint: "#a08470", mirrored: true}
    - {look: forest, y: 600, size: 1.3, tint: "#186458"}
    - {look: forest, y: 700, size: 1.4, tint: "#12544c"}
    - {look: forest, y: 780, size: 1.2, tint: "#0c4444", front: true}
  edges:
    cribbing:
      face: cribbing
      tints: ["#a86440"]
      ease: 0.8
      chip: 2
      broken: 3
      lines: [{colour: "#1a1626", width: 7.5}, {colour: "#fff0b0", width: 3.4}]
  grounds:
    grass:
      patches: ["#d49c60", "#e4b074", "#d0ac64"]
      scatter:
        tuft: {per_tile: 0.1, tint: "#a8ac54"}
        clover: null
        flowers: null
        nook: null
        needles: {per_tile: 0.6, tint: "#bc8450"}
    path:
      coats:
        - {colour: "#c89058", grow: 6, wobble: 4}
        - {colour: "#f8dca0", grow: 2, wobble: 3}
      scatter: {pebbles: null, needles: {per_tile: 0.8, tint: "#e0b878"}}
    planks: {tint: "#b87448"}
    drop: {hole: "#0c3438"}

# The marsh's village, kept muted so that crowds of foes stand out.
stilt_village:
  extends: village
  floor: "#587c70"
  vignette: "#a49cc0"
  fringe: {bush: {tint: "#3c6864"}, fern: {tint: "#5c9080"}}
  backdrop: {pine: null, maple: null, rock: null, willow: {per_tile: 0.1}, reeds: {per_tile: 0.3}}
  weather:
    petal: null
    marsh_mist: {count: 4, x: 12, sway: 6, tint: "#f0e4ff"}
    firefly: {count: 10, x: 6, y: -4, sway: 46}
  grounds:
    grass:
      patches: ["#52766c", "#608474", "#587c74"]
      scatter:
        tuft: {tint: "#749c88"}
        clover: {tint: "#4a6c64"}
        nook: {tint: "#749c88"}
        marsh_iris: {per_tile: 0.03, tint: "#8c74bc"}
    path:
      joins: [paving, boards]
      coats:
        - {colour: "#4c6c64", grow: 9, wobble: 4}
        - {colour: "#807868", grow: 5, wobble: 3}
        - {colour: "#948874", grow: -2, wobble: 3}
    water:
      joins: [boards, thicket]
      coats:
        - {colour: "#4c6c64", grow: 11, wobble: 4}
        - {colour: "#283c54", grow: 2.5, wobble: 0}
        - {colour: "#a4c4cc", grow: 0, wobble: 0}
        - {colour: "#58889c", grow: -3, wobble: 2}
        - {colour: "#547c9c", grow: -20, wobble: 5}
      scatter: {lily: {tint: "#488474"}}
      stirs: {wave: {per_tile: 0.3, tint: "#a4c4cc"}}
    paddy:
      scatter: {rice: null, marsh_iris: {per_tile: 3, tint: "#8c74bc"}}
    boards: {tint: "#a4805c"}
    thicket: {stamp: marsh_reeds, tint: "#34686c"}

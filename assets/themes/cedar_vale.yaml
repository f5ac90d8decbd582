# A bright autumn valley of cedar and red maple, with a misty gorge.
cedar_vale:
  extends: dusk
  floor: "#a8c464"
  vignette: "#ffffff"
  grade: {saturation: 1.04, shadows: "#140806", highlights: "#fff8e8"}
  fringe: {bush: {per_tile: 1.5, tint: "#34865a"}, fern: {tint: "#d8b04c"}}
  weather: {petal: {count: 16, x: 46, y: 24, tint: "#ec5c34"}}
  haze: "#7060ac"
  sky: [{y: 0, colour: "#7060ac"}, {y: 720, colour: "#7060ac"}]
  scenery:
    - {look: clouds, y: -80, size: 1.5, tint: "#8c78c0", haze: 0.45, fills: true}
  edges: {cliff: {tints: ["#c08460"], ease: 1.5}}
  grounds:
    grass:
      patches: ["#9cbc5c", "#b4cc6c", "#b4c460"]
      scatter:
        tuft: {per_tile: 0.5, tint: "#d0dc88"}
        clover: {tint: "#8cac54"}
        flowers: {per_tile: 0.07, tint: "#fff4d0"}
        nook: {tint: "#d0dc88"}
        fallen: {per_tile: 0.22, tint: "#e0783c"}
    clay:                # under the maples, a carpet of leaves
      texture: null
      joins: [path, wall]
      coats:
        - {colour: "#c4c064", grow: 16, wobble: 8}
        - {colour: "#e0b460", grow: 3, wobble: 7}
        - {colour: "#e8a85c", grow: -22, wobble: 9}
      scatter:
        fallen: {per_tile: 2.4, tint: "#d86038"}
        needles: {per_tile: 0.4, tint: "#f8d488"}
    sand:                # trodden earth and sawdust
      tint: "#dcb480"
      edge: cliff
      coats:
        - {colour: "#bcb868", grow: 14, wobble: 6}
        - {colour: "#dcb480", grow: 4, wobble: 5}
      scatter: {needles: {per_tile: 0.5, tint: "#bc8c58"}}
    rock:
      tint: "#ccc0ac"
      edge: cliff
      coats: [{colour: "#94a05c", grow: 10, wobble: 4}, {colour: "#ccc0ac", grow: 5, wobble: 3}]
    snow:                # frost, where the Snow Woman's ice has been
      coats: [{colour: "#c8e0b8", grow: 12, wobble: 7}, {colour: "#ecf6f8", grow: -1, wobble: 7}]
    path:
      joins: [planks, log, paving]
      coats:
        - {colour: "#1a1626", grow: 1, wobble: 4, opacity: 0.08}
        - {colour: "#d4b478", grow: -3, wobble: 3}
        - {colour: "#f0dca4", grow: -9, wobble: 3}
      scatter:
        pebbles: {per_tile: 0.25, tint: "#d4bc88"}
        fallen: {per_tile: 0.2, tint: "#e88c48"}
    paddy:
      coats:
        - {colour: "#8c7454", grow: 8, wobble: 1, drop: 9}
        - {colour: "#c8b074", grow: 8, wobble: 1}
        - {colour: "#1a1626", grow: 2, wobble: 0}
        - {colour: "#e4f8e8", grow: 0, wobble: 0}
        - {colour: "#8cccc0", grow: -3, wobble: 1}
      scatter: {rice: {per_tile: 4, tint: "#c8a030"}}
    paving: {tint: "#ccc4bc"}
    tall_grass: {tint: "#ecc860"}
    stubble: {tint: "#d8cc78"}
    deep: {fill: "#1c58a8", tint: "#4898e0", shadow: "#103880"}
    drop: {hole: "#382c64"}
    thicket: {stamp: vale_cedars}
    crag: {stamp: vale_crags}
    wall: {stamp: vale_maples}

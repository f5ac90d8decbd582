# A misty marsh at dusk: teal reeds, violet water and lantern gold.
reed_marsh:
  extends: dusk
  floor: "#88c0a0"
  vignette: "#e4dcf4"
  light: "#f6f6ff"
  night: "#9c98dc"
  haze: "#403c8c"
  edge: bank
  framing: {above: 0, below: 0, beside: 0}
  grade: {saturation: 1.08, contrast: 1.04, shadows: "#0c0820", highlights: "#fff6e4"}
  sky: [{y: 0, colour: "#34347c"}, {y: 720, colour: "#34347c"}]
  scenery: []
  life: {koi: {count: 1, size: 0.5, roam: 16}}
  fringe: {bush: {tint: "#347c78"}, fern: {tint: "#58a490"}}
  backdrop: {pine: null, maple: null, rock: null, willow: {per_tile: 0.08}, reeds: {per_tile: 0.4}}
  weather:
    petal: null
    marsh_mist: {count: 7, x: 12, sway: 6, tint: "#f0e4ff"}
    firefly: {count: 20, x: 6, y: -4, sway: 46}
  edges:
    bank:
      face: cliff
      tints: ["#7c6488"]
      ease: 1.6
      chip: 1
      broken: 1
      lines: [{colour: "#1a1626", width: 7}, {colour: "#f0fcd8", width: 3.2}]
      trim: {reeds: {every: 80, sides: [north], hangs: true, tint: "#50a890"}}
    shoal:
      face: null
      ease: 1.8
      broken: 1
      lines: [{colour: "#242868", width: 8}, {colour: "#e4fcf4", width: 4}]
    beach: {tints: ["#a8889c"]}
    stilts:
      tints: ["#84543c"]
      trim: {marsh_lamp: {corners: true, sides: [north, south]}}
    storeys: {tints: ["#6c5c94"], trim: {wind_bell: null}}
  grounds:
    grass:
      patches: ["#80b89c", "#94c8a4", "#84bca8"]
      scatter:
        tuft: {per_tile: 0.45, tint: "#b0dcb4"}
        clover: {tint: "#70a894"}
        flowers: {per_tile: 0.05, tint: "#f4e4ff"}
        nook: {per_tile: 0.02, tint: "#b0dcb4"}
        marsh_iris: {per_tile: 0.04, tint: "#a884e8"}
    # The crows' roost.
    rock:
      tint: "#bcc0b8"
      coats: [{colour: "#8ca4a0", grow: 10, wobble: 4}, {colour: "#bcc0b8", grow: 5, wobble: 3}]
      scatter: {marsh_feather: {per_tile: 0.22, tint: "#5c5484"}}
    # The graveyard's violet moss.
    clay:
      tint: "#b4a8d0"
      texture: null
      coats: [{colour: "#98b0b8", grow: 16, wobble: 7}, {colour: "#b4a8d0", grow: 5, wobble: 5}]
      scatter:
        tuft: {per_tile: 0.4, tint: "#d0c8e4"}
        marsh_ribs: {per_tile: 0.14, tint: "#d4b0c8"}
    # The same moss, where the umbrellas are planted.
    tatami:
      like: clay
      texture: null
      edge: bank
      stamp: marsh_umbrella
    # Grass, under the fen's webs.
    snow:
      coats: []
      scatter: {drift: null}
      edge: bank
      stamp: marsh_web
      tint: "#f4f8ff"
    sand:
      tint: "#e8d4b0"
      coats: [{colour: "#c4b49c", grow: 9, wobble: 3}, {colour: "#e8d4b0", grow: 6, wobble: 3}]
      scatter: {marsh_shell: {per_tile: 0.3, tint: "#fcece8"}}
    path:
      joins: [planks, boards, paving]
      coats:
        - {colour: "#1a1626", grow: 7, wobble: 4, opacity: 0.1}
        - {colour: "#b4a488", grow: 3, wobble: 3}
        - {colour: "#d4c098", grow: -3, wobble: 3}
        - {colour: "#dccca4", grow: -17, wobble: 7}
      scatter: {pebbles: {per_tile: 0.35, tint: "#b8a890"}}
    water:
      tint: "#68bcc4"
      joins: [planks, boards, paving, wall, roof, thicket]
      coats:
        - {colour: "#1a1626", grow: 11, wobble: 4, opacity: 0.1}
        - {colour: "#3c6c7c", grow: 3, wobble: 0}
        - {colour: "#e0f8f0", grow: 0, wobble: 0}
        - {colour: "#80ccc8", grow: -3, wobble: 2}
        - {colour: "#6cbcc4", grow: -17, wobble: 4}
        - {colour: "#64b0c4", grow: -38, wobble: 6}
      scatter: {lily: {per_tile: 0.14, tint: "#4c9c84"}}
      stirs: {wave: {per_tile: 0.3, tint: "#e4f8f8"}}
    rapids: {tint: "#6cbcc4"}
    # Beds of iris.
    paddy:
      coats:
        - {colour: "#6ca494", grow: 8, wobble: 4}
        - {colour: "#c8ece0", grow: 0, wobble: 1}
        - {colour: "#78b4b4", grow: -3, wobble: 2}
      scatter: {rice: null, marsh_iris: {per_tile: 3, tint: "#a078ec"}}
    boards: {tint: "#d8ac78"}
    planks: {tint: "#c09468"}
    paving: {tint: "#b4c0c4"}
    roof: {tint: "#58a0a0"}
    tall_grass: {tint: "#c8c484"}
    wall: {tint: "#6c64a4"}
    thicket: {stamp: marsh_reeds, tint: "#38847c"}
    crag: {stamp: marsh_crag, tint: "#8078ac"}
    deep:
      fill: "#34347c"
      hole: "#34347c"
      tint: "#5854a8"
      depth: 14
      shadow: "#1c1c58"
      foam: [{colour: "#4850a0", width: 20}, {colour: "#b4bcec", width: 7}]
      stirs:
        marsh_pads: {per_tile: 0.07}
        marsh_lotus: {per_tile: 0.04, tint: "#f8a8d4"}
        marsh_float: {per_tile: 0.03, tint: "#ffcc60"}

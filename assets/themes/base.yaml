# What every theme has by extending dusk: a paint for each look of ground, and each kind of edge.
# dusk.yaml adds its own colours to this. docs/making/themes.md describes every key.
dusk:
  grounds:
    grass: {tint: "#6aa858"}
    rock:
      tint: "#b4a8ac"
      texture: slabs
      joins: &soft [path, water, rapids, paddy, planks, log, wall, boards, tatami, roof, paving]
      coats: [{colour: "#1a1626", grow: 9, opacity: 0.3}, {colour: "#b4a8ac", grow: 6}]
    clay:
      tint: "#e0aa6c"
      texture: grain
      joins: *soft
      coats: [{colour: "#b07c4c", grow: 9}, {colour: "#e0aa6c", grow: 6}]
    sand:
      tint: "#f6e0a4"
      texture: grain
      edge: beach
      joins: *soft
      coats: [{colour: "#dcbc80", grow: 9, wobble: 3}, {colour: "#f6e0a4", grow: 6, wobble: 3}]
    ice:
      tint: "#a8ccf4"
      texture: sheen
      edge: ice
      joins: [snow, water, planks, log, wall, boards]
      coats: [{colour: "#eaf6ff", grow: 7}, {colour: "#a8ccf4", grow: 3}]
    snow:
      tint: "#eef4ff"
      edge: ice
      joins: *soft
      coats: [{colour: "#7fa4e0", grow: 6, drop: 4, opacity: 0.6}, {colour: "#eef4ff", grow: 6, wobble: 4}]
      scatter: {drift: {per_tile: 0.3, tint: "#c4d4f4"}}
    path: {tint: "#d4b484"}
    water: {tint: "#5cc4dc", edge: shoal}
    paddy: {tint: "#7cbcac", edge: shoal}
    rapids: {like: water, tint: "#5cc4dc", liquid: true, flow: current, edge: shoal}
    boards: {texture: boards, tint: "#dca468", edge: stilts}
    tatami: {texture: tatami, tint: "#dcdc7c", edge: stilts}
    roof: {stamp: roof, sloped: true, tint: "#2a8890", edge: storeys}
    paving: {edge: masonry}
    stubble: {stamp: stubble, tint: "#c8c070"}
    ash: {stamp: ash, tint: "#6c6470"}
    tall_grass: {stamp: tall_grass, tint: "#b8c45c"}
    log: {level: span}
    planks: {level: span}
    wall: {level: wall}
    drop: {level: pit, hole: "#2a1848"}
    deep:
      level: pit
      fill: "#103888"
      texture: ripples
      tint: "#3c80d8"
      depth: 22
      liquid: true
      shadow: "#06205c"
      foam: [{colour: "#2f7fd0", width: 20}, {colour: "#dcf6ff", width: 9}]
    lava:
      level: pit
      fill: "#c8281c"
      texture: crust
      tint: "#ff8a1c"
      depth: 16
      foam: [{colour: "#ff8a1c", width: 14}, {colour: "#ffe066", width: 6}]
      stirs: {bubble: {per_tile: 0.5, tint: "#ffe066"}}
  edge: cliff
  edges:
    cliff:
      face: cliff
      tints: ["#b07858"]
      ease: 0.8
      chip: 2
      broken: 3
      lines: [&ink {colour: "#1a1626", width: 7.5}, {colour: "#fff0b0", width: 3.4}]
    masonry:
      face: masonry
      tints: ["#9c98b4"]
      lines: [*ink, {colour: "#fff4dc", width: 3.4}]
    storeys:
      face: storeys
      tints: ["#c23a34"]
      flare: 9
      broken: 4
      lines: [*ink, {colour: "#ffe08a", width: 3.6}]
      trim:
        wind_bell: {corners: true, sides: [south], drop: 18, hangs: true}
        stud: {every: 20, sides: [south], drop: 4}
        knob: {corners: true, sides: [north, south]}
    stilts:
      face: stilts
      tints: ["#8a4a34"]
      solid: false
      lines: [{colour: "#1a1626", width: 6.5}, {colour: "#ffe4b4", width: 2.8}]
    hull:
      face: hull
      tints: ["#d9402f", "#4450b4"]
      ease: 2
      lines: [*ink, {colour: "#fff0c0", width: 3.4}]
      trim:
        foam: {every: 13, sides: [south], drop: 45, hangs: true}
        oar: {every: 80, sides: [south], drop: 31, hangs: true}
        cleat: {every: 80, sides: [north, south]}
        prow: {tips: true, sides: [east, west], drop: 4}
    ice:
      face: ice
      tints: ["#5fd0f5"]
      ease: 1
      chip: 3
      broken: 3
      lines: [*ink, {colour: "#f4faff", width: 4}]
      trim: {snow: {every: 12, inset: 7, tint: "#f4faff"}}
    mound:
      face: mound
      tints: ["#c07c48"]
      ease: 1.5
      broken: 3
      lines: [*ink, {colour: "#fff0c0", width: 3.6}]
    beach:
      face: cliff
      tints: ["#d8a868"]
      ease: 1.4
      chip: 1
      lines: [{colour: "#1a1626", width: 6.5}, {colour: "#fffbe8", width: 3.2}]
    shoal:
      face: falls
      ease: 1.4
      solid: false
      lines: [{colour: "#123c7c", width: 8}, {colour: "#f4fffc", width: 4.4}]
  haze: "#b888c8"
  sky: [{y: 0, colour: "#f9909c"}, {y: 130, colour: "#ffe0a8"}, {y: 300, colour: "#e8a4bc"}, {y: 720, colour: "#9c7ccc"}]
  scenery:
    - {look: sun, x: 980, y: 104, size: 0.7, tint: "#fffbe0"}
    - {look: peaks, y: 140, size: 0.7, tint: "#c890c0"}
    - {look: clouds, y: 150, size: 0.6, tint: "#ffd8b4"}
    - {look: clouds, y: 290, tint: "#f8bcbc"}
    - {look: clouds, y: 450, size: 1.3, tint: "#e4a4cc", fills: true}

# A mountain above the clouds, under a cold dawn. The scenery runs down the whole height of the map.
snow_peak:
  extends: dusk
  floor: "#e9ecfb"
  vignette: "#ffffff"
  haze: "#7868bc"
  edge: snow_cliff
  emblem: {peak_snowflake: "#f0f4ff"}
  backdrop: {pine: null, maple: null, rock: null}
  fringe: {bush: null, fern: null}
  grade: {saturation: 1.1, shadows: "#080a24", highlights: "#fff8f4"}
  weather:
    petal: null
    snowflake: {count: 26, x: -40, y: 50, sway: 14}
    spindrift: {count: 2, x: -260, y: 24, sway: 10}
  sky:
    - {y: 40, colour: "#6c74d0"}
    - {y: 130, colour: "#f8a8b8"}
    - {y: 210, colour: "#ffe4b0"}
    - {y: 420, colour: "#e098c0"}
    - {y: 1300, colour: "#9074c8"}
    - {y: 2900, colour: "#5458b0"}
  scenery:
    - {look: glow, x: 1880, y: 190, size: 2.2, tint: "#fff0c0"}
    - {look: sun, x: 1880, y: 185, tint: "#fffdea"}
    - {look: peaks, y: 225, size: 0.9, tint: "#b898d4"}
    - {look: peak, x: 300, y: 235, size: 0.9}
    - {look: clouds, y: 225, size: 0.5, tint: "#ffd8b8"}
    - {look: clouds, y: 275, size: 0.7, tint: "#fcc4b8"}
    - {look: clouds, y: 350, tint: "#f4b0bc"}
    - {look: clouds, y: 460, size: 1.2, tint: "#e8a4c4"}
    - {look: clouds, y: 600, size: 1.4, tint: "#dc9cc8"}
    - {look: clouds, y: 760, size: 1.4, tint: "#d094cc"}
    - {look: clouds, y: 920, size: 1.4, tint: "#c490d0"}
    - {look: clouds, y: 1080, size: 1.4, tint: "#bc8cd0"}
    - {look: clouds, y: 1220, size: 1.2, tint: "#b488d0"}
    - {look: clouds, y: 1360, size: 1.2, tint: "#ac84d0"}
    - {look: clouds, y: 1520, size: 1.4, tint: "#a480d0"}
    - {look: clouds, y: 1720, size: 1.4, tint: "#9c7cd0"}
    - {look: clouds, y: 1900, size: 1.4, tint: "#9078cc"}
    - {look: clouds, y: 2100, size: 1.4, tint: "#8874cc"}
    - {look: clouds, y: 2300, size: 1.4, tint: "#8070c8"}
    - {look: clouds, y: 2500, size: 1.4, tint: "#7870c8"}
    - {look: clouds, y: 2700, size: 1.4, tint: "#746cc4"}
    - {look: clouds, y: 2880, size: 1.4, tint: "#706cc4", fills: true}
  life: {crane: {count: 1, size: 0.55, roam: 24, over: [drop]}}
  edges:
    snow_cliff:
      face: peak_cliff
      tints: ["#74749f"]
      ease: 1.2
      chip: 3
      broken: 3
      lines: [{colour: "#1a1626", width: 8}, {colour: "#fff0d8", width: 3.6}]
  grounds:
    grass:                 # open snow
      tint: "#e9ecfb"
      patches: ["#e0e6fa", "#f6f0f8", "#f0f1fd"]
      scatter:
        tuft: null
        clover: null
        flowers: null
        pebbles: null
        nook: null
        drift: {per_tile: 0.14, tint: "#c4ccf0"}
        peak_tracks: {per_tile: 0.07, tint: "#b8c2ea"}
        peak_shrub: {per_tile: 0.09, tint: "#e04040"}
    snow:                  # snow in shadow
      tint: "#c4d0f4"
      edge: snow_cliff
      joins: []
      coats: [{colour: "#d8dff8", grow: 16, wobble: 7}, {colour: "#c4d0f4", grow: 3, wobble: 6}]
      scatter: {drift: {per_tile: 0.25, tint: "#a8b8e8"}, peak_shrub: {per_tile: 0.14, tint: "#e04040"}}
    rock:
      tint: "#b4b2cc"
      joins: [paving]
      coats: [{colour: "#ffffff", grow: 10, wobble: 5}, {colour: "#9c9cc0", grow: 5, wobble: 4}, {colour: "#b4b2cc", grow: 1, wobble: 4}]
    clay:                  # moss, where the springs have melted the snow
      tint: "#94bc8c"
      texture: null
      joins: [water, boards]
      coats: [{colour: "#ffffff", grow: 13, wobble: 6}, {colour: "#7ca484", grow: 7, wobble: 5}, {colour: "#9cc490", grow: 2, wobble: 5}]
      scatter: {tuft: {per_tile: 0.5, tint: "#c0dca0"}, flowers: {per_tile: 0.2, tint: "#ffe4ec"}}
    sand:                  # the geysers' crust
      tint: "#ecd8a0"
      edge: snow_cliff
      joins: [water]
      coats: [{colour: "#ffffff", grow: 13, wobble: 6}, {colour: "#d8a878", grow: 7, wobble: 5}, {colour: "#ecd8a0", grow: 0, wobble: 5}]
      scatter: {pebbles: {per_tile: 0.15, tint: "#c8a070"}}
    ice:
      tint: "#a4dcf0"
      edge: snow_cliff
      joins: [planks]
      coats: [{colour: "#ffffff", grow: 8}, {colour: "#7cbce4", grow: 3}, {colour: "#a4dcf0", grow: -3}]
    path:
      tint: "#ccbcc8"
      joins: [planks, paving]
      coats:
        - {colour: "#fdfcff", grow: 8, wobble: 5}
        - {colour: "#b8b0d0", grow: 1, wobble: 4}
        - {colour: "#cfc2d0", grow: -4, wobble: 4}
        - {colour: "#d8cad2", grow: -20, wobble: 7}
      scatter: {pebbles: {per_tile: 0.25, tint: "#aca0bc"}}
    water:
      coats:
        - {colour: "#6c6888", grow: 11, wobble: 4}
        - {colour: "#a8a0b4", grow: 8, wobble: 4}
        - {colour: "#1a1626", grow: 2.5, wobble: 0}
        - {colour: "#f0fffc", grow: 0, wobble: 0}
        - {colour: "#98ecdc", grow: -4, wobble: 2}
        - {colour: "#70dcd4", grow: -18, wobble: 4}
        - {colour: "#58ccd0", grow: -40, wobble: 6}
      scatter: {lily: null}
    paving: {tint: "#bcb8d0", edge: snow_cliff}
    boards: {tint: "#d0a078"}
    planks: {tint: "#cc7454"}
    wall: {stamp: peak_wall, tint: "#4c5890"}
    thicket: {stamp: peak_firs}
    crag: {stamp: peak_crag, tint: "#8484b0"}
    drop: {hole: "#241c58"}
    deep: {fill: "#1c3c88"}

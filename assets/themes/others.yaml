# Each of these changes only what differs from dusk.

mist:
  extends: dusk
  backdrop: {pine: null, maple: null, tall_bamboo: {per_tile: 0.5}}
  grade: {saturation: 1.12, shadows: "#04120f", highlights: "#f4fff4"}
  floor: "#41675f"
  vignette: "#7fa3b0"
  emblem: {stones: "#939884"}
  fringe: {bush: {tint: "#35594f"}, fern: {per_tile: 0.9, tint: "#5a8a66"}}
  weather: {petal: {count: 20, x: -30, y: 34, tint: "#9cc47a"}}
  grounds:
    grass:
      patches: ["#3a5e58", "#4a7265", "#466c5e"]
      scatter:
        tuft: {tint: "#5f8a70"}
        clover: {per_tile: 0.2, tint: "#34554f"}
        flowers: {per_tile: 0.02}
        fallen: {per_tile: 0.5, tint: "#7f9a68"}
    path:
      coats:
        - {colour: "#385850", grow: 7, wobble: 5}
        - {colour: "#66705c", grow: 2, wobble: 5}
        - {colour: "#767d66", grow: -10, wobble: 7}
      scatter: {pebbles: {tint: "#6f7868"}}
    wall: {stamp: palisade, tint: "#7d9458"}

night:
  extends: dusk
  backdrop: {pine: {per_tile: 0.04}, maple: null, cherry: {per_tile: 0.08}}
  grade: {saturation: 1.2, contrast: 1.12, shadows: "#06061c", highlights: "#f6f2ff"}
  floor: "#3a4566"
  vignette: "#6a68a8"
  light: "#dcdcff"
  emblem: {swirl: "#a79a9a"}
  fringe: {bush: {tint: "#323f63"}, fern: {tint: "#4d6088"}}
  weather:
    petal: {count: 12, tint: "#c9adbf"}
    firefly: {count: 16, x: 6, y: -4, sway: 46}
  grounds:
    grass:
      patches: ["#35405f", "#414e70", "#3b4a68"]
      scatter:
        tuft: {tint: "#52648a"}
        clover: {tint: "#2f3957"}
        flowers: {tint: "#a3a8d0"}
        fallen: {per_tile: 0.35, tint: "#8f7ca0"}
        nook: {tint: "#52648a"}
    paving: {tint: "#686a8c"}
    wall: {stamp: cloister, tint: "#4a4470"}

harvest:
  extends: dusk
  backdrop: {pine: null, maple: {per_tile: 0.06}, persimmon: {per_tile: 0.06}}
  grade: {shadows: "#140806", highlights: "#fff4dc"}
  floor: "#73763f"
  vignette: "#b8908a"
  fringe: {bush: {tint: "#5c6636"}, fern: {tint: "#a39a52"}}
  weather: {petal: {count: 12, x: 50, y: 14, tint: "#d9b45a"}}
  grounds:
    grass:
      patches: ["#696e3b", "#7f7f45", "#78753f"]
      scatter:
        tuft: {per_tile: 0.8, tint: "#989752"}
        clover: {tint: "#5d6436"}
        flowers: {per_tile: 0.12, tint: "#e3d6a3"}
        fallen: {per_tile: 0.25, tint: "#a8763c"}
    path:
      coats:
        - {colour: "#646437", grow: 7, wobble: 4}
        - {colour: "#8c7050", grow: 2, wobble: 3}
        - {colour: "#9c7f5a", grow: -5, wobble: 3}
        - {colour: "#a58962", grow: -20, wobble: 6}
    wall: {stamp: hedge, tint: "#566d38"}

snow:
  extends: dusk
  backdrop: {pine: null, maple: null, snow_pine: {per_tile: 0.14}}
  grade: {saturation: 1.1, shadows: "#060c1e", highlights: "#f8fcff"}
  floor: "#8993b3"
  vignette: "#8c88bd"
  emblem: {crest: "#a59c92"}
  fringe: {bush: {per_tile: 0.75, tint: "#b4bdd6"}, fern: null}
  weather: {petal: null, snowflake: {count: 40, x: -16, y: 52, sway: 14}}
  grounds:
    grass:
      patches: ["#808aac", "#949dbb", "#8d98b8"]
      scatter:
        tuft: {per_tile: 0.1, tint: "#66708f"}
        clover: {per_tile: 0.08, tint: "#7d87a9"}
        flowers: null
        nook: null
        drift: {per_tile: 0.3, tint: "#a9b2cc"}
    path:
      joins: [paving]
      coats:
        - {colour: "#a2abc6", grow: 9, wobble: 5}
        - {colour: "#76789a", grow: 3, wobble: 4}
        - {colour: "#6f6c86", grow: -7, wobble: 5}
      scatter: {pebbles: {tint: "#7a7c98"}}
    paving: {tint: "#6c6f8a"}
    wall: {tint: "#464a68"}

rain:
  extends: dusk
  backdrop: {maple: null, willow: {per_tile: 0.05}}
  grade: {saturation: 0.98, contrast: 1.12, shadows: "#040c14", highlights: "#eef6ff"}
  floor: "#4f6349"
  vignette: "#7c88a3"
  light: "#e6eef5"
  weather: {petal: null, raindrop: {count: 40, x: -160, y: 760}}
  grounds:
    grass:
      patches: ["#485c45", "#586b4c", "#53644a"]
      scatter: {puddle: {per_tile: 0.035, tint: "#66807f"}}
    path:
      coats:
        - {colour: "#445540", grow: 8, wobble: 4}
        - {colour: "#695c4c", grow: 3, wobble: 4}
        - {colour: "#786853", grow: -5, wobble: 5}
    wall: {stamp: thatch, tint: "#a08a55"}

village:
  extends: dusk
  floor: "#5f7a4e"
  vignette: "#a59ab4"
  night: "#686eae"
  fringe: {bush: {tint: "#4a6c48"}, fern: {tint: "#739a5c"}}
  weather: {petal: {count: 8, tint: "#e6c4d0"}}
  happenings:
    storm: {raindrop: {count: 50, x: -220, y: 800}}
    festival: {petal: {count: 36, x: 40, y: 50, sway: 26, tint: "#f4c542"}}
  grounds:
    grass:
      patches: ["#587349", "#688253", "#627a4c"]
      scatter: {tuft: {tint: "#7d9a62"}, clover: {tint: "#4e6a46"}, nook: {tint: "#7d9a62"}}
    path:
      joins: [paving]
      coats:
        - {colour: "#536a46", grow: 9, wobble: 4}
        - {colour: "#8a7a5e", grow: 5, wobble: 3}
        - {colour: "#9e8b6c", grow: -2, wobble: 3}
    paving: {tint: "#8a8694"}
    wall: {stamp: palisade, tint: "#8a6a48"}

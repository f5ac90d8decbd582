# The village, kept muted so that crowds of foes stand out.
village:
  extends: dusk
  floor: "#5f7a4e"
  vignette: "#a59ab4"
  night: "#686eae"
  grade: {saturation: 1.18, contrast: 1.08}
  fringe: {bush: {tint: "#4a6c48"}, fern: {tint: "#739a5c"}}
  weather: {petal: {count: 8, tint: "#e6c4d0"}}
  happenings:
    storm: {raindrop: {count: 50, x: -220, y: 800}}
    festival: {petal: {count: 36, x: 40, y: 50, sway: 26, tint: "#f4c542"}}
  grounds:
    grass:
      patches: ["#587349", "#688253", "#627a4c"]
      scatter:
        tuft: {tint: "#7d9a62"}
        clover: {tint: "#4e6a46"}
        flowers: {tint: "#cfc7ac"}
        pebbles: {tint: "#7c8085"}
        nook: {tint: "#7d9a62"}
    path:
      joins: [paving]
      coats:
        - {colour: "#536a46", grow: 9, wobble: 4}
        - {colour: "#8a7a5e", grow: 5, wobble: 3}
        - {colour: "#9e8b6c", grow: -2, wobble: 3}
      scatter: {pebbles: {tint: "#857763"}}
    water:
      coats:
        - {colour: "#536a46", grow: 15, wobble: 4}
        - {colour: "#857762", grow: 9, wobble: 3}
        - {colour: "#1a1626", grow: 2.5, wobble: 0}
        - {colour: "#b5d6dc", grow: 0, wobble: 0}
        - {colour: "#5c9cb4", grow: -4, wobble: 2}
    paddy:
      coats:
        - {colour: "#6f6650", grow: 9, wobble: 2}
        - {colour: "#1a1626", grow: 2, wobble: 0}
        - {colour: "#9dbdb2", grow: 0, wobble: 0}
        - {colour: "#5f8a86", grow: -3, wobble: 1}
      scatter: {rice: {tint: "#a3c276"}}
    planks: {tint: "#a9764e"}
    paving: {tint: "#8a8694"}
    wall: {stamp: palisade, tint: "#8a6a48"}

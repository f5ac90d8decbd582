# An orchard on an autumn afternoon.
harvest:
  extends: dusk
  backdrop: {pine: null, maple: {per_tile: 0.06}, persimmon: {per_tile: 0.06}}
  grade: {shadows: "#140806", highlights: "#fff4dc"}
  floor: "#a8b04c"
  vignette: "#f4d0b0"
  fringe: {bush: {tint: "#88a040"}, fern: {tint: "#d8c45c"}}
  weather: {petal: {count: 12, x: 50, y: 14, tint: "#ffd060"}}
  grounds:
    grass:
      patches: ["#9ca848", "#b8b854", "#b0b04c"]
      scatter:
        tuft: {per_tile: 0.8, tint: "#d4d070"}
        clover: {tint: "#90a044"}
        flowers: {per_tile: 0.12, tint: "#fff4d0"}
        fallen: {per_tile: 0.25, tint: "#e8903c"}
    path:
      coats:
        - {colour: "#989c44", grow: 7, wobble: 4}
        - {colour: "#c89860", grow: 2, wobble: 3}
        - {colour: "#dcb074", grow: -5, wobble: 3}
        - {colour: "#e4bc84", grow: -20, wobble: 6}
    wall: {stamp: hedge, tint: "#6c9c3c"}

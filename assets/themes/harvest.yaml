# A hilltop orchard, over a forest of maples in autumn.
harvest:
  extends: dusk
  backdrop: {pine: null, maple: {per_tile: 0.06}, persimmon: {per_tile: 0.06}}
  grade: {shadows: "#140806", highlights: "#fff4dc"}
  floor: "#bcc858"
  vignette: "#fff4e0"
  fringe: {bush: {tint: "#88a040"}, fern: {tint: "#d8c45c"}}
  weather: {petal: {count: 12, x: 50, y: 14, tint: "#ffd060"}}
  haze: "#a83c48"
  framing: {above: 100, below: 80, beside: 36}
  sky:
    - {y: 0, colour: "#70c8f0"}
    - {y: 130, colour: "#fff4c0"}
    - {y: 300, colour: "#f8a860"}
    - {y: 720, colour: "#842c48"}
  scenery:
    - {look: sun, x: 1090, y: 110, size: 0.8, tint: "#fffdea"}
    - {look: hills, y: 135, tint: "#f4cc88"}
    - {look: treetops, y: 180, size: 0.5, tint: "#f8b058"}
    - {look: treetops, y: 250, size: 0.7, tint: "#f08c44"}
    - {look: treetops, y: 350, size: 0.85, tint: "#e06838"}
    - {look: treetops, y: 460, tint: "#cc4c38"}
    - {look: treetops, y: 580, size: 1.2, tint: "#ac383c"}
    - {look: treetops, y: 690, size: 1.4, tint: "#8c2c44", fills: true}
  edges: {cliff: {tints: ["#b87848"], ease: 1.6}}
  grounds:
    grass:
      patches: ["#b0c054", "#ccd064", "#c4c858"]
      scatter:
        tuft: {per_tile: 0.8, tint: "#e8e488"}
        clover: {tint: "#90a044"}
        flowers: {per_tile: 0.12, tint: "#fff4d0"}
        fallen: {per_tile: 0.25, tint: "#e8903c"}
    path:
      coats:
        - {colour: "#a8b04c", grow: 7, wobble: 4}
        - {colour: "#c89860", grow: 2, wobble: 3}
        - {colour: "#dcb074", grow: -5, wobble: 3}
        - {colour: "#e4bc84", grow: -20, wobble: 6}
    wall: {stamp: hedge, tint: "#6c9c3c"}

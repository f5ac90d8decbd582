# A kabuki theatre: a pine painted on gold, striped curtains, and an audience in the dark.
stage:
  extends: dusk
  vignette: "#ffffff"
  night: "#d8b8c8"
  haze: "#281438"
  edge: apron
  framing: {above: 110, below: 84, beside: 150}
  weather: {petal: {count: 12, x: 8, y: 36, tint: "#ffd0e0"}}
  sky: [{y: 200, colour: "#1c1028"}, {y: 720, colour: "#3c1c48"}]
  scenery:
    - {look: gold_leaf, y: 220, tint: "#f8c850"}
    - {look: painted_pine, x: 640, y: 176, size: 1.1}
    - {look: audience, y: 520, size: 0.9, tint: "#50306c", haze: 0.35}
    - {look: audience, y: 590, tint: "#50306c", haze: 0.2, fills: true}
    - {look: curtain, x: 20, y: 0}
    - {look: curtain, x: 1260, y: 0, mirrored: true}
    - {look: audience, y: 668, size: 1.25, tint: "#583478", front: true}
  edges:
    apron:
      face: apron
      tints: ["#d83838"]
      lines: [{colour: "#1a1626", width: 7.5}, {colour: "#ffe08a", width: 3.4}]
      trim: {footlight: {every: 80, sides: [south], drop: 5}}
  grounds:
    boards: {tint: "#f4d098", edge: apron}
    wall: {stamp: dais, tint: "#d83838"}
    drop: {hole: "#1c1028"}

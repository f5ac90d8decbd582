# Lacquered hulls on a turquoise sea. Each island of boards is a ship.
warships:
  extends: dusk
  vignette: "#ffffff"
  haze: "#14a8d0"
  edge: hull
  framing: {above: 50, below: 70, beside: 50}
  weather: {petal: null}
  sky: [{y: 0, colour: "#2cdcd0"}, {y: 340, colour: "#14bcd0"}, {y: 720, colour: "#0c94cc"}]
  scenery: [{look: ground/ripples, y: -400, size: 1.2, tint: "#b0fff0", fills: true}]
  life:
    sea_stack: {count: 2, roam: 0, tall: 120, size: 0.85}
    shark: {count: 3, size: 0.75, roam: 24, tall: 90}
  grounds:
    boards: {tint: "#efc483", edge: hull}
    planks: {tint: "#d89c5c"}
    wall: {stamp: bulwark, tint: "#c8503c"}
    deep: &sea
      fill: null
      hole: "#0c78b4"
      depth: 44
      shadow: "#06508c"
      foam: [{colour: "#5ce4dc", width: 32}, {colour: "#f4fffc", width: 10}]
    drop: *sea

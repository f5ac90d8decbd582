# A mound of clay, ringed with straw, over a dark pit in a packed hall.
dohyo:
  extends: dusk
  vignette: "#ffffff"
  haze: "#5c1c54"
  edge: mound
  emblem: {ring: "#fff4dc"}
  framing: {above: 60, below: 70, beside: 60}
  weather: {petal: {count: 12, x: 10, y: 40, tint: "#ffd23c"}}
  sky: [{y: 0, colour: "#c8384c"}, {y: 720, colour: "#8c2458"}]
  scenery:
    - {look: crowd, y: 40, tint: "#d8484c", haze: 0.2, fills: true}
    - {look: well, x: 640, y: 400, size: 2, tint: "#3c1450"}
    - {look: canopy, y: 22, tint: "#7040b0"}
  edges: {mound: {trim: {bale: {every: 22, inset: 2}}}}
  grounds:
    clay: {tint: "#f0c080", coats: [{colour: "#c89058", grow: 9}, {colour: "#f0c080", grow: 6}]}
    sand: {edge: mound}
    drop: {hole: "#2c0e3c"}

# A court of raked sand, over a sea of cherry blossom.
palace:
  extends: dusk
  floor: "#88c470"
  vignette: "#ffffff"
  haze: "#c870a8"
  edge: masonry
  emblem: {court_lines: "#d87858"}
  framing: {above: 110, below: 56, beside: 30}
  weather: {petal: {count: 22, tint: "#ffc0d8"}}
  sky: [{y: 0, colour: "#78c8f4"}, {y: 130, colour: "#fff0e8"}, {y: 720, colour: "#c870a8"}]
  scenery:
    - {look: temple_hills, y: 160, size: 0.6, tint: "#b0b4e4"}
    - {look: treetops, y: 170, size: 0.5, tint: "#ffd4e0"}
    - {look: treetops, y: 250, size: 0.7, tint: "#fcbcd4"}
    - {look: treetops, y: 350, size: 0.85, tint: "#f4a4c8"}
    - {look: treetops, y: 460, tint: "#e890bc"}
    - {look: treetops, y: 580, size: 1.2, tint: "#d87cb0"}
    - {look: treetops, y: 690, size: 1.4, tint: "#c068a4", fills: true}
  grounds:
    grass: {patches: ["#80bc6c", "#94cc78"], scatter: {fallen: {per_tile: 0.8, tint: "#ffd0e0"}}}
    sand: {tint: "#f8ecc8", edge: masonry, coats: [{colour: "#dcc8a0", grow: 9}, {colour: "#f8ecc8", grow: 6}]}
    wall: {stamp: shrine_fence, tint: "#e8482c"}

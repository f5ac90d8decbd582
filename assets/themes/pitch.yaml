# A mown field in early summer, with full galleries and carp streamers.
pitch:
  extends: dusk
  floor: "#84c860"
  vignette: "#ffffff"
  haze: "#388c88"
  edge: stilts
  emblem: {pitch_lines: "#ffffff"}
  framing: {above: 110, below: 40, beside: 20}
  weather: {petal: {count: 8, tint: "#fff8d0"}}
  sky: [{y: 0, colour: "#50b0f8"}, {y: 140, colour: "#e0f8fc"}, {y: 720, colour: "#388c88"}]
  scenery:
    - {look: peaks, y: 150, size: 0.8, tint: "#90b8e4"}
    - {look: treetops, y: 170, size: 0.5, tint: "#88cca0"}
    - {look: carp_streamers, x: 30, y: 190}
    - {look: carp_streamers, x: 1180, y: 190}
    - {look: treetops, y: 230, size: 0.7, tint: "#68b890"}
    - {look: treetops, y: 340, size: 0.85, tint: "#50a488"}
    - {look: treetops, y: 460, tint: "#40907c"}
    - {look: treetops, y: 590, size: 1.2, tint: "#307c74", fills: true}
  grounds:
    grass:
      patches: ["#80c45e", "#88cc64"]
      scatter: {tuft: {per_tile: 0.25, tint: "#a8dc80"}, clover: null, flowers: null, pebbles: null, nook: null}
    wall: {stamp: gallery, tint: "#7c5898"}

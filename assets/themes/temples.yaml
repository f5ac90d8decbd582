# Two temples face each other over a gorge, among golden ginkgos.
temples:
  extends: dusk
  floor: "#8cbc64"
  vignette: "#ffffff"
  haze: "#8c5890"
  framing: {above: 80, below: 50, beside: 16}
  weather: {petal: {count: 16, tint: "#ffd23c"}}
  sky:
    - {y: 0, colour: "#88a0ec"}
    - {y: 120, colour: "#ffe4c0"}
    - {y: 300, colour: "#e8a088"}
    - {y: 720, colour: "#68408c"}
  scenery:
    - {look: sun, x: 640, y: 104, size: 0.7, tint: "#fffdea"}
    - {look: temple_hills, y: 150, size: 0.6, tint: "#d8a0b0"}
    - {look: treetops, y: 190, size: 0.6, tint: "#f8c858"}
    - {look: clouds, y: 270, size: 0.8, tint: "#a070b0"}
    - {look: clouds, y: 420, tint: "#8860a8"}
    - {look: clouds, y: 580, size: 1.3, tint: "#74509c", fills: true}
  grounds:
    grass: {patches: ["#84b460", "#98c46c"], scatter: {fallen: {per_tile: 0.6, tint: "#ffd850"}}}
    paving: {tint: "#d8ccc4"}
    planks: {tint: "#e8805c"}
    wall: {stamp: shrine_fence, tint: "#e8482c"}
    drop: {hole: "#3c2468"}

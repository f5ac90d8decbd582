# Mossy terraces of a mountain shrine, among maples and golden cloud.
gates:
  extends: dusk
  floor: "#6cb070"
  vignette: "#fff0e0"
  haze: "#e88c6c"
  edge: masonry
  framing: {above: 85, below: 90}
  weather: {petal: {count: 18, tint: "#f05a2e"}}
  sky:
    - {y: 0, colour: "#ff9c5c"}
    - {y: 130, colour: "#fff0b0"}
    - {y: 300, colour: "#ffb070"}
    - {y: 720, colour: "#c04c6c"}
  scenery:
    - {look: glow, x: 1040, y: 110, size: 1.6, tint: "#fff6c8"}
    - {look: sun, x: 1040, y: 112, size: 0.8, tint: "#ff5c48"}
    - {look: peaks, y: 150, size: 0.85, tint: "#e89888"}
    - {look: clouds, y: 160, size: 0.55, tint: "#ffe4a0"}
    - {look: crags, y: 330, size: 0.7, tint: "#d87868", haze: 0.45}
    - {look: clouds, y: 340, size: 0.9, tint: "#ffc884"}
    - {look: clouds, y: 480, size: 1.2, tint: "#fca878"}
    - {look: clouds, y: 600, size: 1.4, tint: "#f08878"}
    - {look: clouds, y: 712, size: 1.5, tint: "#e87880", front: true}
  life: {crane: {count: 2, size: 0.55}}
  grounds:
    grass: {patches: ["#64a86c", "#78b874", "#70b068"], scatter: {fallen: {per_tile: 0.3, tint: "#e8703c"}}}
    paving: {tint: "#c4c0c8"}
    wall: {stamp: shrine_fence, tint: "#e8482c"}

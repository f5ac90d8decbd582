# Rice fields in summer rain.
rain:
  extends: dusk
  backdrop: {maple: null, willow: {per_tile: 0.05}}
  grade: {saturation: 0.98, contrast: 1.12, shadows: "#040c14", highlights: "#eef6ff"}
  floor: "#60a068"
  vignette: "#b8cce0"
  light: "#f4faff"
  weather: {petal: null, raindrop: {count: 40, x: -160, y: 760}}
  haze: "#4c6c9c"
  sky: [{y: 0, colour: "#7898bc"}, {y: 150, colour: "#c8dce8"}, {y: 720, colour: "#2c4478"}]
  scenery:
    - {look: peaks, y: 145, size: 0.75, tint: "#7c9cb8"}
    - {look: clouds, y: 170, size: 0.6, tint: "#b4ccdc"}
    - {look: clouds, y: 300, size: 1.2, tint: "#5c7ca8", haze: 0.35, fills: true}
  grounds:
    grass:
      patches: ["#589864", "#6caa6c", "#64a468"]
      scatter: {puddle: {per_tile: 0.035, tint: "#98ccd0"}}
    path:
      coats:
        - {colour: "#54905c", grow: 8, wobble: 4}
        - {colour: "#a08c68", grow: 3, wobble: 4}
        - {colour: "#b8a078", grow: -5, wobble: 5}
    wall: {stamp: thatch, tint: "#d0b060"}

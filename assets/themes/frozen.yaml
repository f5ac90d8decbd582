# A floe on a black lake, under a full moon.
frozen:
  extends: dusk
  vignette: "#ffffff"
  haze: "#343c9c"
  edge: ice
  framing: {above: 125, below: 46, beside: 40}
  grade: {saturation: 1.08, shadows: "#04061c", highlights: "#f8fcff"}
  weather: {petal: null, snowflake: {count: 30, x: -16, y: 40, sway: 14}}
  sky:
    - {y: 0, colour: "#1e2270"}
    - {y: 80, colour: "#4048a8"}
    - {y: 136, colour: "#7a86dc"}
    - {y: 140, colour: "#1b2a78"}
    - {y: 380, colour: "#101a54"}
    - {y: 720, colour: "#0c1448"}
  scenery:
    - {look: stars, y: -10}
    - {look: streaks, y: 170, tint: "#4a68d0", fills: true}
    - {look: glow, x: 790, y: 80, size: 1.2, tint: "#bcd4ff"}
    - {look: moon, x: 790, y: 84, size: 0.85}
    - {look: peaks, y: 130, size: 0.8, tint: "#4a54b0"}
    - {look: glitter, x: 790, y: 160, tint: "#fffbe2"}
    - {look: shore, y: 132, tint: "#8496dc"}
    - {look: firs, y: 138, size: 0.85, tint: "#5a68b8"}
    - {look: lake_gate, x: 130, y: 232, size: 0.75, haze: 0.15}
  life: {floe: {count: 7, roam: 10, below: 170, size: 0.85, tint: "#3c58b0"}}
  grounds:
    deep: &lake
      fill: null
      hole: "#0c1448"
      depth: 22
      shadow: "#2f7fe0"
      foam: [{colour: "#244c9c", width: 22}, {colour: "#a4d4f4", width: 9}]
    drop: *lake
    ice: {scatter: {sleeping_carp: {per_tile: 0.06}}}

# A clearing on a moor of pampas, under a harvest moon.
moor:
  extends: dusk
  floor: "#8ca4cc"
  vignette: "#ffffff"
  haze: "#28286c"
  emblem: {duel_circle: "#f8f8ff"}
  framing: {above: 170, below: 60, beside: 60}
  grade: {saturation: 1.04, contrast: 1.08, shadows: "#06061c", highlights: "#f8f6ff"}
  weather: {petal: {count: 14, x: 70, y: 8, tint: "#fff8e0"}, firefly: {count: 8, x: 6, y: -4, sway: 46}}
  sky:
    - {y: 0, colour: "#181860"}
    - {y: 170, colour: "#4c48a8"}
    - {y: 260, colour: "#a888d0"}
    - {y: 300, colour: "#444898"}
  scenery:
    - {look: stars, y: 0}
    - {look: glow, x: 640, y: 190, size: 3, tint: "#ffe8c8"}
    - {look: moon, x: 640, y: 196, size: 2.8}
    - {look: mist_bars, y: 170, size: 0.9, tint: "#8878c8"}
    - {look: hills, y: 262, size: 0.8, tint: "#5c54a8"}
    - {look: pampas, y: 300, size: 0.55, tint: "#6460b4"}
    - {look: pampas, y: 370, size: 0.75, tint: "#5454a8"}
    - {look: pampas, y: 470, tint: "#444898"}
    - {look: pampas, y: 600, size: 1.3, tint: "#343884"}
    - {look: pampas, y: 770, size: 1.6, tint: "#24286c", front: true}
  edges: {cliff: {tints: ["#6c68a4"], ease: 1.8}}
  grounds:
    grass:
      patches: ["#849cc8", "#94acd4"]
      scatter:
        tuft: null
        clover: null
        flowers: null
        nook: null
        bent_grass: {per_tile: 0.5, tint: "#b4c8e8"}
    tall_grass: {stamp: pampas, tint: "#c8c8e0"}
    stubble: {tint: "#c0c0d8"}

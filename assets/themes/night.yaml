# A temple garden by moonlight, among drifting lanterns.
night:
  extends: dusk
  backdrop: {pine: {per_tile: 0.04}, maple: null, cherry: {per_tile: 0.08}}
  grade: {saturation: 1.08, contrast: 1.06, shadows: "#06061c", highlights: "#f6f2ff"}
  floor: "#6890c4"
  vignette: "#e8e0ff"
  light: "#f0f0ff"
  emblem: {swirl: "#f0e4d0"}
  fringe: {bush: {tint: "#46609c"}, fern: {tint: "#7094c8"}}
  weather:
    petal: {count: 12, tint: "#ffd0e4"}
    firefly: {count: 16, x: 6, y: -4, sway: 46}
  haze: "#2c2478"
  edge: masonry
  framing: {above: 100, below: 84, beside: 40}
  sky:
    - {y: 0, colour: "#20186c"}
    - {y: 190, colour: "#c060b8"}
    - {y: 330, colour: "#48309c"}
    - {y: 720, colour: "#140c44"}
  scenery:
    - {look: stars, y: -10}
    - {look: glow, x: 200, y: 130, size: 1.8, tint: "#ffd8e8"}
    - {look: moon, x: 200, y: 130, size: 1.4}
    - {look: temple_hills, y: 230, size: 0.7, tint: "#5c389c"}
    - {look: mist_bars, y: 260, size: 0.8, tint: "#c880d0"}
    - {look: temple_hills, y: 420, tint: "#38247c"}
    - {look: mist_bars, y: 560, tint: "#6c4cb8"}
    - {look: temple_hills, y: 700, size: 1.3, tint: "#1c1254"}
  life: {sky_lantern: {count: 12, roam: 8, below: 70, size: 0.8}}
  edges: {cliff: {tints: ["#7c74ac"]}, masonry: {tints: ["#8478b8"], ease: 1}}
  grounds:
    grass:
      patches: ["#6088c0", "#729ccc", "#6a96c6"]
      scatter:
        tuft: {tint: "#98c0e4"}
        clover: {tint: "#587cb4"}
        flowers: {tint: "#e4e8ff"}
        fallen: {per_tile: 0.35, tint: "#e0b4d8"}
        nook: {tint: "#98c0e4"}
    paving: {tint: "#c0bce0"}
    wall: {stamp: cloister, tint: "#5c5498"}
    path:
      coats:
        - {colour: "#587cb4", grow: 7, wobble: 4}
        - {colour: "#9c9cc8", grow: 2, wobble: 3}
      scatter: {pebbles: {tint: "#8888b8"}}

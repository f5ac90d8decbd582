# Silver grass on a basalt headland, between thunderheads and a wild sea.
storm:
  extends: dusk
  floor: "#68a090"
  vignette: "#ffffff"
  night: "#b8c0ec"
  haze: "#24407c"
  edge: basalt
  framing: {above: 110, below: 84, beside: 70}
  grade: {saturation: 1, contrast: 1.1, shadows: "#040c14", highlights: "#f4f8ff"}
  weather: {petal: null, downpour: {count: 56, x: 420, y: 800}}
  sky:
    - {y: 40, colour: "#686ca8"}
    - {y: 124, colour: "#e4e8c0"}
    - {y: 127, colour: "#487ca4"}
    - {y: 720, colour: "#142860"}
  scenery:
    - {look: far_bolt, x: 200, y: 24, size: 0.8, tint: "#fff080"}
    - {look: far_bolt, x: 1120, y: 22, size: 0.8, tint: "#fff080", mirrored: true}
    - {look: thunderheads, y: 12, tint: "#585890"}
    - {look: breakers, y: 152, size: 0.4, tint: "#3c6c9c", haze: 0.2}
    - {look: breakers, y: 214, size: 0.6, tint: "#346498", haze: 0.2}
    - {look: breakers, y: 310, size: 0.8, tint: "#2c5c98", haze: 0.15}
    - {look: breakers, y: 410, tint: "#285494", haze: 0.15}
    - {look: breakers, y: 510, size: 1.1, tint: "#244c90", haze: 0.1}
    - {look: breakers, y: 610, size: 1.2, tint: "#20448c", haze: 0.1}
    - {look: breakers, y: 712, size: 1.2, tint: "#1c3c88", front: true}
  edges:
    basalt:
      face: basalt
      tints: ["#68648c"]
      ease: 0.8
      chip: 3
      broken: 3
      lines: [{colour: "#1a1626", width: 7.5}, {colour: "#fffce0", width: 3.4}]
  grounds:
    grass:
      patches: ["#60988c", "#70a894", "#68a498"]
      scatter:
        tuft: null
        clover: null
        flowers: null
        nook: null
        bent_grass: {per_tile: 0.6, tint: "#90c0a4"}
        puddle: {per_tile: 0.02, tint: "#94c4c8"}
    tall_grass: {stamp: pampas, tint: "#d8d098"}
    stubble: {tint: "#c8c890"}
    drop: {hole: "#142458"}

# A great mound of clay, among banners and packed stands, under an evening sky.
tourney:
  extends: dohyo
  haze: "#2c2068"
  emblem: {ring: null, great_ring: "#fff4dc"}
  framing: {above: 50, below: 56}
  sky: [{y: 0, colour: "#f07868"}, {y: 130, colour: "#ffd890"}, {y: 220, colour: "#fff0b8"}]
  scenery:
    - {look: sun, x: 1090, y: 120, size: 0.9, tint: "#ff5c48"}
    - {look: peak, x: 190, y: 196, size: 1.1}
    - {look: clouds, y: 186, size: 0.55, tint: "#ffe0b0"}
    - {look: banners, y: 216, size: 0.9}
    - {look: crowd, y: 226, size: 0.7, tint: "#6058b8", haze: 0.25}
    - {look: crowd, y: 314, size: 0.85, tint: "#5850b0", haze: 0.22}
    - {look: crowd, y: 422, tint: "#5048a8", haze: 0.2, fills: true}
    - {look: well, x: 640, y: 480, size: 1.7, tint: "#241858"}

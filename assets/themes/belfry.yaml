# The top of a tower, as the sun comes up over hills full of temples.
belfry:
  extends: dusk
  vignette: "#ffffff"
  haze: "#7078d0"
  edge: tower
  emblem: {sun_inlay: "#ffe8a0"}
  framing: {above: 70, below: 100}
  weather: {petal: null}
  sky:
    - {y: 0, colour: "#88d8d8"}
    - {y: 130, colour: "#f0f4b8"}
    - {y: 250, colour: "#ffd078"}
    - {y: 380, colour: "#f8d8c8"}
    - {y: 720, colour: "#8084d8"}
  scenery:
    - {look: glow, x: 190, y: 240, size: 2.2, tint: "#ffa858"}
    - {look: mist_bars, y: 110, size: 1.1, tint: "#ffd0b0"}
    - {look: sun, x: 190, y: 236, size: 1.3, tint: "#fffdea"}
    - {look: temple_hills, y: 290, size: 0.6, tint: "#d0b0dc"}
    - {look: mist_bars, y: 300, size: 0.8, tint: "#fff4d0"}
    - {look: temple_hills, y: 410, size: 0.85, tint: "#9c94dc"}
    - {look: mist_bars, y: 440, tint: "#ffe0c8"}
    - {look: temple_hills, y: 560, size: 1.15, tint: "#6870c8"}
    - {look: mist_bars, y: 590, size: 1.1, tint: "#d8c4f0"}
    - {look: temple_hills, y: 716, size: 1.4, tint: "#444ca4"}
  edges:
    tower:
      face: tower
      tints: ["#e04830"]
      broken: 4
      lines: [{colour: "#1a1626", width: 7.5}, {colour: "#ffe08a", width: 3.6}]
      trim:
        wind_bell: {corners: true, sides: [south], drop: 18, hangs: true}
        knob: {corners: true, sides: [north, south]}
  grounds:
    boards: {tint: "#e0986c", edge: tower}

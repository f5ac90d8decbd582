# A ring of moss in a lotus pond, under wisteria and a full moon.
pond:
  extends: dusk
  floor: "#98d4b4"
  vignette: "#ffffff"
  night: "#c8d4f8"
  haze: "#14647c"
  edge: boulders
  framing: {above: 130, below: 50, beside: 60}
  grade: {saturation: 1.08, shadows: "#04101c", highlights: "#f8fcff"}
  weather: {petal: {count: 6, tint: "#d8b8ff"}, firefly: {count: 24, x: 6, y: -4, sway: 46}}
  sky:
    - {y: 0, colour: "#2c489c"}
    - {y: 150, colour: "#68c4cc"}
    - {y: 165, colour: "#147c94"}
    - {y: 400, colour: "#0c5070"}
    - {y: 720, colour: "#0c3458"}
  scenery:
    - {look: streaks, y: 190, tint: "#48b8c0", fills: true}
    - {look: glow, x: 1080, y: 130, size: 1.4, tint: "#e0fff0"}
    - {look: moon, x: 1080, y: 122, size: 1.15}
    - {look: isles, y: 164, tint: "#247c88"}
    - {look: shore, y: 160, size: 0.7, tint: "#3c9c90"}
    - {look: moon_on_water, x: 1090, y: 236, size: 0.9, tint: "#fffbd8"}
    - {look: drum_bridge, x: 170, y: 186, size: 0.9, tint: "#f05848"}
    - {look: wisteria, y: 10, tint: "#b088f4"}
    - {look: lotus, x: 70, y: 380, tint: "#ff90c0"}
    - {look: lotus, x: 130, y: 650, size: 1.3, tint: "#ff90c0", mirrored: true}
    - {look: lotus, x: 1215, y: 450, size: 0.9, tint: "#ff90c0", mirrored: true}
    - {look: lotus, x: 1160, y: 670, size: 1.3, tint: "#ff90c0"}
  life: {koi: {count: 2, size: 0.55, roam: 16, below: 190}}
  edges:
    boulders:
      face: boulders
      tints: ["#9ca4d0"]
      ease: 2
      lines: [{colour: "#1a1626", width: 7}, {colour: "#f4ffe8", width: 3.4}]
      trim: {reeds: {every: 40, sides: [north], hangs: true, tint: "#58c098"}}
  grounds:
    grass:
      patches: ["#90ccb0", "#a4dcb8", "#9cd8bc"]
      scatter:
        tuft: {tint: "#c8f0d0"}
        clover: {tint: "#7cbca4"}
        nook: {tint: "#c8f0d0"}
        fallen: {per_tile: 0.2, tint: "#c0a0f4"}
    deep: &water
      fill: null
      hole: null
      depth: 22
      shadow: "#041c40"
      foam: [{colour: "#1c7890", width: 22}, {colour: "#b0f0e8", width: 8}]
    drop: *water

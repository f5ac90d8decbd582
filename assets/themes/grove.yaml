# A shrine's ring, hung with sacred rope, high among cedars in the morning.
grove:
  extends: dohyo
  haze: "#1c6068"
  framing: {above: 70, below: 90}
  weather: {petal: {count: 12, x: -24, y: 30, tint: "#ffe066"}}
  sky:
    - {y: 0, colour: "#88dcd8"}
    - {y: 150, colour: "#fffcd8"}
    - {y: 330, colour: "#68b8a0"}
    - {y: 720, colour: "#144858"}
  scenery:
    - {look: glow, x: 1080, y: 110, size: 1.8, tint: "#fffbd0"}
    - {look: temple_hills, y: 220, size: 0.8, tint: "#98d0b8"}
    - {look: mist_bars, y: 210, size: 0.8, tint: "#ffffff"}
    - {look: forest, y: 320, size: 0.7, tint: "#60b098"}
    - {look: sea_gate, x: 170, y: 440, size: 1.7, haze: 0.15}
    - {look: forest, y: 450, size: 0.9, tint: "#409484"}
    - {look: mist_bars, y: 450, tint: "#c8f0d8"}
    - {look: forest, y: 590, size: 1.2, tint: "#287870"}
    - {look: forest, y: 730, size: 1.5, tint: "#185860", fills: true}
  life: {crane: {count: 2, size: 0.7}}
  edges: {mound: {trim: {shide: {every: 40, sides: [south], drop: 20, hangs: true}}}}

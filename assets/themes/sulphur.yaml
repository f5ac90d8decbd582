# A yellow crust on a lake of lava, under a smoking cone.
sulphur:
  extends: dusk
  vignette: "#ffffff"
  haze: "#682858"
  edge: brimstone
  framing: {above: 105, below: 50, beside: 60}
  weather:
    petal: null
    fume: {count: 6, x: 14, y: -16, sway: 18, tint: "#fffcc8"}
    cinder: {count: 12, x: 10, y: -40, sway: 20, tint: "#ff8a1c"}
  sky:
    - {y: 0, colour: "#48245c"}
    - {y: 136, colour: "#e87848"}
    - {y: 140, colour: "#ff9428"}
    - {y: 260, colour: "#ec4c1c"}
    - {y: 720, colour: "#c82820"}
  scenery:
    - {look: glow, x: 640, y: 420, size: 2.2, tint: "#ff8a1c"}
    - {look: lava_flow, y: 330, size: 0.5, tint: "#ff8424"}
    - {look: lava_flow, y: 430, size: 0.55, tint: "#ff8424"}
    - {look: lava_flow, y: 150, tint: "#ff8424", fills: true}
    - {look: isles, y: 140, size: 1.3, tint: "#7c3858"}
    - {look: volcano, x: 560, y: 140, size: 0.7, tint: "#543060"}
    - {look: volcano, x: 1120, y: 140, size: 0.6, tint: "#68345c", mirrored: true}
    - {look: lava_spire, x: 52, y: 260, size: 0.8, tint: "#60446c"}
    - {look: lava_spire, x: 60, y: 690, tint: "#60446c", mirrored: true}
    - {look: lava_spire, x: 1236, y: 660, size: 0.9, tint: "#60446c"}
  edges:
    brimstone:
      face: brimstone
      tints: ["#543c64"]
      ease: 0.8
      chip: 3
      broken: 3
      lines: [{colour: "#1a1626", width: 7.5}, {colour: "#fffce0", width: 3.4}]
  grounds:
    rock:
      tint: "#ecdc70"
      coats: [{colour: "#c8b040", grow: 9}, {colour: "#ecdc70", grow: 6}]
      patches: ["#e8d464", "#f0e480"]
      scatter: {pebbles: {per_tile: 0.08, tint: "#d0b850"}}
    lava:
      fill: null
      hole: null
      texture: null
      depth: 30
      stirs: {bubble: null}
    drop: {hole: "#2a1038"}

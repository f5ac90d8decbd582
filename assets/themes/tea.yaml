# A tea room on stilts, over a carp pond in an autumn garden. Its hearth is lava.
tea:
  extends: dusk
  vignette: "#ffffff"
  haze: "#1a8fa6"
  edge: stilts
  framing: {above: 60, below: 56, beside: 110}
  weather: {petal: {count: 8, tint: "#f0762e"}}
  sky: [{y: 150, colour: "#28b4bc"}, {y: 380, colour: "#1686a4"}, {y: 720, colour: "#0e6094"}]
  scenery:
    - {look: ground/ripples, y: 100, size: 1.2, tint: "#58c8d0", fills: true}
    - {look: garden, y: 92, tint: "#84c85c"}
    - {look: lawn, x: 10, y: 230, tint: "#84c85c"}
    - {look: lawn, x: 1270, y: 230, tint: "#84c85c", mirrored: true}
    - {look: things/tall_bamboo, x: 545, y: 84}
    - {look: things/lantern, x: 730, y: 84, size: 0.85}
    - {look: things/maple, x: 40, y: 180, size: 1.5}
    - {look: things/rock, x: 60, y: 212, size: 1.1}
    - {look: things/cherry, x: -150, y: 210, size: 1.4}
    - {look: things/pine, x: 1245, y: 175, size: 1.5}
    - {look: things/lantern, x: 1205, y: 205, size: 1.1}
    - {look: things/maple, x: 1430, y: 210, size: 1.4}
    - {look: lilies, x: 50, y: 330, size: 1.2, tint: "#6cc45c"}
    - {look: lilies, x: 70, y: 640, size: 1.3, tint: "#6cc45c", mirrored: true}
    - {look: lilies, x: 1220, y: 560, size: 1.3, tint: "#6cc45c"}
  life: {koi: {count: 4, size: 0.6, roam: 16, below: 130}}
  grounds:
    boards: {tint: "#c0743f"}
    wall: {stamp: screens, tint: "#8a4a34"}
    deep: &pond {fill: null, hole: "#0e6094", depth: 36, shadow: "#063c6c"}
    drop: *pond

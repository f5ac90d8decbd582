# Two libraries on stilts, over a carp pond.
archive:
  extends: tea
  framing: {above: 90, below: 50, beside: 30}
  weather: {petal: {count: 10, tint: "#ffd0e4"}}
  scenery:
    - {look: ground/ripples, y: 100, size: 1.2, tint: "#58c8d0", fills: true}
    - {look: garden, y: 100, tint: "#84c85c"}
    - {look: things/cherry, x: 540, y: 104, size: 0.9}
    - {look: things/lantern, x: 640, y: 98, size: 0.8}
    - {look: things/cherry, x: 740, y: 104, size: 0.9, mirrored: true}
    - {look: lilies, x: 640, y: 690, size: 1.1, tint: "#6cc45c"}
    - {look: lotus, x: 30, y: 690, tint: "#ff90c0"}
    - {look: lotus, x: 1250, y: 690, tint: "#ff90c0", mirrored: true}
  grounds:
    planks: {tint: "#e8a45c"}
    wall: {stamp: shelves, tint: "#9c5c3c"}

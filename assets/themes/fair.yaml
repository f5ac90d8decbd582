# A moonlit square, walled with stalls, on a night of fireworks.
fair:
  extends: rooftops
  vignette: "#ffe8e8"
  edge: masonry
  emblem: {dance_rings: "#fff4dc"}
  framing: {above: 130, below: 40, beside: 30}
  weather: {firefly: {count: 10, x: 6, y: -4, sway: 46}}
  life: {sky_lantern: {count: 5, roam: 8, below: 70, size: 0.7}}
  grounds:
    clay: {tint: "#8c9cd0", coats: [{colour: "#606ca8", grow: 9}, {colour: "#8c9cd0", grow: 6}]}
    wall: {stamp: stalls}

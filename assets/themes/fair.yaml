# A square of beaten earth, walled with stalls, on a night of fireworks.
fair:
  extends: rooftops
  vignette: "#ffe0d0"
  edge: masonry
  emblem: {dance_rings: "#fff4dc"}
  framing: {above: 130, below: 40, beside: 30}
  weather: {firefly: {count: 10, x: 6, y: -4, sway: 46}}
  life: {sky_lantern: {count: 5, roam: 8, below: 70, size: 0.7}}
  grounds:
    clay: {tint: "#d8a484", coats: [{colour: "#a87468", grow: 9}, {colour: "#d8a484", grow: 6}]}
    wall: {stamp: stalls}

# A road along white sea cliffs, at sunset.
headland:
  extends: dusk
  vignette: "#ffffff"
  haze: "#583c90"
  emblem: {cliff_road_signs: "#c8503c"}
  framing: {above: 120, below: 60, beside: 30}
  weather: {petal: {count: 8, x: 80, y: 10, tint: "#fff4dc"}}
  sky:
    - {y: 0, colour: "#e86888"}
    - {y: 136, colour: "#ffd880"}
    - {y: 139, colour: "#b068a8"}
    - {y: 720, colour: "#342878"}
  scenery:
    - {look: glow, x: 640, y: 120, size: 1.8, tint: "#fff0b0"}
    - {look: sun, x: 640, y: 124, size: 0.9, tint: "#fffbe0"}
    - {look: isles, y: 140, size: 0.7, tint: "#a05c9c"}
    - {look: breakers, y: 160, size: 0.4, tint: "#9860b0", haze: 0.1}
    - {look: breakers, y: 220, size: 0.6, tint: "#8058ac", haze: 0.15}
    - {look: breakers, y: 310, size: 0.8, tint: "#6c50a8", haze: 0.15}
    - {look: breakers, y: 410, tint: "#5c48a0", haze: 0.15}
    - {look: breakers, y: 510, size: 1.1, tint: "#504098", haze: 0.1}
    - {look: breakers, y: 610, size: 1.2, tint: "#443890", haze: 0.1}
    - {look: breakers, y: 716, size: 1.2, tint: "#383084", front: true}
  life: {crane: {count: 2, size: 0.5}}
  edges: {cliff: {tints: ["#d8a090"], ease: 1.3}}
  grounds:
    rock:
      tint: "#f4dcb4"
      coats: [{colour: "#c8a080", grow: 9}, {colour: "#f4dcb4", grow: 6}]
      scatter: {tuft: {per_tile: 0.2, tint: "#a8b860"}, pebbles: {per_tile: 0.1, tint: "#d8b898"}}
    planks: {tint: "#e8a45c"}
    drop: {hole: null}

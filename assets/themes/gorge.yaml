# Red cliffs and green tops, over a gorge full of morning mist.
gorge:
  extends: dusk
  floor: "#7cb85c"
  vignette: "#f0ece4"
  haze: "#58a4d4"
  framing: {above: 110, below: 120}
  weather: {petal: {count: 10, x: 60, y: 10, tint: "#f0762e"}}
  sky:
    - {y: 0, colour: "#58b8f4"}
    - {y: 150, colour: "#dcf6fc"}
    - {y: 380, colour: "#78bce0"}
    - {y: 720, colour: "#2c5cac"}
  scenery:
    - {look: sun, x: 900, y: 96, size: 0.6, tint: "#fffdea"}
    - {look: peaks, y: 160, tint: "#90b8e4"}
    - {look: clouds, y: 180, size: 0.6, tint: "#e0f4fc"}
    - {look: crags, y: 290, size: 0.7, tint: "#94a8cc", haze: 0.4}
    - {look: clouds, y: 330, size: 0.9, tint: "#b0dcf4"}
    - {look: crags, y: 620, size: 1.1, tint: "#6880b8", haze: 0.35}
    - {look: clouds, y: 610, size: 1.2, tint: "#78b0e4"}
    - {look: clouds, y: 710, size: 1.5, tint: "#5c90d8", front: true}
  life: {crane: {count: 3, size: 0.55, roam: 50}}
  edges: {cliff: {tints: ["#cc8058"]}}
  grounds:
    grass: {patches: ["#74b056", "#88c062", "#80b858"]}
    rock: {tint: "#e0b488", coats: [{colour: "#b08058", grow: 9}, {colour: "#e0b488", grow: 6}]}
    planks: {tint: "#e8a45c"}
    wall: {stamp: crag, tint: "#cc9068"}

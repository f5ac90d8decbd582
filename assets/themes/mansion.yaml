# A lord's house on castle stone, above the lit town at nightfall.
mansion:
  extends: dusk
  vignette: "#ffffff"
  haze: "#5848a8"
  edge: masonry
  framing: {above: 80, below: 80, beside: 50}
  weather: {petal: null, firefly: {count: 10, x: 6, y: -4, sway: 46}}
  sky:
    - {y: 0, colour: "#5040b0"}
    - {y: 100, colour: "#d878b4"}
    - {y: 170, colour: "#ffb48c"}
    - {y: 260, colour: "#8058b4"}
    - {y: 720, colour: "#342c84"}
  scenery:
    - {look: stars, y: -50}
    - {look: moon, x: 1130, y: 100, size: 0.6}
    - {look: hills, y: 185, size: 0.7, tint: "#9c68bc"}
    - {look: town, y: 260, size: 0.6, tint: "#8860c0", haze: 0.2}
    - {look: town, y: 360, size: 0.8, tint: "#7458bc", haze: 0.2}
    - {look: town, y: 480, tint: "#6450b4", haze: 0.2, fills: true}
  grounds:
    boards: {tint: "#cc8448", edge: masonry}
    tatami: {edge: masonry}
    wall: {stamp: screens, tint: "#6c3438"}
    drop: {hole: "#1c1030"}

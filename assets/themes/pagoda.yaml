# Teal roofs above a sea of cloud, at sunrise.
pagoda:
  extends: dusk
  vignette: "#ffffff"
  haze: "#a47cd0"
  framing: {above: 90, below: 125, beside: 26}
  weather: {petal: {count: 8, tint: "#ffd0dc"}}
  sky:
    - {y: 0, colour: "#f9808c"}
    - {y: 70, colour: "#ffb07c"}
    - {y: 135, colour: "#ffe9a8"}
    - {y: 190, colour: "#f8a8a0"}
    - {y: 400, colour: "#c480bc"}
    - {y: 720, colour: "#9670cc"}
  scenery:
    - {look: glow, x: 215, y: 120, size: 2, tint: "#fff6c8"}
    - {look: sun, x: 215, y: 122, tint: "#fffdea"}
    - {look: peak, x: 1010, y: 152, size: 0.8}
    - {look: peak, x: 470, y: 142, size: 0.42, haze: 0.2}
    - {look: clouds, y: 142, size: 0.45, tint: "#ffdcae"}
    - {look: clouds, y: 182, size: 0.65, tint: "#fcd0b4"}
    - {look: clouds, y: 245, size: 0.85, tint: "#f9c4b8"}
    - {look: clouds, y: 335, tint: "#f5b8c0"}
    - {look: clouds, y: 445, size: 1.25, tint: "#f0acc6"}
    - {look: clouds, y: 570, size: 1.5, tint: "#e9a0cc"}
    - {look: clouds, y: 700, size: 1.5, tint: "#e2a4d6", front: true}
  life: {crane: {count: 3, size: 0.55, roam: 24}}
  grounds: {planks: {tint: "#e8a45c"}}

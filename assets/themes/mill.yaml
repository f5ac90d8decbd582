# A mill race in early summer, between banks of hydrangea.
mill:
  extends: dusk
  floor: "#b0d878"
  vignette: "#ffffff"
  fringe:
    bush: null
    fern: null
    rape_flowers: {per_tile: 0.6, tint: "#ffe040"}
    hydrangea: {per_tile: 0.9, tint: "#98a0ff"}
  backdrop: {pine: null, maple: null, rock: null, watermill: {per_tile: 0.02}}
  weather: {petal: {count: 8, tint: "#fff8d0"}}
  life: {mill_wheel: {count: 1, over: [deep, rapids], roam: 0, size: 0.85}}
  edges: {shoal: {ease: 2}}
  grounds:
    grass:
      patches: ["#a8d074", "#bce080", "#b4dc84"]
      scatter:
        tuft: {tint: "#d4eca0"}
        clover: {tint: "#94c46c"}
        flowers: {per_tile: 0.14, tint: "#fffbe8"}
        nook: {tint: "#d4eca0"}
    path:
      coats:
        - {colour: "#98c068", grow: 7, wobble: 4}
        - {colour: "#e0c890", grow: 3, wobble: 3}
        - {colour: "#f4e4b8", grow: -3, wobble: 3}
      scatter: {pebbles: {tint: "#dcc898"}}

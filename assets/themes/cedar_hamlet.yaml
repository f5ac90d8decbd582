# The village in autumn, between the cedars and the maples.
cedar_hamlet:
  extends: village
  floor: "#77804c"
  fringe: {bush: {tint: "#3c6848"}, fern: {tint: "#a89450"}}
  backdrop: {pine: null, cedar: {per_tile: 0.12}, maple: {per_tile: 0.08}}
  weather: {petal: {count: 8, tint: "#d0683c"}}
  grounds:
    grass:
      patches: ["#6f7a48", "#808850", "#82804c"]
      scatter:
        tuft: {tint: "#989c60"}
        clover: {tint: "#647044"}
        nook: {tint: "#989c60"}
        fallen: {per_tile: 0.3, tint: "#a8683c"}
    path:
      coats:
        - {colour: "#687044", grow: 7, wobble: 4}
        - {colour: "#94805c", grow: 3, wobble: 3}
        - {colour: "#a89470", grow: -4, wobble: 3}
    paddy: {scatter: {rice: {tint: "#c4b060"}}}
    tall_grass: {tint: "#b8a058"}
    stubble: {tint: "#989058"}
    thicket: {stamp: vale_cedars}
    wall: {stamp: vale_maples}

# Moonlit roofs over streets full of lanterns, on a night of fireworks.
rooftops:
  extends: dusk
  vignette: "#ffffff"
  haze: "#70286c"
  edge: townhouse
  framing: {above: 110, below: 110, beside: 60}
  grade: {saturation: 1.08, shadows: "#06061c", highlights: "#fff8f4"}
  weather: {petal: null}
  sky:
    - {y: 0, colour: "#181460"}
    - {y: 150, colour: "#54288c"}
    - {y: 260, colour: "#c8447c"}
    - {y: 560, colour: "#dc5c58"}
    - {y: 760, colour: "#70286c"}
  scenery:
    - {look: stars, y: -420, size: 2}
    - {look: stars, y: -20}
    - {look: moon, x: 900, y: -260, size: 2}
    - {look: fireworks, y: -110, size: 1.7}
    - {look: fireworks, y: 96}
    - {look: town, y: 226, size: 0.55, tint: "#582c80"}
    - {look: town, y: 300, size: 0.75, tint: "#4c2474"}
    - {look: lantern_string, y: 326, size: 0.6, tint: "#ff5840"}
    - {look: town, y: 410, size: 0.9, tint: "#44206c"}
    - {look: lantern_string, y: 446, size: 0.7, tint: "#ff5840"}
    - {look: town, y: 530, tint: "#3c1c60", fills: true}
    - {look: town, y: 626, tint: "#341858", fills: true}
    - {look: lantern_string, y: 580, size: 0.8, tint: "#ff5840"}
    - {look: lantern_string, y: 770, size: 0.9, tint: "#ff5840"}
  edges:
    townhouse:
      face: townhouse
      tints: ["#a85848", "#50789c", "#b08850", "#8c5090", "#509078"]
      flare: 5
      broken: 4
      lines: [{colour: "#1a1626", width: 7.5}, {colour: "#fff0c0", width: 3.6}]
      trim: {eave_lantern: {every: 80, sides: [south], drop: 26, hangs: true, tint: "#ff5038"}}
  grounds:
    roof: {tint: "#7890d8", edge: townhouse}
    planks: {tint: "#e8a45c"}
    drop: {hole: "#241040"}

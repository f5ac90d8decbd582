# Each seat's colour, and the shape behind its number.
players:
  - {colour: "#f0483e", marker: circle}
  - {colour: "#3fa9ff", marker: square}
  - {colour: "#ffd02e", marker: diamond}
  - {colour: "#4fe08f", marker: shield}
  - {colour: "#b078ff", marker: hexagon}
  - {colour: "#ff8fcb", marker: blossom}
  - {colour: "#ff8e24", marker: triangle}
  - {colour: "#d9f6f7", marker: burst}

colour_blind:
  - {colour: "#e0500a", marker: circle}
  - {colour: "#3d7bff", marker: square}
  - {colour: "#fff01a", marker: diamond}
  - {colour: "#5fe0b0", marker: shield}
  - {colour: "#8a1fb8", marker: hexagon}
  - {colour: "#ff9ee8", marker: blossom}
  - {colour: "#ffaa3c", marker: triangle}
  - {colour: "#ffffff", marker: burst}

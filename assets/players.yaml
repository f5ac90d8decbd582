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
  # More colours to choose from. A marker stays with its seat.
  - {colour: "#19c2c2", marker: circle}
  - {colour: "#aee028", marker: circle}
  - {colour: "#ee48c8", marker: circle}
  - {colour: "#bf8a58", marker: circle}

colour_blind:
  - {colour: "#fc4919", marker: circle}
  - {colour: "#6491fa", marker: square}
  - {colour: "#fbfa28", marker: diamond}
  - {colour: "#34ee62", marker: shield}
  - {colour: "#9a00fc", marker: hexagon}
  - {colour: "#fc9deb", marker: blossom}
  - {colour: "#fccdaa", marker: triangle}
  - {colour: "#d9faf5", marker: burst}

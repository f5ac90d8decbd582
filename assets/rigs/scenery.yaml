# Machinery in the backdrop.

mill_wheel:
  poses:
    idle:
      # The wheel repeats every 45 degrees, and the last key leads back to the first.
      loop: 0.8
      frames: 8
      parts:
        wheel: {turn: [0, 5.6, 11.3, 16.9, 22.5, 28.1, 33.8, 39.4]}
        foam: {tall: [1, 1.06]}

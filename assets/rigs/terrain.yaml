# Marks on tiles, and what moves on the ground or below it. A pose with no loop follows its
# mark's time, from the first warning to the change.

cracking:
  poses:
    idle:
      frames: 16
      parts:
        all:
          x: [0, 0.5, -0.5, 0.5, -1, 1, -1, 1, -1.5, 1.5, -1.5, 2, -2, 2, -2.5, 2.5]
        glow: {fade: [1, 1, 0.6, 1, 0.4, 1, 0.2]}
        one: {size: [1, 0.9, 0.66], turn: [0, -3, -14]}
        two: {size: [1, 0.88, 0.7], turn: [0, 4, 12]}
        three: {size: [1, 0.92, 0.62], turn: [0, 2, 16]}
        four: {size: [1, 0.86, 0.68], turn: [0, -4, -10]}

opening:
  poses:
    idle:
      frames: 12
      parts:
        one: {wide: [1, 0.85, 0.95, 0.75, 0.9, 0.6, 0.75, 0.35]}
        two: {wide: [1, 0.95, 0.8, 0.9, 0.7, 0.8, 0.55, 0.35]}

flooding:
  poses:
    idle:
      frames: 24
      parts:
        water: {fade: [0.5, 0.7, 0.5, 0.8, 0.6, 0.9, 0.75, 1]}
        waves: {y: [2, -2, 2, -2, 2, -2, 2, -2], fade: [0.6, 1]}

current:
  facing: turn
  poses:
    idle:
      loop: 0.8
      frames: 16
      parts:
        all:
          x: [-18, -12, -6, 0, 6, 12, 18, 0]
          fade: [0, 0.8, 1, 1, 1, 0.8, 0, 0]

swirl:
  facing: turn
  poses:
    idle: {loop: 0.7, frames: 12, parts: {arrow: {x: [-9, -3, 3, 9], fade: [0.6, 1, 1, 0.6]}}}

bubble:
  poses:
    idle: {loop: 1.6, frames: 12, parts: {all: {size: [0.3, 0.7, 1, 1.2], fade: [0, 1, 1, 0]}}}

swimmer:
  facing: mirror
  poses:
    idle: {loop: 1.8, frames: 8, parts: {all: {tall: [1, 0.93]}}}
